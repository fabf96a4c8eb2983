/** A fish that has come off the hook or left the hand: it falls, and flaps over ground or deck until it is back under water. */
import type { Terrain } from '../../content/places/place';
import { closest, closestToSegment } from '../../math/collision/closest';
import { bounds, boundsOfSegment } from '../../math/collision/shapes';
import { castRay, findOverlaps, rayHit } from '../../math/collision/tree';
import { uniform } from '../../math/random';
import { ease, TAU, wrapAngle } from '../../math/scalar';
import { addScaled, dot, length, pitchTo, set, stride, vec3, yawTo, ZERO } from '../../math/vec3';
import { GRAVITY } from '../constants';
import { emit } from '../events';
import { surfaceOver } from '../water/waves';
import { beatTail, headingOf, middleOf, type Fish } from './fish';
import { gaitOf } from './gaits';
import { openWaterYaw, SHALLOWEST } from './swimming';
import { exposureOf, HALF_WIDTH } from './underWaves';
import type { World } from './world';

/** It lies for so many seconds, and then hops at so many m/s up and along, within this angle of the way to the water. */
const LYING_SECONDS = [0.15, 0.45] as const;
const HOP_UP = [1.4, 2.1] as const;
const HOP_ALONG = 1.3;
const HOP_SPREAD = 0.6;
/** It slides off a surface whose normal points up by less than this. */
const FLAT = 0.7;
/** In the water it gets down and away at this many m/s, which it comes to in this many seconds. */
const PLUNGE = { speed: 0.8, seconds: 0.1 };
/** Metres of water in which it can swim off. */
const AFLOAT = 0.6 * SHALLOWEST;
/** Entering slower than this, in m/s, it makes no splash. */
const SPLASH_SPEED = 1;
/** It looks for water in this many directions, first so many metres off, and then half as far again, out to the last. */
const SEARCH = { directions: 12, nearest: 0.5, furthest: 100 };
/** Metres above the water from which it is seen whether that lies open. */
const OVERHEAD = 5;
const DOWN = vec3(0, -1, 0);

const middle = vec3();
const heading = vec3();
const point = vec3();
const region = bounds();
const nearby = new Int32Array(4);
const nearest = closest();
const hit = rayHit();

/** One tick of a fish that is `outOfWater`. It is its middle that flies, and its body turns about that. */
export function flap(world: World, fish: Fish, dt: number): void {
  const { place, waves } = world;
  if (-place.ground(fish.position) > AFLOAT && exposureOf(fish, waves) <= 0) return swimOff(place, fish);

  middleOf(middle, fish);
  if (fish.lyingSeconds > 0) lie(world, fish, dt);
  else fly(world, fish, dt);
  beatTail(fish, dt);
  addScaled(fish.position, middle, headingOf(heading, fish), fish.length / 2);
}

function swimOff(terrain: Terrain, fish: Fish): void {
  const { position, goal } = fish;
  fish.outOfWater = false;
  fish.lyingSeconds = 0;
  if (-terrain.ground(goal) > SHALLOWEST) return;
  stride(goal, position, openWaterYaw(terrain, position, yawTo(position, fish.home), 3), 3).y = -AFLOAT;
}

function lie({ place, random }: World, fish: Fish, dt: number): void {
  middle.y -= heightAtRest(fish);
  fish.pitch = ease(fish.pitch, slopeUnder(place, fish), 0.05, dt);
  middle.y += heightAtRest(fish);
  fish.roll = ease(fish.roll, gaitOf(fish.species).stranded, 0.05, dt);
  fish.curl = ease(fish.curl, 0, 0.04, dt);
  fish.effort = ease(fish.effort, 0.1, 0.05, dt);
  fish.lyingSeconds -= dt;
  if (fish.lyingSeconds > 0) return;

  const yaw = yawToWater(place) + uniform(random, -HOP_SPREAD, HOP_SPREAD);
  stride(fish.velocity, ZERO, yaw, HOP_ALONG).y = uniform(random, ...HOP_UP);
  stride(fish.goal, middle, yaw, 4).y = -SHALLOWEST;
}

