/** Where a river's fish live. No lie is listed: each is known from the bed and the current, as an angler reads it. */
import type { Place } from '../../content/places/place';
import { offsetFrom, type Footing, type Spot } from '../../content/places/spot';
import { surveyOf } from '../../content/places/surveys';
import type { Lie, Species } from '../../content/species/species';
import { closest, closestToSegment } from '../../math/collision/closest';
import { bounds, boundsOfSegment } from '../../math/collision/shapes';
import { findOverlaps, type ShapeTree } from '../../math/collision/tree';
import { planLength } from '../../math/plan';
import { uniform, type Random } from '../../math/random';
import { ramp, TAU } from '../../math/scalar';
import { length, levelDistance, stride, vec3, yawTo, ZERO, type Vec3 } from '../../math/vec3';
import { coverOf, gapTo } from './homes';

/** The water at one point, in metres and m/s. */
export interface Reading {
  x: number;
  z: number;
  depth: number;
  speed: number;
  /** Of the water within a dart of it. */
  fastestNear: number;
  /** How much shallower it is a little downstream than a little upstream. */
  shoaling: number;
  fromBank: number;
}

/** How well a reading fits each kind of lie, from 0 to 1. */
export const LIES: Record<Lie, (water: Reading) => number> = {
  riffle: ({ speed, depth }) => ramp(0.3, 0.8, speed) * ramp(1.9, 1.3, depth),
  run: ({ speed, depth }) => ramp(0.15, 0.45, speed) * ramp(1.3, 0.9, speed) * ramp(0.7, 1.3, depth),
  seam: ({ speed, fastestNear }) => ramp(0.05, 0.35, fastestNear - speed) * ramp(0.1, 0.25, speed),
  eddy: ({ speed, fastestNear }) => ramp(0.4, 0.15, speed) * ramp(0.05, 0.35, fastestNear - speed),
  tail: ({ speed, shoaling }) => ramp(0, 0.2, shoaling) * ramp(0.1, 0.25, speed) * ramp(0.95, 0.55, speed),
  hole: ({ speed, depth }) => ramp(1.5, 3.5, depth) * ramp(0.8, 0.4, speed),
  bank: ({ speed, fromBank }) => ramp(7, 4.5, fromBank) * ramp(0.7, 0.35, speed),
};

/** Metres: how far round a point the flow is felt, and how far up and down the stream the bed. */
const DART = 1.5;
const ALONG = 3;
/** The current is read at this hour. */
const NOON = 12;
/** The water is read at points this far apart, out to so far from the spot and between these ranges of a stand, in metres. */
const SPACING = 1;
const FURTHEST = 38;
const FROM_A_STAND = [2.5, 18] as const;
/** No lie is nearer than this to a rock or a log, in metres. */
const CLEARANCE = 0.6;
/** What counts against a site, where a lie that does not fit at all counts 1. Each is for a metre or a radian of it. */
const FAULTS = { beyondACast: 0.06, aside: 0.6, fromCover: 0.02, crowding: 0.3, crowdingItsKind: 0.04 };
/** An easy cast with a fly, in metres and in radians to either side. */
const EASY_CAST = { metres: 12, halfFan: 0.9 };
/** Metres: the room that a fish likes from any other and from its own kind, and beyond which cover is no comfort. */
const ROOM = { any: 2.2, itsKind: 6, cover: 10 };
/** Each fish that is already within a stand's cast counts this much against more, and the first stand has this in its favour. */
const PLENTY = 0.025;
const FIRST_STAND = 0.4;
/** Chance counts for up to this much, so that no two stockings are alike. */
const WHIM = 0.25;

type Point = Pick<Vec3, 'x' | 'z'>;
type Claim = (species: Species, lie: Lie, count: number) => Reading[];

interface Site extends Reading {
  /** From each of its spot's stands. */
  awkwardness: number[];
}

interface Option {
  site: Site;
  worth: number;
}

/** All the open water of a spot and, by each species' id, what each site is worth to it: NaN where it would never lie. */
interface Survey {
  sites: Site[];
  worths: Record<string, Float64Array>;
}

/**
 * Returns the function that gives homes at a spot to so many shoals. Each takes the best that those before have left,
 * which spreads them along the stands.
 */
export function lieFinder(random: Random, place: Place, spot: Spot): Claim {
  const taken: Point[] = place.giants.map(({ haunt }) => haunt);
  const plenty = spot.stands.map((_, k) => (k === 0 ? -FIRST_STAND : 0));
  return (species, lie, count) => {
    if (count === 0) return [];
    const options = optionsFor(random, place, surveyAt(place, spot), species, lie);
    if (options.length === 0) throw new Error(`The spot "${spot.id}" has no water for a ${species.id}.`);
    for (const other of taken) crowd(options, other, ROOM.any, FAULTS.crowding);
    return Array.from({ length: count }, () => {
      const site = bestOf(options, plenty);
      taken.push(site);
      site.awkwardness.forEach((awkward, k) => (plenty[k] += PLENTY * species.shoal * ramp(0.6, 0, awkward)));
      crowd(options, site, ROOM.any, FAULTS.crowding);
      crowd(options, site, ROOM.itsKind, FAULTS.crowdingItsKind);
      return site;
    });
  };
}

