/** Where a shoal lives. */
import type { Cover, CoverKind } from '../../content/places/cover';
import type { Place } from '../../content/places/place';
import type { Spot } from '../../content/places/spot';
import type { Species } from '../../content/species/species';
import { planLength } from '../../math/plan';
import { anyOf, uniform, type Random } from '../../math/random';
import { levelDistance, stride, vec3 } from '../../math/vec3';

/** Homes lie this many metres from a stand, and within this angle of the way that it faces. */
interface Fan {
  nearest: number;
  furthest: number;
  halfAngle: number;
}

const NEAR: Fan = { nearest: 3, furthest: 38, halfAngle: 1.1 };
export const FAR: Fan = { nearest: 32, furthest: 75, halfAngle: 0.9 };
/** So many sites of a spot are sounded. Each home is the best of a few of them, which spreads a species over the water that suits it. */
const SITES = 400;
const TRIES = 60;
/** Homes that are further apart than this, in metres, do not crowd each other. */
const ELBOW_ROOM = 12;
/** Metres. */
const DEPTH_LEEWAY = 0.1;
/** Fish that roam favour the water straight out, where most casts land: a radian aside counts as so many metres from cover. */
const ASIDE = 6;

/** A point on the water, how deep it is there, and how far it is aside of straight out, in radians. */
export interface Site {
  x: number;
  z: number;
  depth: number;
  aside: number;
}

/** Half lie off the first stand and half off any, but the first can cast to them all. */
export function soundSites(random: Random, { groundHeight }: Place, { floor, stands }: Spot, fan = NEAR): Site[] {
  const sites: Site[] = [];
  while (sites.length < SITES) {
    const stand = sites.length % 2 === 0 ? stands[0] : anyOf(random, stands);
    const aside = fan.halfAngle * uniform(random, -1, 1);
    const point = stride(vec3(), stand.floor, stand.yaw + aside, uniform(random, fan.nearest, fan.furthest));
    const { x, z } = point;
    if (levelDistance(floor, point) <= fan.furthest)
      sites.push({ depth: -groundHeight(x, z), aside: Math.abs(aside), x, z });
  }
  return sites;
}

/** For so many shoals that keep to those kinds of cover or, with none, roam. */
export function chooseHomes(
  random: Random,
  place: Place,
  sites: readonly Site[],
  wants: Pick<Species, 'waterDepth' | 'cover'>,
  count: number,
): Site[] {
  const homes: Site[] = [];
  const suited = count > 0 ? bestSuited(sites, wants.waterDepth) : [];
  const cover = coverOf(place, wants.cover);
  const options = suited.map((site) => ({
    site,
    fault: wants.cover.length > 0 ? gapTo(cover, site) : ASIDE * site.aside,
  }));
  while (homes.length < count) {
    let best = sites[0];
    let bestScore = -Infinity;
    for (let i = 0; i < TRIES; i++) {
      const { site, fault } = anyOf(random, options);
      // With all the room there is, it still could not be the best.
      if (0.5 * ELBOW_ROOM - fault <= bestScore) continue;
      const score = 0.5 * roomAt(site, homes) - fault;
      if (score <= bestScore) continue;
      best = site;
      bestScore = score;
    }
    homes.push(best);
  }
  return homes;
}

function roomAt({ x, z }: Site, neighbours: readonly Site[]): number {
  return neighbours.reduce((least, other) => Math.min(least, planLength(x - other.x, z - other.z)), ELBOW_ROOM);
}

/** Those in the right depth of water or, where there is none, in the nearest to it. */
function bestSuited(sites: readonly Site[], [shallowest, deepest]: Species['waterDepth']): Site[] {
  const wrongBy = sites.map(({ depth }) => Math.max(0, shallowest - depth, depth - deepest));
  const allowed = Math.min(...wrongBy) + DEPTH_LEEWAY;
  return sites.filter((_, i) => wrongBy[i] <= allowed);
}

export function coverOf({ cover }: Place, kinds: readonly CoverKind[]): Cover[] {
  return cover.filter(({ kind }) => kinds.includes(kind));
}

/** In metres, to the nearest of it. */
export function gapTo(cover: readonly Cover[], site: Pick<Site, 'x' | 'z'>): number {
  let gap = NEAR.furthest;
  for (let i = 0; i < cover.length; i++)
    gap = Math.min(gap, planLength(cover[i].x - site.x, cover[i].z - site.z) - cover[i].radius);
  return Math.max(0, gap);
}
