import { addAxial, axial } from '../../../math/block';
import { square } from '../../../math/scalar';
import { accumulate, dot, length, load, scale, span, store, vec3 } from '../../../math/vec3';
import { STEP } from '../../constants';
import { FIRST_LINE_LINK, lineBehind, MAX_NODES, TIP, type Chain } from '../chain';
import { system } from './workspace';

/** EA of the rod, in newtons: enough that its bones do not stretch. */
const BONE_STIFFNESS = 2e7;
/** Line is a spring beside a dashpot (Kelvin–Voigt). This is the dashpot's time, 2 ms, in steps. */
const LINE_DAMPING = 0.002 / STEP;
/** An iteration is good enough when it has missed less than this strain in every link that pulls... */
const STRAIN_TOLERANCE = 1e-4;
/** ...and no link has gone slack or taut by more than this many newtons. */
const TENSION_TOLERANCE = 0.02;

/** Each link as it was assembled: tension ≈ pull + stiffness·(direction · change in its span). */
const directions = new Float64Array(3 * MAX_NODES);
const pulls = new Float64Array(MAX_NODES);
const stiffnesses = new Float64Array(MAX_NODES);

const spring = axial();
const direction = spring.axis;
const force = vec3();
const change = vec3();

/** Adds the distance constraint of every link, in rod and line. */
export function assembleLinks(chain: Chain): void {
  for (let link = chain.firstFree; link < chain.count; link++) {
    linearise(chain, link);
    if (link > TIP && pulls[link] > 0) chain.taut[link] = 1;
    if (link <= TIP || (chain.taut[link] === 1 && link !== chain.tornLink)) addLink(chain, link);
  }
}

/** Measures a link into `spring`. T = k·stretch for a bone, and T = k·stretch + τ·d(k·stretch)/dt for line. */
function linearise(chain: Chain, link: number): void {
  const rest = chain.restLength[link];
  const size = length(span(direction, chain.position, link - 1, link)) + 1e-12;
  store(directions, link, scale(direction, direction, 1 / size));

  const isBone = link <= TIP;
  const stiffness = isBone
    ? BONE_STIFFNESS / rest
    : ((1 + LINE_DAMPING) * chain.line.stiffness) / (rest + lineBehind(chain, link));
  spring.along = stiffnesses[link] = stiffness;
  pulls[link] = stiffness * (size - rest) - (isBone ? 0 : LINE_DAMPING * chain.elasticTension[link]);

  // A link under tension resists sideways motion by T / length. T is the last multiplier, not the present stretch,
  // which is far out until Newton has converged.
  spring.across = Math.max(0, chain.tension[link]) / size;
}

/** A link whose spool is slipping pulls with the spool's hold, however far it is stretched. */
function addLink(chain: Chain, link: number): void {
  const slips = link === FIRST_LINE_LINK && chain.slipping;
  scale(force, direction, pulls[link]);
  if (slips) {
    spring.along = 0;
    scale(force, direction, chain.spoolHold);
  }
  accumulate(system.vector, link - 1, force, 1);
  accumulate(system.vector, link, force, -1);
  addAxial(system.diagonal, link - 1, spring, 1);
  addAxial(system.diagonal, link, spring, 1);
  addAxial(system.near, link, spring, -1);
}

/** Reads each link's tension from the correction just solved for. Returns whether they need no further iteration. */
export function updateTensions(chain: Chain): boolean {
  let settled = true;
  for (let link = chain.firstFree; link < chain.count; link++) {
    span(change, system.vector, link - 1, link);
    const lengthening = dot(change, load(direction, directions, link));
    chain.tension[link] = pulls[link] + stiffnesses[link] * lengthening;
    if (link > TIP && !limitTension(chain, link)) settled = false;

    // Sideways motion s lengthens a link by s² / 2l, which the linear equations cannot see.
    const missedStrain = (dot(change, change) - square(lengthening)) / (2 * square(chain.restLength[link]));
    if (missedStrain > STRAIN_TOLERANCE && chain.tension[link] !== 0) settled = false;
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
      tension[link] > 0 ? (tension[link] + LINE_DAMPING * elasticTension[link]) / (1 + LINE_DAMPING) : 0;
  }
}
