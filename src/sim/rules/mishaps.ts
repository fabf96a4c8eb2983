import { load, vec3 } from '../../math/vec3';
import { STEP } from '../constants';
import { emit } from '../events';
import type { Game } from '../state';
import { endNode } from '../tackle/chain';
import { SPOOL_CAPACITY } from '../tackle/line';
import { HANG_LENGTH } from '../tackle/rigs';
import { breakingPull, overloadedLink, stepWear } from '../tackle/wear';
import { freeFish } from './fight';
import { setBail, startAfresh } from './phases';

/** Seconds that a torn line lies before a new rig is tied on, and that a snag holds against winding. */
const RIGGING_SECONDS = 2;
const SNAG_SECONDS = 2.5;
/** Winding that gains less than this, in m/s, gains nothing. */
const STALLED = 0.02;

const place = vec3();

/** Breaks and snags, neither of which strands the player. */
export function stepMishaps(game: Game): void {
  const { tackle } = game;
  const { chain, wear } = tackle;
  if (chain.tornLink >= 0) {
    game.troubleSeconds += STEP;
    // With a fish in the hand, the new rig waits until that has been let go.
    if (game.troubleSeconds > RIGGING_SECONDS && !game.fishOn) startAfresh(game);
    return;
  }

  stepWear(wear, chain, tackle.rub);
  tackle.strength = breakingPull(wear, chain);
  const link = overloadedLink(wear, chain);
  if (link >= 0) tear(game, link);
  else stepSnag(game);
}

function tear(game: Game, link: number): void {
  const { chain, wear, reel, lineOut } = game.tackle;
  const atKnot = link === endNode(chain) && wear.knotLoad > chain.line.knotStrength;
  const tension = atKnot ? wear.knotLoad : wear.lineLoad;
  const cause = lineOut >= SPOOL_CAPACITY ? 'spooled' : !atKnot && wear.frayed > 0 ? 'frayed' : 'knot';
  game.loss = { cause, tension, drag: game.params['reel.drag'] };
  game.troubleSeconds = 0;
  chain.tornLink = link;
  reel.fingerOn = false;
  setBail(game, false);
  emit(game.events, 'snap', load(place, chain.position, link), tension);
  if (game.fishOn && game.phase !== 'landed') freeFish(game, game.fishOn);
}

function stepSnag(game: Game): void {
  const { reel, lineOut } = game.tackle;
  const winding = game.input.crank > 0.3 && reel.crankRate > 0.2 && !reel.bailOpen && lineOut > 2 * HANG_LENGTH;
  const stuck = game.phase === 'fishing' && !game.fishOn && winding && reel.windInSpeed < STALLED;
  game.troubleSeconds = stuck ? game.troubleSeconds + STEP : Math.max(0, game.troubleSeconds - STEP);
  if (game.troubleSeconds < SNAG_SECONDS) return;
  game.loss = { cause: 'snagged' };
  startAfresh(game);
}
