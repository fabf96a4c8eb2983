/** Figures that follow from the tackle's state. */
import { length, load, vec3 } from '../math/vec3';
import type { Tackle } from './state';
import { TIP } from './tackle/chain';

/** Metres of line that the drag gives for each click of its ratchet. */
const LINE_PER_DRAG_CLICK = 0.015;

const velocity = vec3();

/** In m/s. */
export function nodeSpeed({ chain }: Tackle, node = TIP): number {
  return length(load(velocity, chain.velocity, node));
}

/** The pull as a share of what would break the line. */
export function strain({ tension, strength }: Tackle): number {
  return Math.min(1, tension / strength);
}

/** Clicks a second. */
export function dragClickRate({ reel }: Tackle): number {
  return reel.bailOpen ? 0 : Math.max(0, reel.payOutSpeed) / LINE_PER_DRAG_CLICK;
}
