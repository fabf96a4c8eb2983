import { capsule } from '../../math/collision/shapes';
import { pose, toLocal, toWorld, type Pose } from '../../math/pose';
import { copyQuat } from '../../math/quat';
import { clamp, moveToward, TAU, wrap } from '../../math/scalar';
import {
  addScaled,
  copy,
  cross,
  distance,
  dot,
  load,
  mix,
  normalize,
  store,
  UP,
  vec3,
  type Vec3,
} from '../../math/vec3';
import { TICK } from '../constants';
import { BAG_DEPTH, HOOP_CENTRE, NET_RADIUS } from '../tackle/dimensions';
import type { Surroundings } from '../tackle/surroundings';
import { surfaceHeight } from '../water/waves';
import { sew, type Cut, type Pattern } from './pattern';
import { createCloth, fall, layOut, place, pushOutOf, restoreLinks, type Cloth } from './solver';

export interface NetBag extends Cloth {
  /** The net is in the hand, and its bag is simulated and drawn. */
  out: boolean;
  /** How far the bag has closed round a fish, from 0 to 1. */
  wrapped: number;
}

/** What lies in the bag. */
export interface Load {
  /** Of its nose; it trails straight behind, against the unit vector `heading`. */
  nose: Vec3;
  heading: Vec3;
  /** Metres. */
  length: number;
}

/** Metres along the netting. */
const RIM_TO_BOTTOM = (NET_RADIUS + BAG_DEPTH) * (TAU / 8);
const SPOKES = 16;
const RINGS = 6;
/** Rubber-coated mesh: mostly holes, so the flow catches its twine from any side and nothing presses on it. */
const NETTING = { arealDensity: 0.35, pressureDrag: 0, frictionDrag: 0.25 };
/** The coating keeps the rings from folding up. */
const RING_PUSH = 0.1;

const PASSES = 3;
const WRAP_SECONDS = 0.25;
/** A fish's half girth as a share of its length, and the least, in metres, that cannot slip between particles. */
const FISH_GIRTH = 0.12;
const LEAST_GIRTH = 0.07;

export const NET_BAG: Pattern = sew(cutBag());

const BAG_MIDDLE = vec3(0, -BAG_DEPTH / 3, 0);
const hoop = pose();
const wind = new Float64Array(3 * NET_BAG.count);
const body = capsule(vec3(), vec3(), 0);
const heading = vec3();
const middle = vec3();
const point = vec3();
const flank = vec3();
const flankInHoop = vec3();

/** The ring after the last is the one knot at the bottom. */
function knotAt(ring: number, spoke: number): number {
  return ring * SPOKES + (ring < RINGS ? wrap(spoke, SPOKES) : 0);
}

/** Half an ellipsoid under the hoop. Each ring is turned by half a mesh, so that the links make diamonds. */
function cutBag(): Cut {
  const cut: Cut = { fabric: NETTING, pinned: SPOKES, points: [], triangles: [], links: [] };
  const bottom = knotAt(RINGS, 0);
  for (let ring = 0; ring < RINGS; ring++) {
    const latitude = (TAU / 4) * (ring / RINGS);
    const radius = NET_RADIUS * Math.cos(latitude);
    const fromBottom = RIM_TO_BOTTOM * (1 - ring / RINGS);
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const angle = (TAU * (spoke + ring / 2)) / SPOKES;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const rest = vec3(radius * cos, -BAG_DEPTH * Math.sin(latitude), radius * sin);
      cut.points.push({ rest, weave: [fromBottom * cos, fromBottom * sin] });
      if (ring === 0) continue;

      const [here, next] = [knotAt(ring, spoke), knotAt(ring, spoke + 1)];
      const [above, aboveNext] = [knotAt(ring - 1, spoke), knotAt(ring - 1, spoke + 1)];
      cut.links.push(
        { a: above, b: here, push: 0 },
        { a: aboveNext, b: here, push: 0 },
        { a: here, b: next, push: RING_PUSH },
      );
      cut.triangles.push(above, aboveNext, here, aboveNext, next, here);
      if (ring < RINGS - 1) continue;
      cut.links.push({ a: here, b: bottom, push: RING_PUSH });
      cut.triangles.push(here, next, bottom);
    }
  }
  cut.points.push({ rest: vec3(0, -BAG_DEPTH, 0), weave: [0, 0] });
  return cut;
}

