/** Measures the water that runs up a beach and back. */
import type { Terrain } from '../src/content/places/place';
import { addScaled, dot, normalize, set, vec3, type Vec3 } from '../src/math/vec3';
import { createSurface, sampleSurface, surfaceHeight, type Wave } from '../src/sim/water/waves';

export interface Swash {
  /** Metres from the still waterline up the sand to the water's edge: negative when it has drawn back. */
  reach: number;
  /** Metres of water over the point itself: 0 where it is dry. */
  depth: number;
  /** In m/s up the beach, and negative in the backwash: at the point or, if that is dry, at the edge. */
  speed: number;
  /** The level direction straight up the beach. */
  uphill: Vec3;
}

type Ground = Pick<Terrain, 'ground'>;

/** Metres: how far from the still waterline the edge is looked for, and by what steps. */
const SEARCH = 6;
const STEP = 0.25;
/** The slope is taken over this many metres to each side, so that a level berm still has one. */
const BASELINE = 4;

const at = vec3();
const start = vec3();
const surface = createSurface();

export function createSwash(): Swash {
  return { reach: 0, depth: 0, speed: 0, uphill: vec3(0, 0, 1) };
}

/** On the line straight up the beach through a point that is within some ten metres of the waterline. */
export function sampleSwash(out: Swash, waves: readonly Wave[], terrain: Ground, point: Vec3): Swash {
  const uphill = findUphill(out.uphill, terrain, point);
  findWaterline(terrain, point, uphill);

  let reach = -SEARCH;
  let wetter = depthAt(waves, terrain, addScaled(at, start, uphill, reach));
  while (wetter > 0 && reach < SEARCH) {
    const next = depthAt(waves, terrain, addScaled(at, start, uphill, reach + STEP));
    reach += next > 0 ? STEP : (STEP * wetter) / (wetter - next);
    wetter = next;
  }
  out.reach = reach;
  out.depth = Math.max(0, depthAt(waves, terrain, point));
  const where = out.depth > 0 ? point : addScaled(at, start, uphill, reach - STEP);
  out.speed = dot(sampleSurface(surface, waves, where).velocity, uphill);
  return out;
}

function depthAt(waves: readonly Wave[], terrain: Ground, point: Vec3): number {
  return surfaceHeight(waves, point.x, point.z) - terrain.ground(point);
}

function findUphill(out: Vec3, terrain: Ground, { x, z }: Vec3): Vec3 {
  const east = terrain.ground(set(at, x + BASELINE, 0, z)) - terrain.ground(set(at, x - BASELINE, 0, z));
  const south = terrain.ground(set(at, x, 0, z + BASELINE)) - terrain.ground(set(at, x, 0, z - BASELINE));
  return normalize(out, set(out, east, 0, south));
}

/** Leaves it in `start`, by bisection. */
function findWaterline(terrain: Ground, point: Vec3, uphill: Vec3): void {
  set(start, point.x, 0, point.z);
  for (let step = 8; step > 0.005; step /= 2) addScaled(start, start, uphill, terrain.ground(start) > 0 ? -step : step);
}
