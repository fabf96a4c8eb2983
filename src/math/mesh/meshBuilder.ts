import type { Sphere } from '../collision/shapes';
import { toWorld, type Pose } from '../pose';
import { rotate } from '../quat';
import { createRandom, uniform } from '../random';
import { copy, cross, dot, length, scale, store, subtract, vec3, type Vec3 } from '../vec3';
import type { Colour } from './colour';

/** One colour, or a colour for each corner from its position and its face's normal, both as they were given. */
export type Paint = Colour | ((point: Vec3, normal: Vec3) => Colour);

/** Unindexed triangles, anticlockwise from outside: three numbers a corner, and four for its colour. */
export interface MeshData {
  positions: Float32Array;
  normals: Float32Array;
  colours: Float32Array;
}

const normal = vec3();
const edge = vec3();
const placed = vec3();
const placedNormal = vec3();

/** Collects flat-shaded, vertex-coloured triangles. */
export class MeshBuilder {
  /** Each face is lighter or darker at random, by up to this share. */
  mottle = 0;

  private data: MeshData;
  private corners = 0;
  private frame: Pose | null = null;
  private readonly random = createRandom(1);

  /**
   * There is room for `triangles` before it has to grow. If every eye will be within `seenFrom`, faces that turn their
   * backs on all of it are left out: about half of a distant thing's.
   */
  constructor(
    triangles = 256,
    private readonly seenFrom?: Sphere,
  ) {
    this.data = allocate(3 * triangles);
  }

  /** Whatever `build` adds is given in `frame`. Frames do not nest. */
  inFrame(frame: Pose, build: () => void): void {
    this.frame = frame;
    build();
    this.frame = null;
  }

  /** Anticlockwise from outside. One with no area is left out. */
  triangle(a: Vec3, b: Vec3, c: Vec3, paint: Paint): void {
    const twiceArea = length(cross(normal, subtract(normal, b, a), subtract(edge, c, a)));
    if (twiceArea === 0) return;
    scale(normal, normal, 1 / twiceArea);
    if (this.frame) rotate(placedNormal, this.frame.rotation, normal);
    else copy(placedNormal, normal);
    if (this.seenFrom && dot(placedNormal, subtract(edge, this.place(a), this.seenFrom.centre)) > this.seenFrom.radius)
      return;
    if (3 * (this.corners + 3) > this.data.positions.length) this.grow();
    const tone = 1 + uniform(this.random, -this.mottle, this.mottle);
    this.corner(a, paint, tone);
    this.corner(b, paint, tone);
    this.corner(c, paint, tone);
  }

  /** A fan from the first point. */
  polygon(points: readonly Vec3[], paint: Paint): void {
    for (let i = 2; i < points.length; i++) this.triangle(points[0], points[i - 1], points[i], paint);
  }

  /** A fan from `apex` to a closed ring that runs anticlockwise as seen from it. */
  cone(ring: readonly Vec3[], apex: Vec3, paint: Paint): void {
    for (let i = 0; i < ring.length; i++) this.triangle(ring[i], ring[(i + 1) % ring.length], apex, paint);
  }

  /** A skin over closed rings of equal count, each anticlockwise as seen from the next. The ends stay open. */
  loft(rings: readonly (readonly Vec3[])[], paint: Paint): void {
    for (let row = 1; row < rings.length; row++) {
      const from = rings[row - 1];
      const to = rings[row];
      for (let i = 0; i < from.length; i++) {
        const next = (i + 1) % from.length;
        this.triangle(from[i], from[next], to[next], paint);
        this.triangle(from[i], to[next], to[i], paint);
      }
    }
  }

  /** A loft with both ends closed. */
  solid(rings: readonly (readonly Vec3[])[], paint: Paint): void {
    this.polygon(rings[0].toReversed(), paint);
    this.loft(rings, paint);
    this.polygon(rings[rings.length - 1], paint);
  }

  build(): MeshData {
    const { positions, normals, colours } = this.data;
    return {
      positions: positions.subarray(0, 3 * this.corners),
      normals: normals.subarray(0, 3 * this.corners),
      colours: colours.subarray(0, 4 * this.corners),
    };
  }

  private place(point: Vec3): Vec3 {
    return this.frame ? toWorld(placed, this.frame, point) : point;
  }

  private corner(point: Vec3, paint: Paint, tone: number): void {
    const { positions, normals, colours } = this.data;
    const { r, g, b, a } = typeof paint === 'function' ? paint(point, normal) : paint;
    const index = this.corners++;
    store(positions, index, this.place(point));
    store(normals, index, placedNormal);
    colours[4 * index] = r * tone;
    colours[4 * index + 1] = g * tone;
    colours[4 * index + 2] = b * tone;
    colours[4 * index + 3] = a;
  }

  private grow(): void {
    const larger = allocate(2 * this.corners);
    larger.positions.set(this.data.positions);
    larger.normals.set(this.data.normals);
    larger.colours.set(this.data.colours);
    this.data = larger;
  }
}

function allocate(corners: number): MeshData {
  return {
    positions: new Float32Array(3 * corners),
    normals: new Float32Array(3 * corners),
    colours: new Float32Array(4 * corners),
  };
}

/** One after another. */
export function joinFloats(parts: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}