/** How far under the middle of the hoop a fish's own middle lies, in metres, with its belly in the netting. */
export function depthInBag(fishLength: number): number {
  return BAG_DEPTH - FISH_GIRTH * fishLength;
}

/** Writes the bag's rim where the hoop is for a net whose head is at `head`. */
export function pinToHoop(position: Float64Array | Float32Array, head: Pose): void {
  place(position, NET_BAG, hoopIn(head), NET_BAG.pinned);
}

function hoopIn(head: Pose): Pose {
  toWorld(hoop.position, head, HOOP_CENTRE);
  copyQuat(hoop.rotation, head.rotation);
  return hoop;
}

export function createNetBag(): NetBag {
  return { ...createCloth(NET_BAG), out: false, wrapped: 0 };
}

/** One tick of a net whose head is at `head`. A bag that was not `out` until now is hung afresh. */
export function stepNetBag(bag: NetBag, head: Pose, fish: Load | null, { waves, weather }: Surroundings): void {
  if (!bag.out) layOut(bag, NET_BAG, hoopIn(head));
  bag.wrapped = fish && bag.out ? moveToward(bag.wrapped, 1, TICK / WRAP_SECONDS) : 0;
  bag.out = true;

  const { x, z } = hoopIn(head).position;
  for (let i = 0; i < NET_BAG.count; i++) store(wind, i, weather.wind);
  fall(bag, NET_BAG, wind, surfaceHeight(waves, x, z), TICK);
  pinToHoop(bag.position, head);
  for (let pass = 0; pass < PASSES; pass++) restoreLinks(bag, NET_BAG);
  if (fish) {
    fitBody(fish, bag.wrapped);
    keepToSides(bag);
    pushOutOf(bag, NET_BAG, body);
    cradle(bag, body.a, 1);
    cradle(bag, body.b, -1);
  }
}

/**
 * The fish, as a sphere swept from its nose to its tail. It swells from a point within the bag, so that a fish too
 * long for the empty bag stretches the netting and does not start out through it.
 */
function fitBody(fish: Load, wrapped: number): void {
  const girth = Math.max(LEAST_GIRTH, FISH_GIRTH * fish.length);
  copy(heading, fish.heading);
  toWorld(middle, hoop, BAG_MIDDLE);
  mix(body.a, middle, addScaled(body.a, fish.nose, heading, -girth / 2), wrapped);
  mix(body.b, middle, addScaled(body.b, fish.nose, heading, girth / 2 - fish.length), wrapped);
  mix(middle, body.a, body.b, 0.5);
  body.radius = girth;
}

/** A fish that is lifted fast can pass between knots. Each is put back on the flank that it was cut for. */
function keepToSides({ position }: NetBag): void {
  normalize(flank, cross(flank, heading, UP));
  toLocal(flankInHoop, hoop, addScaled(flankInHoop, hoop.position, flank, 1));
  for (let i = NET_BAG.pinned; i < NET_BAG.count; i++) {
    const least = clamp(dot(load(point, NET_BAG.rest, i), flankInHoop), -body.radius, body.radius);
    const aside = dot(load(point, position, i), flank) - dot(middle, flank);
    if ((least - aside) * least > 0) store(position, i, addScaled(point, point, flank, least - aside));
  }
}

/**
 * Knots would slide round a smooth body and let it fall through. So the row that runs from the bottom of the bag
 * toward its nose (`side` 1) or its tail (−1) sticks to its belly, and the last of them to its very end.
 */
function cradle({ position }: NetBag, end: Vec3, side: number): void {
  const belly = distance(middle, end) + (TAU / 4) * body.radius;
  const knots = clamp(Math.round((RINGS * belly) / RIM_TO_BOTTOM), 2, RINGS - 2);
  toLocal(point, hoop, addScaled(point, hoop.position, heading, side));
  const turns = Math.atan2(point.z, point.x) / TAU;

  for (let i = 0; i <= knots; i++) {
    if (i < knots) mix(point, middle, end, i / (knots - 1)).y -= body.radius;
    else addScaled(point, end, heading, side * body.radius);
    const ring = RINGS - i;
    store(position, knotAt(ring, Math.round(SPOKES * turns - ring / 2)), point);
  }
}
