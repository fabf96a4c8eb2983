import { BONE_COUNT } from './dimensions';

/** Node 0 lies in the handle and node 1 is the blank's butt: the hand moves both. */
export const BUTT = 1;
export const TIP = BUTT + BONE_COUNT;
export const MAX_LINE_LINKS = 64;
export const MAX_NODES = TIP + 1 + MAX_LINE_LINKS;

/** Rod, line and whatever is on the end of it, as one row of nodes. Link i joins node i − 1 to node i. */
export interface Chain {
  /** Nodes in use. The last is the lure or the fish. */
  count: number;
  position: Float64Array;
  velocity: Float64Array;
  /** Newtons, for each link. */
  tension: Float64Array;
  /** The link at which the line has torn, or −1. */
  tornLink: number;
}
