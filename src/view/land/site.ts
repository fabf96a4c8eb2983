import { sphere } from '../../math/collision/shapes';
import { blend, withAlpha, type Colour } from '../../math/mesh/colour';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { createRandom, type Random } from '../../math/random';
import { vec3, type Vec3 } from '../../math/vec3';
import { groundHeight } from '../../sim/lake/bed';
import { span } from '../../sim/lake/plan';
import type { Spot } from '../../sim/lake/spots';
import { OCCLUDED } from './palette';

/**
 * The scenery is these five meshes, and a colour's alpha means something different in each:
 *
 * - `ground`: up to 0.4, how much lamplight falls on it; above that, it is a lamp
 * - `foreground`: above 0, the seed of a wood grain
 * - `trees` and `blades`: how far a strong wind bends it, in metres
 * - `lilies`: nothing
 */
export const LAYERS = ['foreground', 'lilies', 'blades', 'trees', 'ground'] as const;
export type Layer = (typeof LAYERS)[number];

/** The lake under construction, as seen from one spot: what is near it is built in more detail. */
export interface Site extends Record<Layer, MeshBuilder> {
  spot: Spot;
  random: Random;
}

export const LAKE_MIDDLE: Readonly<Vec3> = vec3(0, 0, -70);

/** Radians. Things set this far apart round a centre never line up. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** No eye strays further than this from the spot, in metres, and nor does its image in the water. */
const ROAMING_RADIUS = 6;

export function createSite(spot: Spot): Site {
  const eyes = sphere(spot.floor, ROAMING_RADIUS);
  return {
    spot,
    random: createRandom(5),
    foreground: new MeshBuilder(8_000, eyes),
    lilies: new MeshBuilder(4_000),
    blades: new MeshBuilder(18_000),
    trees: new MeshBuilder(32_000, eyes),
    ground: new MeshBuilder(32_000, eyes),
  };
}

/** Metres from the spot, over the level. */
export function rangeOf({ spot }: Site, { x, z }: { x: number; z: number }): number {
  return span(x - spot.floor.x, z - spot.floor.z);
}

export function onGround(x: number, z: number): Vec3 {
  return vec3(x, groundHeight(x, z), z);
}

export function above({ x, y, z }: Vec3, height: number): Vec3 {
  return vec3(x, y + height, z);
}

/** The point that lies `out` metres along a bearing, which runs from +Z toward +X, and `up` metres higher. */
export function outFrom({ x, y, z }: Vec3, bearing: number, out: number, up = 0): Vec3 {
  return vec3(x + out * Math.sin(bearing), y + up, z + out * Math.cos(bearing));
}

/** A colour where this share of the sky is hidden. */
export function occlude(colour: Colour, share: number): Colour {
  return blend(colour, withAlpha(OCCLUDED, colour.a), share);
}
