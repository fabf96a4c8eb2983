/** Where a swell turns white, for the spray and the sound. */
import type { Place } from '../../content/places/place';
import { planLength } from '../../math/plan';
import { uniform, type Random } from '../../math/random';
import { TAU } from '../../math/scalar';
import { levelDistance, stride, vec3, type Vec3 } from '../../math/vec3';
import { createSounding, takeSounding, type Shallows } from './shallows';

export type SurfKind = 'rock' | 'beach' | 'open';

type Shore = Pick<Place, 'distanceInland' | 'obstacles' | 'water'>;

/** Metres from the stand: the nearest and the furthest that each kind is looked for. */
const RANGES: Record<SurfKind, [number, number]> = { rock: [5, 190], beach: [6, 90], open: [45, 420] };
/** A shore is rock if the waves feel this many metres of water at its edge. */
const STEEP_TO = 1.6;
/** Metres: how near to rock a wave bursts, how much more for each metre from the stand, and between what depths one may break on a beach. */
const BURSTS_WITHIN = 0.7;
const BURSTS_FURTHER = 0.025;
const BREAKS_BETWEEN = [0.25, 2.6] as const;
/** There is no surf where less of the swell than this arrives. */
const SHELTERED = 0.5;
const TRIES_EACH = { rock: 300, beach: 12, open: 6 };

const site = createSounding();

/** Metres along the water to the nearest cliff, wall or skerry: negative within one. A beach is none of these. */
export function distanceFromRocks(
  { distanceInland, obstacles, water }: Shore,
  shallows: Shallows,
  point: Vec3,
): number {
  const offshore = -distanceInland(point.x, point.z);
  let distance =
    takeSounding(site, shallows, point).depth > STEEP_TO + 0.2 * Math.max(offshore, 0) ? offshore : Infinity;
  for (const { shape } of obstacles) {
    if (shape.kind !== 'sphere' || Math.abs(shape.centre.y) >= shape.radius) continue;
    distance = Math.min(
      distance,
      levelDistance(shape.centre, point) - Math.sqrt(shape.radius ** 2 - shape.centre.y ** 2),
    );
  }
  for (const [x, z, radius] of water.stacks ?? [])
    distance = Math.min(distance, planLength(point.x - x, point.z - z) - radius);
  return distance;
}

/** At most `count` places of a kind round `centre`. They thin out with distance, as they would otherwise crowd to the eye. */
export function findSurfSites(
  shore: Shore,
  shallows: Shallows,
  centre: Vec3,
  kind: SurfKind,
  count: number,
  random: Random,
): Vec3[] {
  const [nearest, furthest] = RANGES[kind];
  const sites: Vec3[] = [];
  for (let tries = 0; tries < TRIES_EACH[kind] * count && sites.length < count; tries++) {
    const range = nearest + (furthest - nearest) * uniform(random) ** 1.6;
    const point = stride(vec3(), centre, uniform(random, 0, TAU), range);
    point.y = 0;
    if (kindAt(shore, shallows, point, range) === kind) sites.push(point);
  }
  return sites;
}

function kindAt(shore: Shore, shallows: Shallows, point: Vec3, range: number): SurfKind | null {
  const fromRocks = distanceFromRocks(shore, shallows, point);
  const { depth, exposure } = takeSounding(site, shallows, point);
  if (fromRocks < 0 || exposure < SHELTERED || depth < BREAKS_BETWEEN[0]) return null;
  if (fromRocks < BURSTS_WITHIN + BURSTS_FURTHER * range) return 'rock';
  if (shore.distanceInland(point.x, point.z) > 0) return null;
  return depth < BREAKS_BETWEEN[1] ? 'beach' : 'open';
}
