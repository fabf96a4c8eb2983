import type { Place } from '../../../content/places/place';
import { zipRings } from '../../../math/mesh/zipRings';
import { clamp, TAU } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';

/** The water's mesh at rest, laid out as the water's graph reads it. */
export interface SurfaceGrid {
  /** x, the metres from this vertex to its neighbours, and z. */
  grid: number[];
  /** The ground's height under each vertex, and its slope along x and z. */
  bed: number[];
  /** Two numbers for each vertex, of which the first is what `washAt` gives. */
  wash: number[];
  indices: number[];
}

/** In metres. */
export interface GridLayout {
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

interface GridDesign {
  layout?: GridLayout;
  washAt?: (point: Vec3) => number;
}

const INLAND: GridLayout = { finest: 0.14, castRange: 45, coarsening: 0.075, range: 260, dryHeight: 0.5 };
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
export function buildSurfaceGrid(
  place: Place,
  centre: Vec3,
  { layout = INLAND, washAt }: GridDesign = {},
): SurfaceGrid {
  const surface: SurfaceGrid = { grid: [], bed: [], wash: [], indices: [] };
  const rings: number[][] = [];
  for (let radius = 0; radius < layout.range; radius += spacingAt(layout, radius))
    rings.push(addRing(surface, place, centre, radius, spacingAt(layout, radius)));
  for (let i = rings.length - 1; i > 0; i--) stitch(surface, rings[i - 1], rings[i], layout);
  const { grid, wash } = surface;
  if (washAt) for (let at = 0; at < grid.length; at += 3) wash.push(washAt(vec3(grid[at], 0, grid[at + 2])), 0);
  return surface;
}

/** Returns the numbers of its vertices. */
function addRing(
  { grid, bed }: SurfaceGrid,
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

function stitch({ bed, indices }: SurfaceGrid, inner: number[], outer: number[], { dryHeight }: GridLayout): void {
  zipRings(inner, outer, (a, b, c) => {
    if (a !== c && Math.min(bed[3 * a], bed[3 * b], bed[3 * c]) < dryHeight) indices.push(a, b, c);
  });
}
