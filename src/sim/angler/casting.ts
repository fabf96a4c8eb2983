import { addScaled, length, levelDistance, scale, span, vec3 } from '../../math/vec3';
import { emit } from '../events';
import { endImmersion, endNode, endVelocity, TIP } from '../tackle/chain';
import { HANG_LENGTH } from '../tackle/dimensions';
import { isTooSlack, slackOf } from '../tackle/readings';
import type { Surroundings } from '../tackle/surroundings';
import type { Angler } from './angler';
import { enterPhase, secondsInPhase, setBail, startAfresh } from './phases';
import { beginSwing, followSwing, letGo } from './releaseAssist';

/** The finger holds the line above this value. */
export const FINGER_DOWN = 0.5;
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
const TAKING_UP_SECONDS = 8;
/** It does so again for this long when a rod is stood in its rest. Meanwhile it gives line at this many newtons, lest a lead be dragged. */
const RESTING_SECONDS = 3;
const SETTLING_DRAG = 2.8;
/** A fly is left this many metres of slack to drift on. More would soak up a strike. */
const DRIFTING_SLACK = 2;
/** Newtons: a line that pulls harder is not slack, but bellied by a current, and winding it would drag the fly. */
const HANGING_PULL = 0.03;
/** With a fish hooked the reel winds this much faster, so that the tow home is short. */
const FIGHTING_GEAR = 1.6;
/** rad/s */
const STEADYING_RATE = 25;
/** Seconds. It is near critical for a blank that rings at 3 Hz, which otherwise adds to a swing or takes from it. */
const STEADYING_DAMPING = 0.08;

const velocity = vec3();

/** The finger, the bail, and the round of phases from ready through flying and fishing back to ready. */
export function stepCasting(angler: Angler, surroundings: Surroundings): void {
  const stillsRod = angler.phase === 'ready' && angler.input.steadying === 'tackle';
  angler.tackle.chain.handDamping = stillsRod ? STEADYING_DAMPING : 0;
  if (angler.phase === 'ready') stepReady(angler, surroundings);
  else if (angler.phase === 'flying') stepFlight(angler);
  else if (angler.phase === 'fishing' && !angler.fishOn) stepFishing(angler);
}

/** The player turns the crank, unless the assist is taking up slack. */
export function takeCrank(angler: Angler): void {
  const { tackle } = angler;
  tackle.reel.winding = takesUpSlack(angler) ? 1 : angler.input.crank;
  tackle.reel.easedTo = tackle.rig.lead && isSettling(angler) && !isCranking(angler) ? SETTLING_DRAG : Infinity;
  tackle.reel.gear = angler.phase === 'fighting' ? FIGHTING_GEAR : 1;
}

function takesUpSlack(angler: Angler): boolean {
  const { tackle, params } = angler;
  if (angler.phase !== 'fishing' || tackle.reel.bailOpen || angler.fishOn) return false;
  if (tackle.rig.outfit === 'fly')
    return params['fly.assist'] > 0 && slackOf(tackle) > DRIFTING_SLACK && tackle.tension < HANGING_PULL;
  return isSettling(angler) && isTooSlack(tackle);
}

/** A bait has lately been cast, or its rod stood in the rest, and the assist is seeing to the line. */
function isSettling(angler: Angler): boolean {
  const { phase, fishOn, tackle, params, rest, time } = angler;
  if (phase !== 'fishing' || fishOn || !tackle.rig.baited || params['cast.assist'] === 0) return false;
  return secondsInPhase(angler) < TAKING_UP_SECONDS || (rest.isIn && time - rest.changedAt < RESTING_SECONDS);
}

export function isFingerDown(angler: Angler): boolean {
  return angler.finger > FINGER_DOWN;
}

export function isCranking({ input }: Angler): boolean {
  return input.crank > CRANK_THRESHOLD;
}

/** After a jump the swing so far means nothing, and a finger that has come off the line did not cast. */
export function forgetHeldLine(angler: Angler): void {
  const { reel } = angler.tackle;
  beginSwing(angler.assist);
  if (!reel.fingerOn || isFingerDown(angler)) return;
  reel.fingerOn = false;
  setBail(angler, false);
}

function stepReady(angler: Angler, surroundings: Surroundings): void {
  const { reel, chain, lure } = angler.tackle;
  steadyRig(angler);
  if (!reel.fingerOn) {
    if (!isFingerDown(angler) || chain.tornLink >= 0) return;
    reel.fingerOn = true;
    setBail(angler, true);
    beginSwing(angler.assist);
  }

  followSwing(angler);
  if (isFingerDown(angler) || !letGo(angler, surroundings)) return;
  enterPhase(angler, 'flying');
  emit(angler.events, 'cast', lure, length(endVelocity(velocity, chain)));
}

/** A critically damped spring to the place where the rig would hang: a = ω²·(place − x) + 2ω·(v_tip − v). */
function steadyRig({ tackle: { chain, lineOut }, input }: Angler): void {
  const { force, mass } = chain.end;
  span(force, chain.position, endNode(chain), TIP).y -= lineOut;
  addScaled(force, force, span(velocity, chain.velocity, endNode(chain), TIP), 2 / STEADYING_RATE);
  scale(force, force, input.steadying === 'nothing' ? 0 : mass * STEADYING_RATE ** 2);
}

function stepFlight(angler: Angler): void {
  const { reel, chain, lure } = angler.tackle;
  reel.feather = isFingerDown(angler) ? angler.finger : 0;
  if (isCranking(angler)) setBail(angler, false);
  angler.cast.distance = levelDistance(angler.stand.floor, lure);

  const seconds = secondsInPhase(angler);
  const resting = seconds > MIN_FLIGHT_SECONDS && length(endVelocity(velocity, chain)) < RESTING_SPEED;
  const grounded = lure.y < chain.groundLevel[endNode(chain)] + chain.end.height;
  if (endImmersion(chain) > 0 || grounded || resting || seconds > MAX_FLIGHT_SECONDS) {
    reel.feather = 0;
    enterPhase(angler, 'fishing');
    emit(angler.events, 'castEnded', lure);
  }
}

function stepFishing(angler: Angler): void {
  const { lineOut, chain } = angler.tackle;
  const sinking = angler.tackle.rig.hops && angler.lineEnd.wet && !angler.lineEnd.onBed;
  if (isCranking(angler) || (secondsInPhase(angler) > OPEN_BAIL_SECONDS && !sinking)) setBail(angler, false);
  // Not every device has a control that recalls, but each has one that takes the line.
  if (angler.input.recall || (angler.bait.stolen && isFingerDown(angler))) {
    startAfresh(angler);
  } else if (chain.tornLink < 0 && lineOut < (isFingerDown(angler) ? CASTABLE_LINE : HANG_LENGTH + WOUND_IN)) {
    setBail(angler, false);
    enterPhase(angler, 'ready');
  }
}
