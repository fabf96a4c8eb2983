import { load, subtract, vec3 } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import { MEND_SECONDS, mendAt, type Mend } from '../../sim/scripts/mend';
import { endNode, TIP } from '../../sim/tackle/chain';

/** Another mend may start this many seconds into the last, when the line has been flipped. */
const READY_AFTER = 0.7 * MEND_SECONDS;

const along = vec3();
const flow = vec3();

/** Flips the belly of a fly line to one side, for a player at a screen. Its fields are added to the rod's aim. */
export class Mender implements Mend {
  yaw = 0;
  pitch = 0;
  finger = 0;
  private seconds = Infinity;
  private side = 0;

  /** To the left for a `side` of 1, and to the right for −1. */
  begin(side: number): void {
    if (this.seconds < READY_AFTER) return;
    this.seconds = 0;
    this.side = side;
  }

  update({ phase, fishOn }: Angler, dt: number): void {
    this.seconds = phase !== 'ready' && !fishOn ? this.seconds + dt : Infinity;
    mendAt(this, this.seconds).yaw *= this.side;
  }
}

/** The side from which the current comes at the middle of the line, as `begin` takes it. */
export function upstreamSide({ tackle: { chain, lure } }: Angler): number {
  subtract(along, lure, load(along, chain.position, TIP));
  load(flow, chain.current, Math.round((2 * TIP + endNode(chain)) / 3));
  return along.x * flow.z - along.z * flow.x > 0 ? 1 : -1;
}
