import type { Pose } from '../../../math/pose';
import { load, scale, store, subtract, vec3 } from '../../../math/vec3';
import { STEP } from '../../constants';
import { BUTT, straightRodPoint, type Chain } from '../chain';
import { assembleBending, beginBending } from './bending';
import { assembleContacts, contactsSettled, findContacts, type Solids } from './contacts';
import { applyCorrection, beginFreeMotion, followCorrection } from './freeMotion';
import { glide } from './glide';
import { assembleLinks, finishLinks, updateTensions } from './links';
import type { Medium } from './medium';
import { gripByStems } from './stems';
import { system } from './workspace';

/** One is usual. A cap of four lets spikes of several times the drag through when a line comes taut. */
const MAX_ITERATIONS = 8;

const point = vec3();
const before = vec3();

/**
 * Advances rod, line and end body together by one step, at whose end the hand is at `grip`.
 *
 * Every node first coasts. Newton's method then finds the positions at which all forces balance, solving each
 * linearisation directly: relaxation cannot pass a fish's pull along line that weighs a hundred-thousandth as much.
 */
export function stepChain(chain: Chain, grip: Pose, medium: Medium, solids: Solids | null): void {
  beginBending(chain);
  beginFreeMotion(chain, medium);
  if (chain.glide > 0) glide(chain, chain.glide);
  gripByStems(chain);
  findContacts(chain, solids);
  moveHandle(chain, grip);

  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    assembleLinks(chain);
    assembleBending(chain);
    assembleContacts(chain);
    system.solve(chain.firstFree, chain.count);
    applyCorrection(chain);
    if (updateTensions(chain) && contactsSettled(chain)) break;
    followCorrection(chain);
  }
  finishLinks(chain);
}

function moveHandle(chain: Chain, grip: Pose): void {
  for (let node = 0; node <= BUTT; node++) {
    load(before, chain.position, node);
    store(chain.position, node, straightRodPoint(point, chain, grip, node));
    store(chain.velocity, node, scale(point, subtract(point, point, before), 1 / STEP));
  }
}
