import { isFlat } from '../../content/species/look';
import { holdingHeight } from '../../content/species/species';
import { uniform } from '../../math/random';
import { lerp, TAU } from '../../math/scalar';
import { add, copy, distance, levelDistance, stride } from '../../math/vec3';
import { STEP, STEPS_PER_TICK, TICK } from '../constants';
import { waveReach } from '../water/waves';
import { hunger } from './appetite';
import type { Visitor } from './bait';
import { alarmShoals, driveBait } from './boils';
import { lookForBait, pursueBait } from './feeding';
import { isCaught, type Fish } from './fish';
import { flap } from './flapping';
import { leap, rise, showItself } from './signs';
import { holdStation, skirtSolids } from './station';
import { feelCurrent, keepOffTheBed, lieDown, SHALLOWEST, steer, swim } from './swimming';
import { aimUnderTroughs, duckUnderWaves, isAmongWaves } from './underWaves';
import type { World } from './world';

/** A fish decides once in this many ticks, a different few at each. */
const TICKS_PER_DECISION = 12;
const DECISION_SECONDS = TICKS_PER_DECISION * TICK;
/** A cruising fish moves at every tick, but is steered only once in this many. */
const TICKS_PER_STEER = 4;
const STEER_SECONDS = TICKS_PER_STEER * TICK;
/** Further than this from every angler, in metres, a cruising fish decides and moves only once in this many ticks. */
const SMOOTH_RANGE = 22;
const TICKS_PER_STRIDE = 36;
const STRIDE_SECONDS = TICKS_PER_STRIDE * TICK;
/** Metres from home, for a fish that keeps to cover and for one that roams. Off its food it keeps half as close. */
const COVER_RANGE = 4.5;
const ROAMING_RANGE = 9;
/** Lengths a second. */
const CRUISING_PACE = [0.35, 0.9] as const;
/** A flat fish lies on the bed for so long between one glide and the next. */
const LYING_SECONDS = [25, 70] as const;
/** A dormant fish gets over a fright by a step once in this many ticks. */
const TICKS_PER_NAP = 360;
/** A follower aims this many seconds ahead of its place, so that it swims beside its leader and not at it. */
const FOLLOWING_LEAD = 2;

/** One tick of every fish that is not on a line. */
export function stepFreeFish(world: World, anglers: readonly Visitor[]): void {
  const { fishes, waves } = world;
  const tick = Math.floor(world.steps / STEPS_PER_TICK);
  const reach = waveReach(waves);
  for (let i = 0; i < fishes.length; i++) {
    const fish = fishes[i];
    if (fish.dormant) {
      if (tick % TICKS_PER_NAP === 0) calmDown(fish, TICKS_PER_NAP * TICK);
      continue;
    }
    fish.outOfWater ||= fish.position.y > reach && isSwimming(fish);
    if (fish.outOfWater) flap(world, fish, TICK);
    else if (fish.mode === 'leaping') leap(world, fish, TICK);
    else if (!isCaught(fish)) stepSwimmer(world, anglers, fish, i + tick);
    else if (fish.species.boils && tick % TICKS_PER_STRIDE === 0) alarmShoals(world, fish);
    if (!isSwimming(fish) || !isAmongWaves(fish, waves, STRIDE_SECONDS)) continue;
    fish.watched = true;
    duckUnderWaves(fish, waves);
  }
}

function isSwimming({ outOfWater, mode }: Fish): boolean {
  return !outOfWater && mode !== 'caught' && mode !== 'leaping';
}

function calmDown(fish: Fish, dt: number): void {
  fish.wary = Math.max(0, fish.wary - dt);
  fish.lookingUp = Math.max(0, fish.lookingUp - dt);
  fish.boiling = Math.max(0, fish.boiling - dt);
}

function stepSwimmer(world: World, anglers: readonly Visitor[], fish: Fish, turn: number): void {
  if (movesSmoothly(fish)) {
    if (turn % TICKS_PER_DECISION === 0) decide(world, anglers, fish, DECISION_SECONDS);
    if (!isSwimming(fish)) return;
    if (fish.mode !== 'cruising') steer(fish, TICK);
    else if (turn % TICKS_PER_STEER === 0) steer(fish, STEER_SECONDS);
    swim(fish, TICK);
    if (fish.species.lie) skirtSolids(world.place, fish, TICK);
  } else if (turn % TICKS_PER_STRIDE === 0) {
    decide(world, anglers, fish, STRIDE_SECONDS);
    steer(fish, STRIDE_SECONDS);
    swim(fish, STRIDE_SECONDS);
    if (fish.species.lie) skirtSolids(world.place, fish, STRIDE_SECONDS);
  }
}

