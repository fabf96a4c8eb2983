/** The game's own solver, with a rod in a clamp. */
import { smoothstep } from '../../../math/scalar';
import { addScaled, length, load, normalize, scale, vec3, type Vec3 } from '../../../math/vec3';
import { STEP } from '../../constants';
import type { Blank } from '../blank';
import { appendLink, BUTT, FIRST_LINE_LINK, TIP, type Chain } from '../chain';
import { BONE_COUNT } from '../dimensions';
import { createLine } from '../line';
import { stepChain } from '../solver/stepChain';
import { CLAMP, clampRod, WEIGHTLESS_VACUUM } from './clamp';

/** The load hangs on this much line, in metres, and comes on over this many seconds. */
const TETHER = 0.25;
const LOADING_SECONDS = 1;
/** Heavy damping, in seconds, changes how soon a rod settles and not where. */
const SETTLING_DAMPING = 0.05;
/** Settled means that the tip moves less than this share of its deflection in a second. */
const SETTLED_RATE = 1e-5;
const MAX_SETTLING_SECONDS = 120;
/** A ring-down starts from a bend of about this many radians, and is timed over this many swings after the first few. */
const PLUCK = 0.002;
const SKIPPED_SWINGS = 3;
const TIMED_SWINGS = 8;

/** The eleven nodes of a weightless rod, from butt to tip, settled under a tip load in newtons. */
export function settleRod(blank: Blank, tipLoad: Vec3): Vec3[] {
  const chain = loadRod(blank, tipLoad);
  return Array.from({ length: BONE_COUNT + 1 }, (_, node) => load(vec3(), chain.position, BUTT + node));
}

/** The first natural frequency of a bare rod, in hertz: it is plucked, and its tip's crossings of the axis are timed. */
export function ringDownFrequency(blank: Blank): number {
  const chain = loadRod(blank, vec3(0, (PLUCK * blank.buttStiffness) / blank.length ** 2, 0));
  chain.count = FIRST_LINE_LINK;
  chain.blank = blank;

  const crossings: number[] = [];
  for (let step = 0; crossings.length <= SKIPPED_SWINGS + TIMED_SWINGS && step * STEP < MAX_SETTLING_SECONDS; step++) {
    const before = chain.position[3 * TIP + 1];
    stepChain(chain, CLAMP, WEIGHTLESS_VACUUM, null);
    const after = chain.position[3 * TIP + 1];
    if (before > 0 && after <= 0) crossings.push((step + before / (before - after)) * STEP);
  }
  return TIMED_SWINGS / (crossings[SKIPPED_SWINGS + TIMED_SWINGS] - crossings[SKIPPED_SWINGS]);
}

function loadRod(blank: Blank, tipLoad: Vec3): Chain {
  const chain = clampRod({ ...blank, damping: SETTLING_DAMPING }, createLine('braid', 0.25), 1e-4);
  const point = vec3();
  appendLink(chain, addScaled(point, vec3(blank.length, 0, 0), normalize(point, tipLoad), TETHER), vec3(), TETHER);

  for (let time = 0; time < MAX_SETTLING_SECONDS; time += STEP) {
    scale(chain.end.force, tipLoad, smoothstep(0, LOADING_SECONDS, time));
    stepChain(chain, CLAMP, WEIGHTLESS_VACUUM, null);
    const speed = length(load(point, chain.velocity, TIP));
    const deflection = Math.abs(chain.position[3 * TIP + 1]);
    if (time > LOADING_SECONDS && speed <= SETTLED_RATE * deflection + 1e-12) return chain;
  }
  throw new Error(`The rod did not settle within ${MAX_SETTLING_SECONDS} s under that load.`);
}
