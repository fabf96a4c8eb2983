/** The forces on each node that do not depend on its neighbours. */
import { subtractApplied } from '../../../math/block';
import { endNode, TIP, type Chain } from '../chain';
import { coastEndBody, coastRodNode } from './bodies';
import { coastByBdf2, coastByVerlet, loadLine } from './lineNodes';
import { freeMotion, system } from './workspace';
import type { Medium } from './medium';

const { force, resistance, rate: rates } = freeMotion;
const { vector } = system;

/** Moves each free node to where it would coast, and sets out the forces on it there. */
export function beginFreeMotion(chain: Chain, medium: Medium): void {
  const end = endNode(chain);
  loadLine(chain, medium);
  if (chain.line.taper) coastByBdf2(chain);
  else coastByVerlet(chain);
  for (let node = chain.firstFree; node <= TIP; node++) coastRodNode(chain, medium, node);
  if (end > TIP) coastEndBody(chain, medium, end);
}

/** Moves each free node by the correction that has just been solved for. */
export function applyCorrection({ firstFree, count, position, velocity }: Chain): void {
  for (let node = firstFree; node < count; node++) {
    const rate = rates[node];
    const i = 3 * node;
    const x = vector[i];
    const y = vector[i + 1];
    const z = vector[i + 2];
    position[i] += x;
    position[i + 1] += y;
    position[i + 2] += z;
    velocity[i] += rate * x;
    velocity[i + 1] += rate * y;
    velocity[i + 2] += rate * z;
  }
}

/** Brings the forces up to date with that correction, for another iteration. */
export function followCorrection({ firstFree, count }: Chain): void {
  for (let node = firstFree; node < count; node++) subtractApplied(force, resistance, vector, node);
}
