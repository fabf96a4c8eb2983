/** Whether a net has a fish in its bag, and got there by an open way. */
import type { Terrain } from '../../../content/places/place';
import { castRay, rayHit } from '../../../math/collision/tree';
import { toLocal, toWorld, type Pose } from '../../../math/pose';
import { rotate } from '../../../math/quat';
import { square } from '../../../math/scalar';
import { addScaled, copy, distance, mix, normalize, subtract, UP, vec3, type Vec3 } from '../../../math/vec3';
import { BAG_DEPTH, HOOP_CENTRE, NET_RADIUS } from '../../tackle/dimensions';
import { headingOf, type FishPose } from '../../world/fish';

/** Metres by which a tracked hand may be out. The bag counts as this much bigger, and the handle as this much higher. */
const FORGIVEN = 0.1;
/** A fish's nose, gills and middle: how many of its lengths behind its mouth each is, and how wide the hoop counts for it. */
const PARTS = [
  { behind: 0, radius: NET_RADIUS - FORGIVEN },
  { behind: 0.2, radius: NET_RADIUS + FORGIVEN },
  { behind: 0.5, radius: NET_RADIUS + FORGIVEN },
];
/** The ground is looked at in this many places along the handle. */
const GROUND_SAMPLES = 8;

const hoop = vec3();
const mouthward = vec3();
const heading = vec3();
const part = vec3();
const local = vec3();
const from = vec3();
const to = vec3();
const direction = vec3();
const hit = rayHit();

/** For a net that is held in `hand`, and whose head is at `head`. A long fish need only be in it head first. */
export function isScooped(terrain: Terrain, hand: Pose, head: Pose, fish: FishPose): boolean {
  toWorld(hoop, head, HOOP_CENTRE);
  headingOf(heading, fish);
  for (let i = 0; i < PARTS.length; i++) {
    addScaled(part, fish.position, heading, -PARTS[i].behind * fish.length);
    if (isInBag(head, part, PARTS[i].radius) && isWayOpen(terrain, hand, part)) return true;
  }
  return false;
}

/** The bag is half an ellipsoid, on whichever side of the hoop is down. Only a rim that has got under a fish can lift it. */
function isInBag(head: Pose, point: Vec3, radius: number): boolean {
  const { y: level } = rotate(mouthward, head.rotation, UP);
  const lowestOfRim = hoop.y - NET_RADIUS * Math.sqrt(Math.max(0, 1 - level * level));
  subtract(local, toLocal(local, head, point), HOOP_CENTRE);
  const depth = level < 0 ? local.y : -local.y;
  const across = (square(local.x) + square(local.z)) / square(radius);
  const down = square(Math.max(0, depth) / (BAG_DEPTH + FORGIVEN));
  return point.y > lowestOfRim && depth > -FORGIVEN && across + down < 1;
}

/** Nothing solid lies between the hand and the hoop, or between the hoop and the fish. */
function isWayOpen(terrain: Terrain, hand: Pose, fish: Vec3): boolean {
  copy(from, hand.position).y += FORGIVEN;
  copy(to, hoop).y += FORGIVEN;
  if (meetsSolid(terrain, from, to) || meetsSolid(terrain, hoop, fish)) return false;
  for (let i = 1; i <= GROUND_SAMPLES; i++) {
    if (mix(local, from, to, i / GROUND_SAMPLES).y < terrain.ground(local)) return false;
  }
  return true;
}

function meetsSolid({ solids }: Terrain, start: Vec3, end: Vec3): boolean {
  return castRay(hit, solids, start, normalize(direction, subtract(direction, end, start)), distance(start, end));
}
