/**
 * What a fish on the line chooses to do. Each choice only leads to forces that it swims with.
 *
 *     ploy → hold → gather → thrash → hold → ploy → …
 */
import type { Place } from '../../../content/places/place';
import type { Stand } from '../../../content/places/spot';
import type { Manner, Ploy } from '../../../content/species/species';
import { pose, toWorld } from '../../../math/pose';
import { uniform, type Random } from '../../../math/random';
import { lerp, TAU, wrapAngle } from '../../../math/scalar';
import { distance, levelDistance, stride, vec3, yawTo } from '../../../math/vec3';
import { emit } from '../../events';
import { endImmersion } from '../../tackle/chain';
import { HOOP_CENTRE } from '../../tackle/dimensions';
import type { Fish } from '../../world/fish';
import { heelOf } from '../../world/gaits';
import { openWaterYaw } from '../../world/swimming';
import type { Angler } from '../angler';
import { netHeadOf } from '../landing/nets';
import { broadsideCourse, runCourse, sheerOffTheBank, turnsBroadside } from './current';
import { exert, MOUTHING_PITCH, MOUTHING_SPEED } from './exertion';
import { findRefuge, liftRate, turnRate } from './ploys';
import { dishearten, isSpent, leanOf, rally, tire } from './stamina';
import { bignessOf, BOLTING_MASS, isThrash, sprintOf, type Move, type Struggle } from './state';

/** Seconds from its first showing a thrash to the thrash: long enough to see, answer, and let a long line slacken. */
const GATHER_SECONDS = 1.5;
const SHAKE_SECONDS = 1;
/** A leap ends this long after the fish has left the water, or else in so long. */
const FLIGHT_SECONDS = 0.9;
const JUMP_SECONDS = 2.5;
const HOLD_SECONDS = [1.8, 3.2] as const;
/** Between the thrashes of a flurry. */
const BREATHER_SECONDS = 1;
/** A river's fish is drawn in more slowly before and after, so it sulks for less, or the fight would stall. */
const SULK_SECONDS = { still: 6, river: 4.2 };
const RUSH_SECONDS = 3.2;
/** However tired it is, it kicks this often, for this long. */
const KICK_GAP = [4, 6] as const;
const KICK_SECONDS = 0.5;
const BOLT_SECONDS = 1;
/** It sees the angler from this many metres, and the net from this many. */
const ANGLER_RANGE = 5.5;
const NET_RANGE = 1.3;
/** It does not race at an angler who is nearer than this, in metres. */
const RUSH_RANGE = 10;
/** It steers by the water this many metres ahead. */
const LOOKOUT = 4;
/** Metres from the angler. */
const INSHORE = 12;

const openWater = vec3();
const hoop = vec3();
const netHead = pose();

/** With a flick of its tail it sets off down and away from the angler, which pulls a float under. */
export function turnAwayWithBait({ stand }: Angler, fish: Fish): void {
  stride(fish.velocity, fish.flow, awayYaw(stand, fish), MOUTHING_SPEED).y = -MOUTHING_SPEED;
  fish.pitch = MOUTHING_PITCH;
}

/** The first thing that any hooked fish does is to run from the pull. */
export function beginStruggle(angler: Angler, fish: Fish): void {
  run(angler, fish, (1 + 0.5 * fish.species.manner.runSeconds) * reachOf(fish) + sprintOf(fish), 0.4);
}

export function stepStruggle(angler: Angler, place: Place, fish: Fish, dt: number): void {
  const { struggle } = angler.fight;
  struggle.seconds += dt;
  if (takesFright(angler, fish)) bolt(angler, fish);
  else if (struggle.seconds >= struggle.duration) moveOn(angler, place, fish);
  else if (struggle.move === 'cover') makeForCover(angler, fish, dt);
  else if (struggle.move === 'sulk') hugTheBed(angler, fish, dt);
  else if (struggle.move === 'jump' && endImmersion(angler.tackle.chain) === 0)
    struggle.duration = Math.min(struggle.duration, struggle.seconds + FLIGHT_SECONDS);

  struggle.course = openWaterYaw(place, fish.position, struggle.course, LOOKOUT);
  exert(angler, place, fish, dt);
  if (fish.species.lie && struggle.move !== 'cover') sheerOffTheBank(place, angler.tackle, fish);
  tire(angler, fish, dt);
}