function fly(world: World, fish: Fish, dt: number): void {
  const { place, waves, events, random } = world;
  const { velocity } = fish;
  const surface = surfaceOver(waves, middle).height;
  const isWet = middle.y < surface && -place.ground(middle) > AFLOAT;
  if (isWet) plunge(fish, dt);
  else tumble(fish, dt);
  fish.yaw += ease(0, wrapAngle(yawTo(middle, fish.goal) - fish.yaw), 0.25, dt);

  const wasAbove = middle.y >= surface;
  addScaled(middle, middle, velocity, dt);
  if (wasAbove && middle.y < surface && length(velocity) > SPLASH_SPEED)
    emit(events, 'splash', middle, fish.mass * length(velocity));

  const isFalling = velocity.y < 0;
  if (!isBorneUp(place, fish) || !isFalling) return;
  set(velocity, 0, 0, 0);
  fish.lyingSeconds = uniform(random, ...LYING_SECONDS);
  emit(events, 'flap', middle, fish.mass);
}

/** One that has hopped stays flat and arches its body. One that has been dropped turns to go in head first. */
function tumble(fish: Fish, dt: number): void {
  const isOnItsSide = Math.abs(fish.roll) > 1.2;
  fish.velocity.y -= GRAVITY * dt;
  fish.pitch = ease(fish.pitch, isOnItsSide ? 0 : pitchTo(ZERO, fish.velocity), 0.25, dt);
  fish.curl = ease(fish.curl, isOnItsSide && fish.velocity.y > -0.5 ? 1 : 0, 0.05, dt);
  fish.effort = ease(fish.effort, 1, 0.05, dt);
}

function plunge(fish: Fish, dt: number): void {
  const { velocity } = fish;
  stride(point, ZERO, fish.yaw, PLUNGE.speed);
  velocity.x = ease(velocity.x, point.x, PLUNGE.seconds, dt);
  velocity.y = ease(velocity.y, -PLUNGE.speed, PLUNGE.seconds, dt);
  velocity.z = ease(velocity.z, point.z, PLUNGE.seconds, dt);
  fish.pitch = ease(fish.pitch, 0, 0.25, dt);
}

/** Moves its middle out of the ground and of anything solid, and says whether that was flat enough to lie on. */
function isBorneUp(terrain: Terrain, fish: Fish): boolean {
  const { velocity } = fish;
  const radius = heightAtRest(fish);
  const floor = terrain.ground(middle) + radius;
  let isBorne = middle.y <= floor;
  middle.y = Math.max(middle.y, floor);

  const count = findOverlaps(nearby, terrain.solids, boundsOfSegment(region, middle, middle, radius));
  for (let i = 0; i < count; i++) {
    const { gap, normal } = closestToSegment(nearest, terrain.solids.shapes[nearby[i]], middle, middle);
    if (gap >= radius) continue;
    addScaled(middle, middle, normal, radius - gap);
    addScaled(velocity, velocity, normal, -Math.min(0, dot(velocity, normal)));
    isBorne ||= normal.y > FLAT;
  }
  return isBorne;
}

/** Of its middle, over what it touches with its flank, or with its nose or tail. */
function heightAtRest({ length: metres, pitch }: Fish): number {
  return metres * Math.max(HALF_WIDTH, Math.abs(Math.sin(pitch)) / 2);
}

/** The pitch at which it lies along the ground, or 0 if it is on something above that. */
function slopeUnder(terrain: Terrain, fish: Fish): number {
  const here = terrain.ground(middle);
  if (middle.y - here > 0.05) return 0;
  return Math.atan2(terrain.ground(stride(point, middle, fish.yaw, fish.length / 2)) - here, fish.length / 2);
}

/** Toward the nearest water that is deep enough, and has nothing solid over it. */
function yawToWater(terrain: Terrain): number {
  for (let metres = SEARCH.nearest; metres < SEARCH.furthest; metres *= 1.5) {
    for (let i = 0; i < SEARCH.directions; i++) {
      const yaw = (TAU * i) / SEARCH.directions;
      stride(point, middle, yaw, metres).y = OVERHEAD;
      if (-terrain.ground(point) > SHALLOWEST && !castRay(hit, terrain.solids, point, DOWN, OVERHEAD + AFLOAT))
        return yaw;
    }
  }
  return 0;
}
