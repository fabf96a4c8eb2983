import type { Terrain } from '../../content/places/place';
import { load, vec3 } from '../../math/vec3';
import { STEP } from '../constants';
import { emit } from '../events';
import { endNode } from '../tackle/chain';
import { HANG_LENGTH } from '../tackle/dimensions';
import { isSpooled } from '../tackle/reel';
import type { Tackle } from '../tackle/tackle';
import { breakingPull, overloadedLink, stepWear } from '../tackle/wear';
import type { Angler } from './angler';
import { freeFish } from './fight/fight';
import { setBail, startAfresh } from './phases';

/** Seconds that a torn line lies before a new rig is tied on, and that a snag holds against winding. */
const RIGGING_SECONDS = 2;
const SNAG_SECONDS = 2.5;
/** Winding that gains less than this, in m/s, gains nothing. */
const STALLED = 0.02;

const place = vec3();

/** Breaks and snags, neither of which strands the player. */
export function stepMishaps(angler: Angler, terrain: Terrain): void {
  const { tackle } = angler;
  const { chain, wear } = tackle;
  if (chain.tornLink >= 0) {
    angler.troubleSeconds += STEP;
    // With a fish in the hand, the new rig waits until that has been let go.
    if (angler.troubleSeconds > RIGGING_SECONDS && !angler.fishOn) startAfresh(angler);
    return;
  }

  stepWear(wear, chain, tackle.rub);
  tackle.strength = breakingPull(wear, chain);
  const link = overloadedLink(wear, chain);
  if (link >= 0) tear(angler, terrain, link);
  else stepSnag(angler);
}

function tear(angler: Angler, terrain: Terrain, link: number): void {
  const { chain, wear, reel } = angler.tackle;
  const atKnot = link === endNode(chain) && wear.knotLoad > chain.line.knotStrength;
  const tension = atKnot ? wear.knotLoad : wear.lineLoad;
  if (isSpooled(angler.tackle)) angler.loss = { cause: 'spooled', tension };
  else if (!atKnot && wear.frayed > 0) angler.loss = { cause: 'frayed', tension };
  else
    angler.loss = {
      cause: 'knot',
      tension,
      drag: angler.params[angler.tackle.keys.drag],
      heldBy: whatHeld(angler.tackle),
    };
  angler.troubleSeconds = 0;
  chain.tornLink = link;
  reel.fingerOn = false;
  setBail(angler, false);
  emit(angler.events, 'snap', load(place, chain.position, link), tension);
  if (angler.fishOn && angler.phase !== 'landed') freeFish(angler, terrain, angler.fishOn);
}

function whatHeld({ reel, rubbing }: Tackle): 'drag' | 'finger' | 'snag' {
  return reel.bailOpen ? 'finger' : rubbing ? 'snag' : 'drag';
}

function stepSnag(angler: Angler): void {
  const { reel, lineOut } = angler.tackle;
  const winding = angler.input.crank > 0.3 && reel.crankRate > 0.2 && !reel.bailOpen && lineOut > 2 * HANG_LENGTH;
  const stuck = angler.phase === 'fishing' && !angler.fishOn && winding && reel.windInSpeed < STALLED;
  angler.troubleSeconds = stuck ? angler.troubleSeconds + STEP : Math.max(0, angler.troubleSeconds - STEP);
  if (angler.troubleSeconds < SNAG_SECONDS) return;
  angler.loss = { cause: 'snagged' };
  startAfresh(angler);
}
