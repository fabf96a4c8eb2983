import { addScaled, length, levelDistance, scale, span, vec3 } from '../../math/vec3';
import { emit } from '../events';
import { slackOf, TIGHT_LINE } from '../fish/bait';
import { SPOTS } from '../lake/spots';
import type { Game } from '../state';
import { endImmersion, endNode, endVelocity, TIP } from '../tackle/chain';
import { HANG_LENGTH } from '../tackle/rigs';
import { enterPhase, secondsInPhase, setBail, startAfresh } from './phases';
import { beginSwing, followSwing, letGo } from './releaseAssist';

/** The finger holds the line above this value. */
const FINGER_DOWN = 0.5;
/** Any more winding than this trips the bail shut. */
const CRANK_THRESHOLD = 0.05;
/** With no more line out than this, in metres, the finger can pick it up for a new cast. */
const CASTABLE_LINE = 3;
/** Wound in to within this of its hang, in metres, the rig is ready. */
const WOUND_IN = 0.05;
/** A lure that is this slow, in m/s, this long after its release has come down on something dry. */
const RESTING_SPEED = 0.3;
const MIN_FLIGHT_SECONDS = 0.8;
const MAX_FLIGHT_SECONDS = 8;
/** An angler shuts the bail out of habit this soon after the lure is down, before the wind draws off loose line. A jig sinks first. */
const OPEN_BAIL_SECONDS = 0.5;
/** With the assist on, the reel then takes up the belly that the cast left in the line, for at most this long. */
const MENDING_SECONDS = 8;
/** rad/s */
const STEADYING_RATE = 25;

const velocity = vec3();

/** The finger, the bail, and the round of phases from ready through flying and fishing back to ready. */
export function stepCasting(game: Game): void {
  if (game.phase === 'ready') stepReady(game);
  else if (game.phase === 'flying') stepFlight(game);
  else if (game.phase === 'fishing' && !game.fishOn) stepFishing(game);
}

/** The player turns the crank, unless the assist is taking up slack. */
export function takeCrank(game: Game): void {
  const { tackle } = game;
  const mayMend = game.params['cast.assist'] > 0 && game.phase === 'fishing' && !tackle.reel.bailOpen && !game.fishOn;
  const mends =
    mayMend && secondsInPhase(game) < MENDING_SECONDS && tackle.rig === 'float' && slackOf(tackle) > TIGHT_LINE;
  tackle.reel.winding = mends ? 1 : game.input.crank;
}

export function isFingerDown(game: Game): boolean {
  return game.finger > FINGER_DOWN;
}

/** After a jump the swing so far means nothing, and a finger that has come off the line did not cast. */
export function forgetHeldLine(game: Game): void {
  const { reel } = game.tackle;
  beginSwing(game.assist);
  if (!reel.fingerOn || isFingerDown(game)) return;
  reel.fingerOn = false;
  setBail(game, false);
}

function stepReady(game: Game): void {
  const { reel, chain, lure } = game.tackle;
  steadyRig(game);
  if (!reel.fingerOn) {
    if (!isFingerDown(game) || chain.tornLink >= 0) return;
    reel.fingerOn = true;
    setBail(game, true);
    beginSwing(game.assist);
  }

  followSwing(game);
  if (isFingerDown(game) || !letGo(game)) return;
  enterPhase(game, 'flying');
  emit(game.events, 'cast', lure, length(endVelocity(velocity, chain)));
}

/** A critically damped spring to the place where the rig would hang: a = ω²·(place − x) + 2ω·(v_tip − v). */
function steadyRig({ tackle: { chain, lineOut }, input }: Game): void {
  const { force, mass } = chain.end;
  span(force, chain.position, endNode(chain), TIP).y -= lineOut;
  addScaled(force, force, span(velocity, chain.velocity, endNode(chain), TIP), 2 / STEADYING_RATE);
  scale(force, force, input.steadying ? mass * STEADYING_RATE ** 2 : 0);
}

function stepFlight(game: Game): void {
  const { reel, chain, lure } = game.tackle;
  reel.feather = isFingerDown(game) ? game.finger : 0;
  if (game.input.crank > CRANK_THRESHOLD) setBail(game, false);
  game.cast.distance = levelDistance(SPOTS[game.spot].floor, lure);

  const seconds = secondsInPhase(game);
  const resting = seconds > MIN_FLIGHT_SECONDS && length(endVelocity(velocity, chain)) < RESTING_SPEED;
  const grounded = lure.y < chain.groundLevel[endNode(chain)] + chain.end.height;
  if (endImmersion(chain) > 0 || grounded || resting || seconds > MAX_FLIGHT_SECONDS) {
    reel.feather = 0;
    enterPhase(game, 'fishing');
    emit(game.events, 'castEnded', lure);
  }
}

function stepFishing(game: Game): void {
  const { lineOut, chain } = game.tackle;
  const sinking = game.tackle.rig === 'jig' && game.bait.wet && !game.bait.onBed;
  if (game.input.crank > CRANK_THRESHOLD || (secondsInPhase(game) > OPEN_BAIL_SECONDS && !sinking))
    setBail(game, false);
  if (game.input.recall) {
    startAfresh(game);
  } else if (chain.tornLink < 0 && lineOut < (isFingerDown(game) ? CASTABLE_LINE : HANG_LENGTH + WOUND_IN)) {
    setBail(game, false);
    enterPhase(game, 'ready');
  }
}
