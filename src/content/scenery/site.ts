import { sphere, type Box } from '../../math/collision/shapes';
import { blend, withAlpha, type Colour } from '../../math/mesh/colour';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { planLength } from '../../math/plan';
import { toLocal } from '../../math/pose';
import { createRandom, type Random } from '../../math/random';
import { set, vec3, type Vec3 } from '../../math/vec3';
import { shapesOf } from '../places/obstacles';
import type { Place } from '../places/place';
import type { Stand } from '../places/spot';
import type { Layer } from './layers';
import { OCCLUDED } from './palette';

/** What the ground of a place is given over to. Each is a share from 0 to 1 at (x, z). */
export interface LandUse {
  woodedness(x: number, z: number): number;
  /** Bare rock. */
  stoniness(x: number, z: number): number;
  /** Under something that has been built. */
  sheltered(x: number, z: number): number;
  trodden(x: number, z: number): number;
  /** Lit by windows after dark. */
  lamplit(x: number, z: number): number;
}

/** A place under construction, as seen from one stand: what is near it is built in more detail. */
export interface Site extends Record<Layer, MeshBuilder> {
  place: Place;
  landUse: LandUse;
  stand: Stand;
  /** The decks and ledges of the place. */
  floors: readonly Box[];
  random: Random;
}

/** No eye strays further than this from the stand, in metres, and nor does its image in the water. */
const ROAMING_RADIUS = 6;
/** Metres. */
const FLOOR_MARGIN = 0.3;

export function createSite(place: Place, landUse: LandUse, stand: Stand): Site {
  const eyes = sphere(stand.floor, ROAMING_RADIUS);
  return {
    place,
    landUse,
    stand,
    floors: [...shapesOf('deck', place.obstacles), ...shapesOf('ledge', place.obstacles)],
    random: createRandom(5),
    foreground: new MeshBuilder(8_000, eyes),
    lilies: new MeshBuilder(4_000),
    blades: new MeshBuilder(18_000),
    trees: new MeshBuilder(32_000, eyes),
    ground: new MeshBuilder(32_000, eyes),
  };
}

/** What is built next then depends only on where it is, and so looks the same from every stand. */
export function reseed({ random }: Site, { x, z }: { x: number; z: number }): void {
  random.counter = Math.imul(Math.round(100 * x), 0x27d4eb2f) ^ Math.imul(Math.round(100 * z), 0x165667b1);
}

/** Whether a stone or a plant may be put here. */
export function isVacant(site: Site, x: number, z: number): boolean {
  return site.landUse.trodden(x, z) === 0 && site.landUse.sheltered(x, z) === 0 && !isFloored(site, x, z);
}

const local = vec3();

/** Whether it would come up through a deck or a ledge. */
export function isFloored({ floors }: Site, x: number, z: number): boolean {
  return floors.some(({ centre, rotation, halfSize }) => {
    if (Math.abs(x - centre.x) + Math.abs(z - centre.z) > 2 * (halfSize.x + halfSize.z)) return false;
    toLocal(local, { position: centre, rotation }, set(local, x, 0, z));
    return Math.abs(local.x) < halfSize.x + FLOOR_MARGIN && Math.abs(local.z) < halfSize.z + FLOOR_MARGIN;
  });
}

/** Metres from the stand, over the level. */
export function rangeOf({ stand }: Site, { x, z }: { x: number; z: number }): number {
  return planLength(x - stand.floor.x, z - stand.floor.z);
}

export function onGround({ groundHeight }: Place, x: number, z: number): Vec3 {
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
