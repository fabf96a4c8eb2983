import { happens, uniform } from '../../math/random';
import { lerp, ramp } from '../../math/scalar';
import { copy, levelDistance } from '../../math/vec3';
import { emit } from '../events';
import { feltShare, slackOf } from '../fish/bait';
import { mouthBait } from '../fish/exertion';
import type { Fish } from '../fish/fish';
import {
  beginStruggle,
  createStruggle,
  isThrashing,
  stepStruggle,
  turnAwayWithBait,
  type Struggle,
} from '../fish/struggle';
import { flee } from '../fish/swimming';
import { followChainEnd, putFishOnEnd } from '../fish/towedFish';
import { SPOTS } from '../lake/spots';
import type { Game, Loss } from '../state';
import { extendLine, trimLine } from '../tackle/lineLength';
import { putRigOnEnd } from '../tackle/tackle';
import { enterPhase, secondsInPhase, setBail } from './phases';

/** The hook and the fish that has it, from the take until it is landed or lost. */
export interface Fight {
  /** Seconds until a fish that has only taken the bait lets go of it. */
  mouthingLeft: number;
  /** How well the hook is set, from 0 to 1. */
  hookHold: number;
  slackSeconds: number;
  /** Metres from the angler when it was hooked. */
  hookedAt: number;
  struggle: Struggle;
}

/** This many times the pull that only just sets the hook drives it right home. */
const FIRM_STRIKE = 2.5;
/** A strike goes on driving the hook for this many seconds. */
const STRIKE_SECONDS = 0.6;
/** Seconds that a fish keeps a bait, and a lure, in its mouth. */
const BAIT_HOLD = [3.2, 4.2] as const;
const LURE_HOLD = [1.2, 1.8] as const;
/** Over its last seconds with the hook the fish takes it deeper, until this share of the pull will prick it. */
const SWALLOWING_SECONDS = 2;
const SWALLOWED_SHARE = 0.45;
/** Below this pull, in newtons, the line is slack; the hook begins to work loose after this many seconds of that. */
const SLACK_PULL = 0.06;
const SLACK_GRACE = 3;
/** Chances a second that a barely set hook comes out: on a slack line, thrashing on one, and thrashing on a tight one. */
const SLACK_HAZARD = 0.5;
const SLACK_THRASH_HAZARD = 0.9;
const THRASH_HAZARD = 0.15;
/** Seconds for which a fish that has felt the hook, or only the weight of the line, will not feed. */
export const HOOK_SHY_SECONDS = 180;
const LINE_SHY_SECONDS = 20;

export function createFight(): Fight {
  return { mouthingLeft: 0, hookHold: 0, slackSeconds: 0, hookedAt: 0, struggle: createStruggle() };
}

/** The fish closes its mouth on the hook, and from here on is the end of the chain. */
export function take(game: Game, fish: Fish): void {
  const { tackle, fight } = game;
  const onFloat = tackle.rig === 'float';
  turnAwayWithBait(game, fish);
  if (onFloat) tackle.beyondFloat = extendLine(tackle.chain, tackle.hook, fish.velocity);
  game.fishOn = fish;
  fish.mode = 'caught';
  const [shortest, longest] = onFloat ? BAIT_HOLD : LURE_HOLD;
  fight.mouthingLeft = uniform(game.random, shortest, longest);
  setBail(game, false);
  putFishOnEnd(tackle.chain, fish);
  emit(game.events, 'take', tackle.hook, feltShare(tackle));
}

export function stepFight(game: Game, dt: number): void {
  const fish = game.fishOn;
  if (!fish || game.phase === 'landed') return;
  followChainEnd(fish, game.tackle.chain, dt);
  if (game.phase === 'fishing') stepTake(game, fish, dt);
  else stepHooked(game, fish, dt);
}

/** No gesture is a strike: the hook sets when enough pull reaches it, so slack line weakens one. */
function stepTake(game: Game, fish: Fish, dt: number): void {
  const { fight, tackle } = game;
  mouthBait(game, fish);
  fight.mouthingLeft -= dt;
  const depth = lerp(1, SWALLOWED_SHARE, ramp(SWALLOWING_SECONDS, 0, fight.mouthingLeft));
  if (tackle.wear.knotLoad > depth * settingPull(fish)) setHook(game, fish);
  else if (fight.mouthingLeft <= 0) loseFish(game, fish, 'spat', { cause: 'missed', slack: slackOf(tackle) });
}

export function setHook(game: Game, fish: Fish): void {
  const { fight } = game;
  fight.hookHold = fight.slackSeconds = 0;
  fight.hookedAt = levelDistance(SPOTS[game.spot].floor, fish.position);
  beginStruggle(game, fish);
  enterPhase(game, 'fighting');
  emit(game.events, 'hooked', fish.position, game.tackle.wear.knotLoad);
}

function stepHooked(game: Game, fish: Fish, dt: number): void {
  const { fight } = game;
  const pull = game.tackle.wear.knotLoad;
  stepStruggle(game, fish, dt);
  if (secondsInPhase(game) < STRIKE_SECONDS) {
    fight.hookHold = Math.max(fight.hookHold, ramp(1, FIRM_STRIKE, pull / settingPull(fish)));
    return;
  }

  const slack = pull < SLACK_PULL;
  fight.slackSeconds = slack ? fight.slackSeconds + dt : Math.max(0, fight.slackSeconds - 3 * dt);
  const looseness = lerp(1, 0.4, fight.hookHold);
  const thrashing = isThrashing(fight.struggle);
  if (fight.slackSeconds > SLACK_GRACE && happens(game.random, SLACK_HAZARD * looseness, dt)) {
    loseFish(game, fish, 'thrown', { cause: 'slack', seconds: fight.slackSeconds });
  } else if (
    thrashing &&
    fight.slackSeconds > SLACK_GRACE / 2 &&
    happens(game.random, SLACK_THRASH_HAZARD * looseness, dt)
  ) {
    loseFish(game, fish, 'thrown', { cause: 'shaken' });
  } else if (thrashing && happens(game.random, THRASH_HAZARD * ramp(0.3, 0, fight.hookHold), dt)) {
    loseFish(game, fish, 'thrown', { cause: 'weakStrike' });
  }
}

/** The least pull at the hook that drives it in, in newtons: a big mouth is bonier. */
function settingPull(fish: Fish): number {
  return Math.min(0.2 + Math.sqrt(fish.mass), 2.5);
}

function loseFish(game: Game, fish: Fish, how: 'spat' | 'thrown', loss: Loss): void {
  const { tackle } = game;
  game.loss = loss;
  emit(game.events, how, fish.position);
  freeFish(game, fish);
  if (how === 'spat') fish.wary = LINE_SHY_SECONDS;

  // The float is the chain's end again, and its leader hangs from it to where the fish left the hook.
  tackle.leader.length = tackle.beyondFloat;
  copy(tackle.hook, fish.position);
  trimLine(tackle.chain, tackle.beyondFloat);
  tackle.beyondFloat = 0;
}

/** Takes the fish off the chain, and sends it away from the angler. */
export function freeFish(game: Game, fish: Fish): void {
  game.fishOn = null;
  game.holding = 'nothing';
  putRigOnEnd(game.tackle);
  flee(fish, SPOTS[game.spot].floor, HOOK_SHY_SECONDS);
  enterPhase(game, 'fishing');
}