function moveOn(angler: Angler, place: Place, fish: Fish): void {
  const { struggle } = angler.fight;
  switch (struggle.move) {
    case 'gather':
      return thrash(angler, fish);
    case 'hold':
      if (struggle.thrashIsDue) return gather(angler, fish);
      return isSpent(struggle) ? lieOver(angler, fish) : tryPloy(angler, place, fish);
    case 'spent':
      return isSpent(struggle) ? kick(angler, fish) : tryPloy(angler, place, fish);
    case 'sulk':
      // Left in peace on the bed, it comes off it fresh and running.
      return run(angler, fish, fish.species.manner.runSeconds * reachOf(fish), 1);
    default:
      return isSpent(struggle) && !struggle.thrashIsDue ? lieOver(angler, fish) : hold(angler, fish);
  }
}

function hold(angler: Angler, fish: Fish): void {
  const { random, fight, stand } = angler;
  const inFlurry = isThrash(fight.struggle.move) && fight.struggle.thrashIsDue;
  const seconds = inFlurry ? BREATHER_SECONDS : uniform(random, ...HOLD_SECONDS);
  begin(fight.struggle, 'hold', seconds, awayYaw(stand, fish) + uniform(random, -0.9, 0.9));
  fight.struggle.broadside = turnsBroadside(random, fish);
  if (fight.struggle.broadside) fight.struggle.course = broadsideCourse(stand, fish);
}

function lieOver(angler: Angler, fish: Fish): void {
  const { struggle } = angler.fight;
  if (heelOf(fish) < 0.09) emit(angler.events, 'spent', fish.position, fish.mass);
  begin(struggle, 'spent', uniform(angler.random, ...KICK_GAP), fish.yaw);
}

function kick(angler: Angler, fish: Fish): void {
  begin(angler.fight.struggle, 'run', KICK_SECONDS, fish.yaw + uniform(angler.random, -1.2, 1.2));
}

function run(angler: Angler, fish: Fish, seconds: number, spread: number): void {
  const away = awayYaw(angler.stand, fish) + uniform(angler.random, -spread, spread);
  begin(angler.fight.struggle, 'run', seconds, runCourse(angler.random, fish, away));
  emit(angler.events, 'run', fish.position, fish.mass);
}

function tryPloy(angler: Angler, place: Place, fish: Fish): void {
  const { random, stand, events, params } = angler;
  const { struggle } = angler.fight;
  const { ploys, runSeconds } = fish.species.manner;
  const seconds = runSeconds * uniform(random, 0.8, 1.2) * reachOf(fish);
  const ploy = pickPloy(random, ploys);
  struggle.thrashIsDue = true;
  if (ploy === 'cover' && !params['player.relaxed'] && findRefuge(angler, place, fish, awayYaw(stand, fish))) {
    begin(struggle, 'cover', seconds + 1.5 * reachOf(fish), yawTo(fish.position, struggle.refuge));
  } else if (ploy === 'sulk') {
    begin(struggle, 'sulk', SULK_SECONDS[fish.species.lie ? 'river' : 'still'] * reachOf(fish), awayYaw(stand, fish));
  } else if (ploy === 'rush' && levelDistance(stand.floor, fish.position) > RUSH_RANGE) {
    begin(
      struggle,
      'rush',
      RUSH_SECONDS * reachOf(fish),
      yawTo(fish.position, stand.floor) + uniform(random, -0.25, 0.25),
    );
  } else {
    return run(angler, fish, seconds, 1.1);
  }
  emit(events, ploy, fish.position, fish.mass);
}

