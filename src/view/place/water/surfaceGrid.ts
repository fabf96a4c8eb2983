import type { Place } from '../../../content/places/place';
import { zipRings } from '../../../math/mesh/zipRings';
import { clamp, ramp, TAU } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import { shallowsOf, type Shallows } from '../../../sim/water/shallows';
import { distanceFromRocks } from '../../../sim/water/surfSites';

interface Lists {
  /** x, the metres from this vertex to its neighbours, and z. */
  grid: number[];
  /** The ground's height under each vertex, and its slope along x and z. */
  bed: number[];
  indices: number[];
}

/** The water's mesh at rest, laid out as the water's graph reads it. */
export interface SurfaceGrid {
  grid: Float32Array;
  bed: Float32Array;
  /** A sea has two numbers for each vertex. The first is how much the waves wash against something there, from 0 to 1. */
  wash: Float32Array | null;
  indices: Uint32Array;
}

/** In metres. */
interface GridLayout {
  /** The spacing at 1 m. */
  finest: number;
  /** As far as a cast goes. Beyond it, the spacing grows by `coarsening` a metre. */
  castRange: number;
  coarsening: number;
  /** As far as water is drawn. */
  range: number;
  /** Ground this far above still water is out of reach of any wave. */
  dryHeight: number;
}

const INLAND: GridLayout = { finest: 0.14, castRange: 45, coarsening: 0.075, range: 260, dryHeight: 0.5 };
/** It is as true as a lake out to a ledger's cast, and goes on to just within the sky. */
const OPEN_SEA: GridLayout = { finest: 0.17, castRange: 84, coarsening: 0.09, range: 3300, dryHeight: 0.7 };
/** Metres from a rock or a wall within which a sea is white. */
const WASH = 4.5;
/** Metres. */
const SLOPE_STEP = 0.25;

/**
 * A chord's error goes with the square of its length, so a spacing that grows as √r is equally true to the eye at
 * every distance.
 */
function spacingAt({ finest, castRange, coarsening }: GridLayout, radius: number): number {
  return finest * Math.sqrt(clamp(radius, 1, castRange)) + coarsening * Math.max(radius - castRange, 0);
}

/** Rings of vertices about a stand, with no triangles over dry land. The farthest come first, to blend in order. */
export function buildSurfaceGrid(place: Place, centre: Vec3): SurfaceGrid {
  const shallows = shallowsOf(place);
  const layout = shallows ? OPEN_SEA : INLAND;
  const lists: Lists = { grid: [], bed: [], indices: [] };
  const rings: number[][] = [];
  for (let radius = 0; radius < layout.range; radius += spacingAt(layout, radius))
    rings.push(addRing(lists, place, centre, radius, spacingAt(layout, radius)));
  for (let i = rings.length - 1; i > 0; i--) stitch(lists, rings[i - 1], rings[i], layout);
  return {
    grid: new Float32Array(lists.grid),
    bed: new Float32Array(lists.bed),
    wash: shallows && findWash(place, shallows, lists.grid),
    indices: new Uint32Array(lists.indices),
  };
}

function findWash(place: Place, shallows: Shallows, grid: readonly number[]): Float32Array {
  const wash = new Float32Array((2 * grid.length) / 3);
  for (let i = 0; 3 * i < grid.length; i++)
    wash[2 * i] = ramp(WASH, 0.5, distanceFromRocks(place, shallows, vec3(grid[3 * i], 0, grid[3 * i + 2])));
  return wash;
}

/** Returns the numbers of its vertices. */
function addRing(
  { grid, bed }: Lists,
  { groundHeight }: Place,
  centre: Vec3,
  radius: number,
  spacing: number,
): number[] {
  const count = Math.max(1, Math.round((TAU * radius) / spacing));
  const ring: number[] = [];
  for (let i = 0; i < count; i++) {
    const x = centre.x + radius * Math.cos((TAU * i) / count);
    const z = centre.z + radius * Math.sin((TAU * i) / count);
    const height = groundHeight(x, z);
    ring.push(grid.length / 3);
    grid.push(x, spacing, z);
    bed.push(
      height,
      (groundHeight(x + SLOPE_STEP, z) - height) / SLOPE_STEP,
      (groundHeight(x, z + SLOPE_STEP) - height) / SLOPE_STEP,
    );
  }
  return ring;
}

function stitch({ bed, indices }: Lists, inner: number[], outer: number[], { dryHeight }: GridLayout): void {
  zipRings(inner, outer, (a, b, c) => {
    if (a !== c && Math.min(bed[3 * a], bed[3 * b], bed[3 * c]) < dryHeight) indices.push(a, b, c);
  });
}
