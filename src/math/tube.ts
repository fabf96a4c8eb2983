import { TAU } from './scalar';

/** A tube's vertices, ring after ring, in a buffer that is made once and rewritten for each new path. */
export interface Tube {
  sides: number;
  /** Position, then normal. */
  vertices: Float32Array;
  /** Triangles that join each ring to the next, anticlockwise from outside. */
  indices: Uint16Array;
  /** The cosine and sine of each side's angle. */
  circle: Float64Array;
}

export const FLOATS_PER_TUBE_VERTEX = 6;
/** Squared lengths under this give no direction. */
const TINY = 1e-20;

export function createTube(maxRings: number, sides: number): Tube {
  const indices: number[] = [];
  for (let ring = 0; ring < maxRings - 1; ring++) {
    for (let side = 0; side < sides; side++) {
      const here = ring * sides + side;
      const next = ring * sides + ((side + 1) % sides);
      indices.push(here, next, next + sides, here, next + sides, here + sides);
    }
  }
  const angles = Array.from({ length: sides }, (_, side) => (TAU * side) / sides);
  return {
    sides,
    vertices: new Float32Array(FLOATS_PER_TUBE_VERTEX * sides * maxRings),
    indices: Uint16Array.from(indices),
    circle: Float64Array.from(angles.flatMap((angle) => [Math.cos(angle), Math.sin(angle)])),
  };
}

/** How many of the tube's indices draw its first `rings` rings. */
export function tubeIndexCount(tube: Tube, rings: number): number {
  return 6 * tube.sides * Math.max(rings - 1, 0);
}

/**
 * Writes one ring round each of `count` points. The frame (tangent t, normal n, binormal b) is carried along by
 * parallel transport, so the tube does not twist, and it comes unchanged through repeated points and straight runs.
 */
export function extrudeTube(tube: Tube, points: Float64Array, radii: Float64Array, count: number): void {
  const { sides, vertices, circle } = tube;
  let tx = 0;
  let ty = 0;
  let tz = 1;
  let nx = 1;
  let ny = 0;
  let nz = 0;
  let at = 0;

  for (let ring = 0; ring < count; ring++) {
    const behind = ring > 0 ? 3 * ring - 3 : 0;
    const ahead = ring < count - 1 ? 3 * ring + 3 : 3 * ring;
    const dx = points[ahead] - points[behind];
    const dy = points[ahead + 1] - points[behind + 1];
    const dz = points[ahead + 2] - points[behind + 2];
    const squared = dx * dx + dy * dy + dz * dz;

    if (squared > TINY) {
      const inverse = 1 / Math.sqrt(squared);
      const ux = dx * inverse;
      const uy = dy * inverse;
      const uz = dz * inverse;
      // The shortest turn from t to the new tangent u takes n to n − (n·u)·(t + u) / (1 + t·u).
      // Where the path doubles straight back, n is square to u as it stands.
      const closeness = 1 + tx * ux + ty * uy + tz * uz;
      const share = closeness > 1e-8 ? (nx * ux + ny * uy + nz * uz) * (1 / closeness) : 0;
      nx -= share * (tx + ux);
      ny -= share * (ty + uy);
      nz -= share * (tz + uz);
      tx = ux;
      ty = uy;
      tz = uz;
    }
    const bx = ty * nz - tz * ny;
    const by = tz * nx - tx * nz;
    const bz = tx * ny - ty * nx;

    const x = points[3 * ring];
    const y = points[3 * ring + 1];
    const z = points[3 * ring + 2];
    const radius = radii[ring];
    for (let side = 0; side < sides; side++) {
      const cos = circle[2 * side];
      const sin = circle[2 * side + 1];
      const outX = cos * nx + sin * bx;
      const outY = cos * ny + sin * by;
      const outZ = cos * nz + sin * bz;
      vertices[at] = x + radius * outX;
      vertices[at + 1] = y + radius * outY;
      vertices[at + 2] = z + radius * outZ;
      vertices[at + 3] = outX;
      vertices[at + 4] = outY;
      vertices[at + 5] = outZ;
      at += FLOATS_PER_TUBE_VERTEX;
    }
  }
}
