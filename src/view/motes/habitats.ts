import type { Cover } from '../../content/places/cover';
import type { Place } from '../../content/places/place';
import { patches } from '../../content/scenery/noise';
import { blend, brighten, colour } from '../../math/mesh/colour';
import { createRandom, uniform, type Random } from '../../math/random';
import { smoothstep, TAU } from '../../math/scalar';
import { levelDistance, vec3, type Vec3 } from '../../math/vec3';
import type { Mote } from './sowing';

export const MOST_SPRIGS = 5700;
/** Duckweed further than this from the player, in metres, would not be made out. */
const WEED_RANGE = 22;
/** It spreads this far beyond the lilies and reeds that shelter it, in metres. */
const WEED_SPREAD = 1.5;
/** The radius of a sprig: in metres close by, and in radians further off, where fewer and larger ones do as well. */
const SPRIG_RADIUS = 0.04;
const SPRIG_ANGLE = 0.009;
/** Sprigs to each square of their own radius, in the heart of a raft. */
const RAFT_DENSITY = 0.8;
const WEED_COLOURS = [colour(0x62993c), colour(0xa9c862)] as const;

const FIREFLY_RANGE = 32;
const FIREFLY_COLOURS = [colour(0xb8ff3c), colour(0xffd848)] as const;
/** Metres. */
const HALO_RADIUS = 0.07;

/** Rafts of duckweed among the lilies and reeds around a point, shuffled so that any first part is an even sample. */
export function sowDuckweed(place: Place, around: Vec3, most: number): Mote[] {
  const random = createRandom(11);
  const motes: Mote[] = [];
  for (const patch of liliesAndReeds(place)) {
    const centre = vec3(patch.x, 0, patch.z);
    const range = levelDistance(centre, around);
    if (range > WEED_RANGE) continue;
    const reach = patch.radius + WEED_SPREAD;
    const tries = RAFT_DENSITY * Math.PI * (reach / sprigRadius(range)) ** 2;
    for (let i = 0; i < tries; i++) {
      const home = scatterAround(centre, reach * Math.sqrt(uniform(random)), random);
      const thickness = raftThickness(home, levelDistance(home, centre) / reach);
      if (uniform(random) > thickness || place.groundHeight(home.x, home.z) > -0.08) continue;
      const green = blend(...WEED_COLOURS, 0.5 + 0.25 * patches(home.x, home.z, 0.4) + uniform(random, -0.25, 0.25));
      const radius = sprigRadius(levelDistance(home, around)) * uniform(random, 0.8, 1.2);
      motes.push({ home, colour: brighten(green, uniform(random, 0.92, 1.08)), radius });
    }
  }
  const keyed = motes.map((mote) => ({ mote, key: uniform(random) }));
  return keyed
    .sort((a, b) => a.key - b.key)
    .slice(0, most)
    .map(({ mote }) => mote);
}

function liliesAndReeds({ cover }: Place): Cover[] {
  return cover.filter(({ kind }) => kind === 'lilies' || kind === 'reeds');
}

function sprigRadius(range: number): number {
  return Math.max(SPRIG_RADIUS, SPRIG_ANGLE * range);
}

/** From 0 to 1. The wind drives weed into winding rafts, with a few strays between, and none at a patch's rim. */
function raftThickness({ x, z }: Vec3, outward: number): number {
  const drift = patches(x, z, 1.5) + 0.35 * patches(x, z, 0.45) - 1.3 * smoothstep(0.7, 1, outward);
  return smoothstep(0.18, 0.53, drift) + 0.012 * (1 - outward);
}

/** Fireflies keep low along the shore and over the reeds, and a few come out to the player. */
export function sowFireflies(place: Place, around: Vec3, count: number): Mote[] {
  const random = createRandom(12);
  const motes: Mote[] = [];
  while (motes.length < count) {
    const home = scatterAround(around, uniform(random, 1.2, FIREFLY_RANGE), random);
    if (uniform(random) > fireflyLiking(place, home, around)) continue;
    home.y = Math.max(place.groundHeight(home.x, home.z), 0) + 0.45 + 1.8 * uniform(random) ** 2;
    motes.push({ home, colour: blend(...FIREFLY_COLOURS, uniform(random)), radius: HALO_RADIUS });
  }
  return motes;
}

/** From 0 to 1. */
function fireflyLiking(place: Place, home: Vec3, player: Vec3): number {
  if (liliesAndReeds(place).some(({ x, z, radius }) => Math.hypot(x - home.x, z - home.z) < radius + 1)) return 1;
  const onShore = smoothstep(6, 1, Math.abs(place.distanceInland(home.x, home.z)));
  return 0.3 * onShore + 0.2 * smoothstep(9, 2, levelDistance(home, player)) + 0.01;
}

/** On the water's level, at that distance in some direction. */
function scatterAround(centre: Vec3, distance: number, random: Random): Vec3 {
  const bearing = uniform(random, 0, TAU);
  return vec3(centre.x + distance * Math.cos(bearing), 0, centre.z + distance * Math.sin(bearing));
}