function pickPloy(random: Random, { run = 0, cover = 0, sulk = 0, rush = 0 }: Manner['ploys']): Ploy {
  const pick = uniform(random, 0, run + cover + sulk + rush);
  return pick < cover ? 'cover' : pick < cover + sulk ? 'sulk' : pick < cover + sulk + rush ? 'rush' : 'run';
}

/** It comes broadside to the line, so that the thrash is across it and not away. */
function gather(angler: Angler, fish: Fish): void {
  const { fight, stand } = angler;
  const outward = yawTo(stand.floor, fish.position);
  begin(fight.struggle, 'gather', GATHER_SECONDS, outward + (wrapAngle(fish.yaw - outward) < 0 ? -TAU : TAU) / 4);
  emit(angler.events, 'gather', fish.position, fish.mass);
}

function thrash({ random, fight, events }: Angler, fish: Fish): void {
  const { struggle } = fight;
  const { leaps, flurries } = fish.species.manner;
  fight.thrashSeconds = fight.thrashTore = 0;
  struggle.thrashes++;
  struggle.thrashIsDue = uniform(random) < flurries * struggle.energy;
  if (uniform(random) < leaps) return begin(struggle, 'jump', JUMP_SECONDS, struggle.course);
  begin(struggle, 'shake', SHAKE_SECONDS, struggle.course);
  emit(events, 'shake', fish.position, fish.mass);
}

/** It bolts from the net until it is spent, and finds the strength to bolt from the angler a time or two even then. */
function takesFright({ fight: { struggle }, stand, holding, input }: Angler, fish: Fish): boolean {
  if (fish.mass < BOLTING_MASS || (struggle.move !== 'hold' && struggle.move !== 'spent')) return false;
  if (
    struggle.bolts < fish.species.manner.bolts &&
    !struggle.thrashIsDue &&
    levelDistance(fish.position, stand.floor) < ANGLER_RANGE
  )
    return true;
  if (holding !== 'net' || isSpent(struggle)) return false;
  toWorld(hoop, netHeadOf(netHead, input.otherHand, stand.landing), HOOP_CENTRE);
  return distance(fish.position, hoop) < NET_RANGE;
}

function bolt(angler: Angler, fish: Fish): void {
  const { struggle } = angler.fight;
  if (struggle.bolts++ < fish.species.manner.bolts) {
    rally(struggle);
    struggle.thrashIsDue = true;
  }
  run(angler, fish, BOLT_SECONDS * reachOf(fish), 0.7);
}

function makeForCover(angler: Angler, fish: Fish, dt: number): void {
  const { struggle } = angler.fight;
  const toRefuge = yawTo(fish.position, struggle.refuge);
  const side = struggle.refugeSide;
  struggle.yielding += turnRate(angler.tackle, side) * dt;
  struggle.course = toRefuge - side * struggle.yielding;
  if (struggle.yielding >= 1) giveIn(angler, fish);
}

function hugTheBed(angler: Angler, fish: Fish, dt: number): void {
  const { struggle } = angler.fight;
  struggle.yielding += liftRate(angler.tackle, leanOf(fish, struggle)) * dt;
  if (struggle.yielding >= 1) giveIn(angler, fish);
}

function giveIn(angler: Angler, fish: Fish): void {
  dishearten(angler.fight.struggle);
  emit(angler.events, 'turned', fish.position, fish.mass);
  hold(angler, fish);
}

function begin(struggle: Struggle, move: Move, duration: number, course: number): void {
  struggle.move = move;
  struggle.seconds = struggle.yielding = 0;
  struggle.duration = duration;
  struggle.course = course;
  struggle.broadside = false;
}

/** Away from the angler or, from close in, out to open water, which also keeps it from behind the dock. */
function awayYaw({ floor, yaw }: Stand, { position }: Fish): number {
  if (levelDistance(floor, position) > INSHORE) return yawTo(floor, position);
  return yawTo(position, stride(openWater, floor, yaw, 2 * INSHORE));
}

/** A small fish darts where a big one runs. */
function reachOf(fish: Fish): number {
  return lerp(0.25, 1, bignessOf(fish));
}
