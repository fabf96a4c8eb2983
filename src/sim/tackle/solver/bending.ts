import { addIdentity } from '../../../math/block';
import { square } from '../../../math/scalar';
import {
  accumulate,
  addScaled,
  load,
  normalize,
  scale,
  span,
  store,
  subtract,
  vec3,
  type Vec3,
} from '../../../math/vec3';
import { STEP } from '../../constants';
import { BUTT, TIP, type Chain } from '../chain';
import { system } from './workspace';

/** Each joint's bend at the start of the step. */
const startingBends = new Float64Array(3 * TIP);

const inner = vec3();
const outer = vec3();
const bend = vec3();
const force = vec3();

export function beginBending(chain: Chain): void {
  for (let joint = BUTT; joint < TIP; joint++) {
    normalize(inner, span(inner, chain.position, joint - 1, joint));
    normalize(outer, span(outer, chain.position, joint, joint + 1));
    store(startingBends, joint, subtract(bend, outer, inner));
  }
}

/**
 * Adds the moment at every joint of the rod.
 *
 * The bend b is the difference of the unit vectors of the two bones, (x₋ − 2x + x₊) / l, so the energy ½·k·|b|² acts
 * on the three nodes with weights 1, −2 and 1. Damping acts on the change of b over the step.
 */
export function assembleBending(chain: Chain): void {
  const boneLength = chain.restLength[BUTT];
  const damping = chain.blank.damping / STEP;
  for (let joint = BUTT; joint < TIP; joint++) {
    span(inner, chain.position, joint - 1, joint);
    span(outer, chain.position, joint, joint + 1);
    scale(bend, subtract(bend, outer, inner), 1 / boneLength);
    const k = chain.jointStiffness[joint] * angleOverSine(bend);

    subtract(force, bend, load(force, startingBends, joint));
    scale(force, addScaled(force, bend, force, damping), k / boneLength);
    accumulate(system.vector, joint - 1, force, -1);
    accumulate(system.vector, joint, force, 2);
    accumulate(system.vector, joint + 1, force, -1);

    const stiffness = (k * (1 + damping)) / square(boneLength);
    addIdentity(system.diagonal, joint - 1, stiffness);
    addIdentity(system.diagonal, joint, 4 * stiffness);
    addIdentity(system.diagonal, joint + 1, stiffness);
    addIdentity(system.near, joint, -2 * stiffness);
    addIdentity(system.near, joint + 1, -2 * stiffness);
    addIdentity(system.far, joint + 1, stiffness);
  }
}

/** That energy gives a moment of k·sin θ, where a beam's is k·θ. This is θ / sin θ, as a series in |b| = 2·sin(θ/2). */
function angleOverSine({ x, y, z }: Vec3): number {
  const squared = Math.min(x * x + y * y + z * z, 4);
  return 1 + squared * (1 / 6 + squared * (1 / 30 + squared / 140));
}
