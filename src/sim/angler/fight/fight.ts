import type { Place, Terrain } from '../../../content/places/place';
import { uniform } from '../../../math/random';
import { lerp, ramp } from '../../../math/scalar';
import { copy, levelDistance } from '../../../math/vec3';
import { emit } from '../../events';
import { extendLine, trimLine } from '../../tackle/lineLength';
import { feltShare, slackOf } from '../../tackle/readings';
import { putRigOnEnd, type Tackle } from '../../tackle/tackle';
import type { Fish } from '../../world/fish';
import { flee } from '../../world/swimming';
import type { Angler } from '../angler';
import type { Loss } from '../outcomes';
import { enterPhase, secondsInPhase, setBail } from '../phases';
import { finGrip } from './current';
import { mouthBait } from './exertion';
import { stepFouling } from './fouling';
import { holdLeft, wearHold, worstStrain } from './hookHold';
import { createFight } from './state';
import { beginStruggle, stepStruggle, turnAwayWithBait } from './struggle';
import { followChainEnd, putFishOnEnd } from './towedFish';

/** This many times the pull that only just sets the hook drives it right home. */
const FIRM_STRIKE = 2.5;
/** A strike goes on driving the hook for this many seconds. */
const STRIKE_SECONDS = 0.6;
/** Seconds that a fish keeps a lure in its mouth. */
const LURE_HOLD = [1.2, 1.8] as const;
/** Over its last seconds with the hook the fish takes it deeper, until this share of the pull will prick it. */
const SWALLOWING_SECONDS = 2;
const SWALLOWED_SHARE = 0.45;
/** It draws so many metres of line through a lead, give or take a surge of so many, at this many rad/s. */
const MAKING_OFF = { metres: 0.19, surge: 0.05, rate: 9 };
/** Seconds for which a fish that has felt the hook, or only the weight of the line, will not feed. */
const HOOK_SHY_SECONDS = 180;
const LINE_SHY_SECONDS = 20;

/** The fish closes its mouth on the hook, and from here on is the end of the chain. */
export function take(angler: Angler, fish: Fish): void {
  const { tackle, fight } = angler;
  const { suspends, lead, heldFor = LURE_HOLD } = tackle.rig;
  turnAwayWithBait(angler, fish);
  if (suspends) tackle.beyondFloat = extendLine(tackle.chain, tackle.hook, fish.velocity);
  else if (lead) tackle.beyondFloat = lead.trace;
  angler.fishOn = fish;
  fish.mode = 'caught';
  fight.mouthingLeft = uniform(angler.random, heldFor[0], heldFor[1]);
  setBail(angler, false);
  putFishOnEnd(tackle.chain, fish);
  emit(angler.events, 'take', tackle.hook, feltShare(tackle));
}

export function stepFight(angler: Angler, place: Place, dt: number): void {
  const fish = angler.fishOn;
  if (!fish || angler.phase === 'landed') return;
  const { struggle } = angler.fight;
  const { chain, wear } = angler.tackle;
  const grip = angler.phase === 'fighting' ? finGrip(fish, struggle, wear.knotLoad) : 0;
  followChainEnd(fish, chain, struggle.course, grip, dt);
  if (angler.phase === 'fishing') stepTake(angler, place, fish, dt);
  else stepHooked(angler, place, fish, dt);
}

/** No gesture is a strike: the hook sets when enough pull reaches it, so slack line weakens one. */
function stepTake(angler: Angler, terrain: Terrain, fish: Fish, dt: number): void {
  const { fight, tackle } = angler;
  mouthBait(angler, terrain, fish);
  fight.mouthingLeft -= dt;
  const depth = lerp(1, SWALLOWED_SHARE, ramp(SWALLOWING_SECONDS, 0, fight.mouthingLeft));
  if (tackle.rig.lead) pullTipOver(angler);
  if (pullAtHook(tackle) > depth * settingPull(fish)) setHook(angler, fish);
  else if (fight.mouthingLeft <= 0)
    loseFish(angler, terrain, fish, 'spat', { cause: 'missed', slack: slackOf(tackle) });
}

/** A fish that has a ledger's bait makes off with it, in surges. */
function pullTipOver({ tackle, time }: Angler): void {
  tackle.anchor.drawing = MAKING_OFF.metres + MAKING_OFF.surge * Math.sin(MAKING_OFF.rate * time);
}

/** A lead that grips the bed takes the first of any pull. */
function pullAtHook({ wear, rig, anchor }: Tackle): number {
  return wear.knotLoad - (rig.lead && anchor.isDown ? rig.lead.grip : 0);
}

export function setHook(angler: Angler, fish: Fish): void {
  const fight = Object.assign(angler.fight, createFight());
  fight.purchase = uniform(angler.random);
  fight.hookedAt = levelDistance(angler.stand.floor, fish.position);
  enterPhase(angler, 'fighting');
  emit(angler.events, 'hooked', fish.position, angler.tackle.wear.knotLoad);
  beginStruggle(angler, fish);
}

function stepHooked(angler: Angler, place: Place, fish: Fish, dt: number): void {
  const { fight, tackle } = angler;
  stepStruggle(angler, place, fish, dt);
  stepFouling(angler, dt);
  if (secondsInPhase(angler) < STRIKE_SECONDS) {
    fight.firmness = Math.max(fight.firmness, ramp(1, FIRM_STRIKE, tackle.wear.knotLoad / settingPull(fish)));
  } else if (!angler.params['player.relaxed']) {
    wearHold(angler, fish, dt);
    if (holdLeft(fight) <= 0) loseFish(angler, place, fish, 'thrown', { cause: 'unhooked', by: worstStrain(fight) });
  }
}

/** The least pull at the hook that drives it in, in newtons: a big mouth is bonier. */
function settingPull(fish: Fish): number {
  return Math.min(0.2 + Math.sqrt(fish.mass), 2.5);
}

function loseFish(angler: Angler, terrain: Terrain, fish: Fish, how: 'spat' | 'thrown', loss: Loss): void {
  const { tackle } = angler;
  angler.loss = loss;
  emit(angler.events, how, fish.position);
  freeFish(angler, terrain, fish);
  if (how === 'spat') fish.wary = LINE_SHY_SECONDS;

  // The float is the chain's end again, and its leader hangs from it to where the fish left the hook.
  tackle.leader.length = tackle.beyondFloat;
  copy(tackle.hook, fish.position);
  trimLine(tackle.chain, tackle.beyondFloat);
  tackle.beyondFloat = 0;
}

/** Takes the fish off the chain, and sends it away from the angler. */
export function freeFish(angler: Angler, terrain: Terrain, fish: Fish): void {
  angler.fishOn = null;
  angler.holding = 'nothing';
  angler.tackle.slidingSeconds = 0;
  putRigOnEnd(angler.tackle);
  flee(terrain, fish, angler.stand.floor, HOOK_SHY_SECONDS);
  enterPhase(angler, 'fishing');
}
