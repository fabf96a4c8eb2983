import { set, vec3, type Vec3 } from './vec3';

/** 3×3 matrices, stored by rows in flat arrays and addressed by their number in the array. */
export type Blocks = Float64Array;

export function createBlocks(count: number): Blocks {
  return new Float64Array(9 * count);
}

/** M += s·I */
export function addIdentity(blocks: Blocks, index: number, s: number): void {
  const m = 9 * index;
  blocks[m] += s;
  blocks[m + 4] += s;
  blocks[m + 8] += s;
}

/**
 * The matrix across·I + (along − across)·n·nᵀ: one coefficient along the unit vector n, and another across it.
 *
 * Hot loops hand numbers on in records like this one, because a fraction that is passed to or returned from a function
 * is boxed on the heap whenever the engine has not inlined that function.
 */
export interface Axial {
  axis: Vec3;
  along: number;
  across: number;
}

export function axial(): Axial {
  return { axis: vec3(), along: 0, across: 0 };
}

/** M += sign·A */
export function addAxial(blocks: Blocks, index: number, matrix: Axial, sign: 1 | -1): void {
  const m = 9 * index;
  const n = matrix.axis;
  const across = sign * matrix.across;
  const extra = sign * matrix.along - across;
  const xy = extra * n.x * n.y;
  const xz = extra * n.x * n.z;
  const yz = extra * n.y * n.z;
  blocks[m] += across + extra * n.x * n.x;
  blocks[m + 1] += xy;
  blocks[m + 2] += xz;
  blocks[m + 3] += xy;
  blocks[m + 4] += across + extra * n.y * n.y;
  blocks[m + 5] += yz;
  blocks[m + 6] += xz;
  blocks[m + 7] += yz;
  blocks[m + 8] += across + extra * n.z * n.z;
}

/** M·v */
export function apply(out: Vec3, blocks: Blocks, index: number, v: Vec3): Vec3 {
  const m = 9 * index;
  return set(
    out,
    blocks[m] * v.x + blocks[m + 1] * v.y + blocks[m + 2] * v.z,
    blocks[m + 3] * v.x + blocks[m + 4] * v.y + blocks[m + 5] * v.z,
    blocks[m + 6] * v.x + blocks[m + 7] * v.y + blocks[m + 8] * v.z,
  );
}
