import { BLOCK } from '../../../math/block';
import { STEP } from '../../constants';
import { FIRST_LINE_LINK, TIP, type Chain } from '../chain';
import { freeMotion, SOLVER_CAPACITY, system } from './workspace';

/** EA of the rod, in newtons: enough that its bones do not stretch. */
const BONE_STIFFNESS = 2e7;
/** Line is a spring beside a dashpot (Kelvin–Voigt). This is the dashpot's time, 2 ms, in steps. */
const LINE_DAMPING = 0.002 / STEP;
/** An iteration is good enough when it has missed less than this strain in every link that pulls... */
const STRAIN_TOLERANCE = 1e-4;
/** ...and no link has gone slack or taut by more than this many newtons. */
const TENSION_TOLERANCE = 0.02;

const { diagonal, near, vector } = system;
/** Each link as it was assembled: tension ≈ pull + stiffness·(direction · change in its span). */
const directions = new Float64Array(3 * SOLVER_CAPACITY);
const pulls = new Float64Array(SOLVER_CAPACITY);
const stiffnesses = new Float64Array(SOLVER_CAPACITY);
const { force, resistance } = freeMotion;

/**
 * Starts Newton's equations afresh: each node's free motion, and the distance constraint of every link, in rod and line.
 *
 * T = k·stretch for a bone, and T = k·stretch + τ·d(k·stretch)/dt for line. The link's stiffness,
 * K = across·I + (along − across)·n·nᵀ, goes to the diagonal of both its nodes, and −K between them.
 */
// prettier-ignore
export function assembleLinks(chain: Chain): void {
  const { position, restLength, stiffness, tension, elasticTension, taut, tornLink, slipping, firstFree, count } = chain;
  diagonal.fill(0, 0, BLOCK * firstFree);
  vector.fill(0, 0, 3 * firstFree);
  for (let link = firstFree; link < count; link++) {
    // Its length, and its direction n.
    const i = 3 * link, m = BLOCK * link;
    const spanX = position[i] - position[i - 3], spanY = position[i + 1] - position[i - 2], spanZ = position[i + 2] - position[i - 1];
    const size = Math.sqrt(spanX * spanX + spanY * spanY + spanZ * spanZ) + 1e-12;
    const perSize = 1 / size;
    const x = directions[i] = spanX * perSize, y = directions[i + 1] = spanY * perSize, z = directions[i + 2] = spanZ * perSize;

    // Its pull, and its stiffness along n. Across n it resists by T / length, where T is the last multiplier: the
    // present stretch is far out until Newton has converged.
    const isLine = link > TIP, rest = restLength[link];
    const springyLength = link === FIRST_LINE_LINK ? rest + chain.lineOnRod : rest;
    let along = stiffnesses[link] = (isLine ? (1 + LINE_DAMPING) * stiffness[link] : BONE_STIFFNESS) / springyLength;
    let pull = pulls[link] = along * (size - rest) - (isLine ? LINE_DAMPING * elasticTension[link] : 0);
    let across = tension[link] > 0 ? tension[link] * perSize : 0;

    // Slack line does nothing, and a spool that slips pulls with its hold, however far the line is stretched.
    if (isLine && pull > 0) taut[link] = 1;
    if (isLine && (taut[link] === 0 || link === tornLink)) {
      pull = along = across = 0;
    } else if (link === FIRST_LINE_LINK && slipping) {
      pull = chain.spoolHold;
      along = 0;
    }

    vector[i - 3] += pull * x;  vector[i]     = force[i]     - pull * x;
    vector[i - 2] += pull * y;  vector[i + 1] = force[i + 1] - pull * y;
    vector[i - 1] += pull * z;  vector[i + 2] = force[i + 2] - pull * z;

    const extra = along - across;
    const xx = across + extra * x * x, xy = extra * x * y, xz = extra * x * z;
    const yy = across + extra * y * y, yz = extra * y * z, zz = across + extra * z * z;
    diagonal[m - 6] += xx;  diagonal[m]     = resistance[m]     + xx;  near[m]     = -xx;
    diagonal[m - 5] += xy;  diagonal[m + 1] = resistance[m + 1] + xy;  near[m + 1] = -xy;
    diagonal[m - 4] += xz;  diagonal[m + 2] = resistance[m + 2] + xz;  near[m + 2] = -xz;
    diagonal[m - 3] += yy;  diagonal[m + 3] = resistance[m + 3] + yy;  near[m + 3] = -yy;
    diagonal[m - 2] += yz;  diagonal[m + 4] = resistance[m + 4] + yz;  near[m + 4] = -yz;
    diagonal[m - 1] += zz;  diagonal[m + 5] = resistance[m + 5] + zz;  near[m + 5] = -zz;
  }
}

/** Reads each link's tension from the correction just solved for. Returns whether they need no further iteration. */
export function updateTensions(chain: Chain): boolean {
  const { tension, restLength } = chain;
  let settled = true;
  for (let link = chain.firstFree, i = 3 * link; link < chain.count; link++, i += 3) {
    const x = vector[i] - vector[i - 3];
    const y = vector[i + 1] - vector[i - 2];
    const z = vector[i + 2] - vector[i - 1];
    const lengthening = x * directions[i] + y * directions[i + 1] + z * directions[i + 2];
    tension[link] = pulls[link] + stiffnesses[link] * lengthening;
    if (link > TIP && !limitTension(chain, link)) settled = false;

    // Sideways motion s strains a link by s² / 2l², which the linear equations cannot see.
    const sidewaysSquared = x * x + y * y + z * z - lengthening * lengthening;
    const rest = restLength[link];
    if (sidewaysSquared > 2 * STRAIN_TOLERANCE * rest * rest && tension[link] !== 0) settled = false;
  }
  return settled;
}

/** Line pulls and never pushes, and no harder than the spool holds. Returns false if the link was wrongly assembled. */
function limitTension(chain: Chain, link: number): boolean {
  const tension = chain.tension[link];
  if (link === chain.tornLink) {
    chain.tension[link] = 0;
    return true;
  }
  const wasTaut = chain.taut[link] === 1;
  const isTaut = tension > 0;
  chain.taut[link] = isTaut ? 1 : 0;
  chain.tension[link] = wasTaut && isTaut ? tension : 0;

  if (link === FIRST_LINE_LINK) {
    const wasSlipping = chain.slipping;
    chain.slipping = chain.tension[link] > chain.spoolHold;
    if (chain.slipping) chain.tension[link] = chain.spoolHold;
    if (chain.slipping !== wasSlipping) return false;
  }
  return wasTaut === isTaut || Math.abs(tension) < TENSION_TOLERANCE;
}

/** Keeps the spring's share of each tension, which the next step's dashpot works from. */
export function finishLinks(chain: Chain): void {
  const { tension, elasticTension } = chain;
  for (let link = FIRST_LINE_LINK; link < chain.count; link++) {
    elasticTension[link] =
      tension[link] > 0 ? (tension[link] + LINE_DAMPING * elasticTension[link]) * (1 / (1 + LINE_DAMPING)) : 0;
  }
}
