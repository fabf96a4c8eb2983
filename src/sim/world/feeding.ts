/** From noticing a bait to taking or refusing it. */
import type { Terrain } from '../../content/places/place';
import { happens, uniform } from '../../math/random';
import { ramp } from '../../math/scalar';
import { addScaled, copy, distance, stride, vec3, ZERO } from '../../math/vec3';
import { emit } from '../events';
import { appeal } from './appetite';
import type { Bait, Visitor } from './bait';
import { topSpeed, type Fish, type FishMode } from './fish';
import { hasStrayed, secondsToMeet, viewFromLie } from './station';
import { flee } from './swimming';
import { secondsKeptOff } from './wariness';
import type { World } from './world';

/** Metres from which a fish senses a lure. A bait's scent starts at the one range and spreads to the other, in m/s. */
const LURE_RANGE = 10;
const SCENT_RANGE = [6, 13] as const;
const SCENT_SPEED = 0.5;
/** A tide also carries it away, for up to this many seconds. */
const SCENT_DRIFT_SECONDS = 40;
/** A fish in a boil notices a lure, and seizes it, this many times as soon. */
const FRENZY = 5;
/** Chances a second that a fish notices, right beside it, a bait that it wants wholly. */
const NOTICE_RATE = 0.9;
/** No more than this many are after the bait at once. */
const MAX_SUITORS = 3;
const FOLLOW_SECONDS = 20;
/** It has reached the bait within this many metres, plus a share of its length. */
const REACH = 0.16;
/** Chances a second that a fish at a lure which it wants wholly seizes it, and that one which does not turns away. */
const SEIZE_RATE = 1.4;
const REFUSE_RATE = 0.6;
const REFUSAL_SECONDS = 15;
/** A bait that is snatched away faster than this, in m/s, scares the fish that was at it. */
const SNATCH_SPEED = 1.3;
/** A fish of less than this many kilograms gets the bait off the hook, unhooked, in this share of its meals. */
const THIEF = { mass: 0.2, luck: 0.15 };

const plume = vec3();

export function lookForBait(world: World, fish: Fish, anglers: readonly Visitor[], dt: number): void {
  if (fish.wary > 0) return;
  for (let i = 0; i < anglers.length; i++) {
    const { id, bait } = anglers[i];
    if (!notices(world, fish, bait, dt)) continue;
    if (count(world, id, 'following') + count(world, id, 'nibbling') >= MAX_SUITORS) continue;
    fish.mode = 'following';
    fish.temptedBy = id;
    fish.timer = FOLLOW_SECONDS;
    return;
  }
}

function notices(world: World, fish: Fish, bait: Bait, dt: number): boolean {
  if (!bait.offered) return false;
  if (fish.species.lie) {
    const inView = viewFromLie(fish, bait);
    return inView > 0 && happens(world.random, NOTICE_RATE * inView * appeal(world, fish, bait), dt);
  }
  const nearness = bait.edible
    ? scentAt(fish, bait)
    : frenzyOf(fish) * ramp(LURE_RANGE, 1, distance(fish.position, bait.hook));
  return nearness > 0 && happens(world.random, NOTICE_RATE * nearness * appeal(world, fish, bait), dt);
}

/** From 0 to 1. It is strongest at the bait, and round the place that the current has carried the first of it to. */
export function scentAt({ position, flow }: Fish, { hook, soakSeconds }: Bait): number {
  const reach = Math.min(SCENT_RANGE[0] + SCENT_SPEED * soakSeconds, SCENT_RANGE[1]);
  addScaled(plume, hook, flow, Math.min(soakSeconds, SCENT_DRIFT_SECONDS));
  return ramp(reach, 1, Math.min(distance(position, hook), distance(position, plume)));
}

function frenzyOf({ boiling }: Fish): number {
  return boiling > 0 ? FRENZY : 1;
}

/** A fish that is following or nibbling goes on with that, for as long as the bait is there. */
export function pursueBait(world: World, fish: Fish, anglers: readonly Visitor[], dt: number): void {
  let bait: Bait | undefined;
  for (let i = 0; i < anglers.length; i++) if (anglers[i].id === fish.temptedBy) bait = anglers[i].bait;
  if (!bait?.offered) loseInterest(fish, 3);
  else if (fish.mode === 'nibbling') nibble(world, fish, bait);
  else follow(world, fish, bait, dt);
}

