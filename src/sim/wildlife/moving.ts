/** Finding a way over the water, and moving along it. */
import { closest, closestToSegment } from '../../math/collision/closest';
import { bounds, boundsOfSegment } from '../../math/collision/shapes';
import { findOverlaps, type ShapeTree } from '../../math/collision/tree';
import { uniform } from '../../math/random';
import { TAU } from '../../math/scalar';
import { copy, levelDistance, mix, stride, vec3, type Vec3 } from '../../math/vec3';
import { GRAVITY } from '../constants';
import type { Animal, Surroundings } from './animal';

/** What a way must have, in metres: this much water under it, and this much room from solids and from anglers. */
export interface Clearance {
  depth: number;
  solids: number;
  anglers: number;
}

/** Metres between the points at which a way is tried. */
const PACE = 0.7;
const TRIES = 6;
/** Metres, of half a box's length and half its width together. */
const WALL_SIZE = 12;

const region = bounds();
const found = new Int32Array(8);
const contact = closest();
const probe = vec3();
const choice = vec3();

/** If an angler has come too close to where the animal is, `from`, then no closer than that will do. */
export function isOpen({ place, anglers }: Surroundings, point: Vec3, clearance: Clearance, from?: Vec3): boolean {
  for (let i = 0; i < anglers.length; i++) {
    const { position } = anglers[i].head;
    const range = levelDistance(point, position);
    if (range < clearance.anglers && (!from || range < levelDistance(from, position))) return false;
  }
  return -place.ground(point) > clearance.depth && isClearOf(place.solids, point, clearance.solids);
}

/** A solid's bounds will do for it, but for a wall's: that is long and lies askew, so they take in a whole harbour. */
function isClearOf(solids: ShapeTree, point: Vec3, room: number): boolean {
  const count = findOverlaps(found, solids, boundsOfSegment(region, point, point, room));
  for (let i = 0; i < count; i++) {
    const shape = solids.shapes[found[i]];
    const isWall = shape.kind === 'box' && shape.halfSize.x + shape.halfSize.z > WALL_SIZE;
    if (!isWall || closestToSegment(contact, shape, point, point).gap < room) return false;
  }
  return true;
}

/** Whether all of a straight way is open. One that starts in a tight place may still lead out of it. */
export function isOpenWay(around: Surroundings, from: Vec3, to: Vec3, clearance: Clearance): boolean {
  const metres = levelDistance(from, to);
  const leeway = isOpen(around, from, clearance, from) ? 0 : clearance.solids;
  for (let along = metres; along > leeway; along -= PACE)
    if (!isOpen(around, mix(probe, from, to, along / metres), clearance, from)) return false;
  return true;
}

/** Any point of a disc is as likely as any other. */
export function anywhereWithin(out: Vec3, { random }: Surroundings, centre: Vec3, radius: number): Vec3 {
  return stride(out, centre, uniform(random, 0, TAU), radius * Math.sqrt(uniform(random)));
}

/** Tries for a goal at that height in its home, with an open way to it, and says whether it found one. */
export function chooseGoal(animal: Animal, around: Surroundings, height: number, clearance: Clearance): boolean {
  const { home, range } = animal.flock;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    anywhereWithin(choice, around, home, range).y = height;
    if (!isOpenWay(around, animal.position, choice, clearance)) continue;
    copy(animal.goal, choice);
    return true;
  }
  return false;
}

/** Puts it over open water within so many metres of a point, and says whether it could. */
export function putNear(
  animal: Animal,
  around: Surroundings,
  centre: Vec3,
  radius: number,
  clearance: Clearance,
): boolean {
  for (let attempt = 0; attempt < 10 * TRIES; attempt++) {
    if (!isOpen(around, anywhereWithin(animal.position, around, centre, radius), clearance)) continue;
    copy(animal.goal, animal.position);
    animal.yaw = uniform(around.random, 0, TAU);
    return true;
  }
  return false;
}

// What follows runs in every frame, and passes no fraction to a call: math/boxing.ts says why.

export function takeBearing(animal: Animal): void {
  const east = animal.goal.x - animal.position.x;
  const south = animal.goal.z - animal.position.z;
  animal.left = Math.sqrt(east * east + south * south);
  animal.course = Math.atan2(-east, -south);
  animal.bearing = animal.course - animal.yaw;
  animal.bearing -= TAU * Math.floor(animal.bearing / TAU + 0.5);
}

/** Goes straight toward its goal on the level, whichever way it faces, and no further. */
export function advance(animal: Animal, { dt }: Surroundings): void {
  const metres = Math.min(animal.left, animal.speed * dt);
  animal.position.x -= metres * Math.sin(animal.course);
  animal.position.z -= metres * Math.cos(animal.course);
}

/** In m/s, and the most that it turns, in rad/s. */
export interface Flight {
  speed: number;
  agility: number;
}

/** Radians that a flier banks at the most. */
const STEEPEST_BANK = 1;
/** It makes for its goal's height in about this many seconds. */
const LEVELLING = 0.7;

/** Goes the way that it faces, and banks round toward its goal. */
export function fly(animal: Animal, { dt, shares }: Surroundings, { speed, agility }: Flight): void {
  const { position, goal } = animal;
  const turning = Math.min(agility, Math.max(-agility, 3 * animal.bearing));
  const climb = Math.min(speed / 2, Math.max(-speed / 2, (goal.y - position.y) / LEVELLING));
  animal.speed += shares.easy * (speed - animal.speed);
  animal.yaw = (animal.yaw + turning * dt) % TAU;
  // In a level turn, tan(bank) = v·ω / g.
  const bank = Math.min(STEEPEST_BANK, Math.max(-STEEPEST_BANK, Math.atan((animal.speed * turning) / GRAVITY)));
  animal.roll += shares.easy * (bank - animal.roll);
  animal.pitch += shares.easy * (Math.atan(climb / speed) - animal.pitch);
  position.x -= animal.speed * dt * Math.sin(animal.yaw);
  position.y += climb * dt;
  position.z -= animal.speed * dt * Math.cos(animal.yaw);
}