function optionsFor(random: Random, place: Place, { sites, worths }: Survey, species: Species, lie: Lie): Option[] {
  const worth = (worths[species.id] ??= worthsOf(place, sites, species, lie));
  const options: Option[] = [];
  for (let i = 0; i < sites.length; i++)
    if (!Number.isNaN(worth[i])) options.push({ site: sites[i], worth: worth[i] + uniform(random, 0, WHIM) });
  return options;
}

function worthsOf(place: Place, sites: readonly Reading[], species: Species, lie: Lie): Float64Array {
  const [shallowest, deepest] = species.waterDepth;
  const cover = coverOf(place, species.cover);
  return Float64Array.from(sites, (site) =>
    site.depth < shallowest || site.depth > deepest
      ? NaN
      : LIES[lie](site) - FAULTS.fromCover * Math.min(gapTo(cover, site), ROOM.cover),
  );
}

function crowd(options: readonly Option[], { x, z }: Point, room: number, fault: number): void {
  for (let i = 0; i < options.length; i++) {
    const { site } = options[i];
    if (Math.abs(site.x - x) < room) options[i].worth -= fault * Math.max(0, room - planLength(site.x - x, site.z - z));
  }
}

/** Each site is judged from the stand that it is best for, given what counts against each of those. */
function bestOf(options: readonly Option[], plenty: readonly number[]): Site {
  const least = Math.min(...plenty);
  let best = { site: options[0].site, worth: -Infinity };
  for (let i = 0; i < options.length; i++) {
    const { site, worth } = options[i];
    if (worth - least <= best.worth) continue;
    for (let k = 0; k < plenty.length; k++) {
      const left = worth - (plenty[k] + site.awkwardness[k]);
      if (left > best.worth) best = { site, worth: left };
    }
  }
  return best.site;
}

/** What counts against a site for how hard it is to cast to from there. */
function awkwardness(footing: Footing, site: Point): number {
  const { right, ahead } = offsetFrom(footing, site);
  const beyond = Math.max(0, planLength(right, ahead) - EASY_CAST.metres);
  const aside = Math.max(0, Math.abs(Math.atan2(right, ahead)) - EASY_CAST.halfFan);
  return FAULTS.beyondACast * beyond + FAULTS.aside * aside;
}

export function readWater(place: Place, point: Vec3): Reading {
  const flow = vec3();
  const speedAt = (at: Vec3): number => length(place.current(flow, at, NOON));
  const beside = (yaw: number, metres: number): Vec3 => stride(vec3(), point, yaw, metres);
  const upstream = upstreamAt(place, point);
  return {
    x: point.x,
    z: point.z,
    depth: -place.ground(point),
    speed: speedAt(point),
    fastestNear: Math.max(...[0, 1, 2, 3, 4, 5].map((i) => speedAt(beside((TAU * i) / 6, DART)))),
    shoaling: place.ground(beside(upstream, -ALONG)) - place.ground(beside(upstream, ALONG)),
    fromBank: -place.distanceInland(point.x, point.z),
  };
}

/** As a yaw. */
export function upstreamAt(place: Place, point: Vec3): number {
  return yawTo(place.current(vec3(), point, NOON), ZERO);
}

const nearby = new Int32Array(8);

function surveyAt(place: Place, spot: Spot): Survey {
  return surveyOf(spot, () => ({
    sites: openWaterOf(place, spot).map((point) => siteAt(place, spot, point)),
    worths: {},
  }));
}

function siteAt(place: Place, { stands }: Spot, point: Vec3): Site {
  return { ...readWater(place, point), awkwardness: stands.map((stand) => awkwardness(stand, point)) };
}

function openWaterOf(place: Place, { floor, stands }: Spot): Vec3[] {
  const points: Vec3[] = [];
  for (let x = -FURTHEST; x <= FURTHEST; x += SPACING) {
    for (let z = -FURTHEST; z <= FURTHEST; z += SPACING) {
      const point = vec3(floor.x + x, 0, floor.z + z);
      const bed = place.ground(point);
      if (bed >= 0 || levelDistance(floor, point) > FURTHEST) continue;
      const range = Math.min(...stands.map((stand) => levelDistance(stand.floor, point)));
      if (range < FROM_A_STAND[0] || range > FROM_A_STAND[1]) continue;
      if (isClear(place.solids, point, { ...point, y: bed })) points.push(point);
    }
  }
  return points;
}

function isClear(solids: ShapeTree, surface: Vec3, bed: Vec3): boolean {
  const count = findOverlaps(nearby, solids, boundsOfSegment(bounds(), surface, bed, CLEARANCE));
  return nearby
    .subarray(0, count)
    .every((i) => closestToSegment(closest(), solids.shapes[i], surface, bed).gap > CLEARANCE);
}