function follow(world: World, fish: Fish, bait: Bait, dt: number): void {
  if (fish.timer <= 0 || hasStrayed(fish, bait)) return loseInterest(fish, 3);

  const gap = distance(fish.position, bait.hook);
  // It aims where a lure will be, or it would trail for ever.
  addScaled(fish.goal, bait.hook, bait.velocity, fish.species.lie ? secondsToMeet(fish, bait) : bait.edible ? 0 : 0.4);
  fish.pace = Math.min(0.7 * topSpeed(fish), bait.speed + (bait.edible ? 0.45 : 0.7) + fish.length);
  if (gap > REACH + 0.2 * fish.length + 0.15 * bait.speed) return;

  const wants = appeal(world, fish, bait);
  if (bait.edible) arriveAtFood(world, fish, bait, wants);
  else strikeOrRefuse(world, fish, bait, wants, dt);
}

function strikeOrRefuse(world: World, fish: Fish, bait: Bait, wants: number, dt: number): void {
  if (happens(world.random, SEIZE_RATE * frenzyOf(fish) * wants, dt)) {
    if (fish.doubts > 0) turnAway(world, fish, bait);
    else seize(fish, bait);
  } else if (happens(world.random, REFUSE_RATE * (1 - wants), dt)) {
    loseInterest(fish, REFUSAL_SECONDS);
  }
}

function arriveAtFood(world: World, fish: Fish, bait: Bait, wants: number): void {
  if (count(world, fish.temptedBy, 'nibbling') > 0) return;
  if (uniform(world.random) > 1.6 * wants) return loseInterest(fish, REFUSAL_SECONDS);
  if (fish.doubts > 0) return turnAway(world, fish, bait);
  fish.mode = 'nibbling';
  fish.nibblesLeft = Math.floor(uniform(world.random, 1, 4));
  fish.timer = 0.2;
}

/** It darts in, tugs, backs off, and in the end takes. */
function nibble({ place, random }: World, fish: Fish, bait: Bait): void {
  if (bait.speed > SNATCH_SPEED + bait.heave) return flee(place, fish, bait.hook, REFUSAL_SECONDS);
  if (distance(fish.position, bait.hook) > 3 * REACH + 0.2 * fish.length) {
    fish.mode = 'following';
    fish.timer = FOLLOW_SECONDS / 2;
    return;
  }
  stride(fish.goal, bait.hook, fish.yaw, 0.02);
  if (fish.timer > 0) return;
  if (fish.nibblesLeft-- === 0) {
    if (bait.stealable && fish.mass < THIEF.mass && uniform(random) < THIEF.luck) return steal(place, fish, bait);
    copy(fish.position, bait.hook);
    return seize(fish, bait);
  }

  fish.timer = uniform(random, 0.7, 1.4);
  stride(fish.velocity, ZERO, fish.yaw, -0.3);
  bait.biter = fish;
}

function seize(fish: Fish, bait: Bait): void {
  fish.mode = 'caught';
  bait.biter = fish;
  bait.offered = false;
}

function steal(terrain: Terrain, fish: Fish, bait: Bait): void {
  bait.biter = fish;
  bait.stolen = true;
  bait.offered = false;
  flee(terrain, fish, bait.hook, REFUSAL_SECONDS);
}

/** It would have taken, but for one of its doubts. */
function turnAway({ place, events }: World, fish: Fish, bait: Bait): void {
  fish.doubts--;
  bait.refusedBy = fish;
  emit(events, 'swirl', fish.position, fish.mass);
  flee(place, fish, bait.hook, secondsKeptOff(fish));
}

function loseInterest(fish: Fish, warySeconds: number): void {
  fish.mode = 'cruising';
  fish.timer = 0;
  fish.wary = warySeconds;
}

function count({ fishes }: World, angler: number, mode: FishMode): number {
  let total = 0;
  for (const fish of fishes) if (fish.mode === mode && fish.temptedBy === angler) total++;
  return total;
}