function movesSmoothly(fish: Fish): boolean {
  return fish.watched || fish.mode !== 'cruising';
}

/** How long ago a fish that moves in strides was last moved, in seconds: it is drawn that much further on. */
export function secondsSinceStride({ fishes, steps, unspent }: World, fish: Fish): number {
  if (movesSmoothly(fish) || fish.dormant) return 0;
  return ((STEPS_PER_TICK * fishes.indexOf(fish) + steps) % (STEPS_PER_TICK * TICKS_PER_STRIDE)) * STEP + unspent;
}

function decide(world: World, anglers: readonly Visitor[], fish: Fish, dt: number): void {
  fish.timer -= dt;
  calmDown(fish, dt);
  feelCurrent(world, fish);
  switch (fish.mode) {
    case 'cruising':
      cruise(world, fish, dt);
      lookForBait(world, fish, anglers, dt);
      break;
    case 'rising':
      rise(world, fish);
      break;
    case 'following':
    case 'nibbling':
      pursueBait(world, fish, anglers, dt);
      break;
    case 'fleeing':
      if (fish.timer <= 0) fish.mode = 'cruising';
      break;
    case 'leaping':
    case 'caught':
      return;
  }
  if (!isCaught(fish)) keepOffTheBed(world.place, fish);
  fish.watched = fish.mode !== 'cruising' || isNearAny(fish, anglers);
}

function isNearAny({ position }: Fish, anglers: readonly Visitor[]): boolean {
  for (let i = 0; i < anglers.length; i++)
    if (levelDistance(position, anglers[i].stand.floor) < SMOOTH_RANGE) return true;
  return false;
}

function cruise(world: World, fish: Fish, dt: number): void {
  const { species } = fish;
  const appetite = hunger(species, world.weather.hour);
  const leader = fish.leader >= 0 ? world.fishes[fish.leader] : null;
  if (driveBait(world, fish, appetite, dt) || showItself(world, fish, appetite, dt)) return;
  if (species.lie) {
    holdStation(world, fish, appetite);
  } else if (leader?.mode === 'cruising') {
    add(fish.goal, leader.position, fish.station);
    stride(fish.goal, fish.goal, leader.yaw, FOLLOWING_LEAD * leader.pace);
    fish.pace = leader.pace * Math.min(2.5, 0.5 + distance(fish.position, fish.goal));
  } else if (fish.timer <= 0) {
    wander(world, fish, appetite);
  } else if (distance(fish.position, fish.goal) < fish.length) {
    if (!isFlat(species.look)) wander(world, fish, appetite);
    else if (fish.pace > 0) lieDown(world.place, fish, uniform(world.random, ...LYING_SECONDS));
  }
  if (species.boils) aimUnderTroughs(fish, world.waves);
}

function wander({ place, random }: World, fish: Fish, appetite: number): void {
  const { species } = fish;
  const range = (species.cover.length > 0 ? COVER_RANGE : ROAMING_RANGE) * lerp(0.5, 1, appetite);
  stride(fish.goal, fish.home, uniform(random, 0, TAU), range * Math.sqrt(uniform(random)));
  if (-place.ground(fish.goal) < Math.max(SHALLOWEST, 0.8 * species.waterDepth[0])) copy(fish.goal, fish.home);
  fish.goal.y = holdingHeight(species, place.ground(fish.goal)) * uniform(random, 0.85, 1.05);
  fish.pace = 0.08 + fish.length * uniform(random, ...CRUISING_PACE) * lerp(0.4, 1, appetite);
  fish.timer = uniform(random, 10, 30);
  // A flat fish glides along the bed, and goes the whole way.
  if (!isFlat(species.look)) return;
  fish.goal.y = place.ground(fish.goal) + fish.length / 3;
  fish.timer += distance(fish.position, fish.goal) / fish.pace;
}
