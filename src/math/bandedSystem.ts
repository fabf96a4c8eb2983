import { BLOCK, createBlocks, invertBlock, type Blocks } from './block';

/**
 * A·x = b, where A is symmetric, positive definite and banded in symmetric 3×3 blocks: each point is coupled to the one
 * before it, and may also be coupled, alike in every direction, to the one before that.
 */
export interface BandedSystem {
  /** D = A(i, i) */
  diagonal: Blocks;
  /** N = A(i, i − 1) */
  near: Blocks;
  /** s, where s·I = A(i, i − 2) */
  far: Float64Array;
  /** b going in, x coming out. */
  vector: Float64Array;
  /**
   * Solves for points `first` to `end` − 1 by block LDLᵀ, in time linear in their number, and uses up the diagonal.
   * The points before `first`, of which there must be two, stand still: their x is 0.
   */
  solve(first: number, end: number): void;
}

/** The steps close over the arrays, which lets the engine compile their addresses in: it is a third quicker. */
export function createBandedSystem(capacity: number): BandedSystem {
  const diagonal = createBlocks(capacity);
  const near = createBlocks(capacity);
  const far = new Float64Array(capacity + 1);
  const vector = new Float64Array(3 * capacity);
  /** L = D⁻¹·N, as nine numbers by rows. */
  const factors = new Float64Array(9 * capacity);

  function solve(first: number, end: number): void {
    far[end] = 0;
    for (let i = end - 1; i >= first; i--) {
      invertBlock(diagonal, i);
      eliminateNear(i);
      if (far[i] !== 0) eliminateFar(i);
    }
    for (let k = 0; k < 3 * first; k++) vector[k] = 0;
    for (let i = first; i < end; i++) substitute(i);
  }

  /** With P = D(i)⁻¹: L = P·N and b(i) = P·b(i); then D(i − 1) −= Nᵀ·L and b(i − 1) −= Nᵀ·b(i). */
  // prettier-ignore
  function eliminateNear(i: number): void {
    const m = BLOCK * i, f = 9 * i, v = 3 * i;
    const pxx = diagonal[m], pxy = diagonal[m + 1], pxz = diagonal[m + 2];
    const pyy = diagonal[m + 3], pyz = diagonal[m + 4], pzz = diagonal[m + 5];
    let nxx = near[m], nxy = near[m + 1], nxz = near[m + 2];
    let nyx = nxy,     nyy = near[m + 3], nyz = near[m + 4];
    let nzx = nxz,     nzy = nyz,         nzz = near[m + 5];

    // A point that reached over this one has left N −= s·Lᵀ, which is not symmetric.
    const s = far[i + 1];
    if (s !== 0) {
      nxx -= s * factors[f + 9];  nxy -= s * factors[f + 12]; nxz -= s * factors[f + 15];
      nyx -= s * factors[f + 10]; nyy -= s * factors[f + 13]; nyz -= s * factors[f + 16];
      nzx -= s * factors[f + 11]; nzy -= s * factors[f + 14]; nzz -= s * factors[f + 17];
    }

    const lxx = factors[f]     = pxx * nxx + pxy * nyx + pxz * nzx;
    const lxy = factors[f + 1] = pxx * nxy + pxy * nyy + pxz * nzy;
    const lxz = factors[f + 2] = pxx * nxz + pxy * nyz + pxz * nzz;
    const lyx = factors[f + 3] = pxy * nxx + pyy * nyx + pyz * nzx;
    const lyy = factors[f + 4] = pxy * nxy + pyy * nyy + pyz * nzy;
    const lyz = factors[f + 5] = pxy * nxz + pyy * nyz + pyz * nzz;
    const lzx = factors[f + 6] = pxz * nxx + pyz * nyx + pzz * nzx;
    const lzy = factors[f + 7] = pxz * nxy + pyz * nyy + pzz * nzy;
    const lzz = factors[f + 8] = pxz * nxz + pyz * nyz + pzz * nzz;
    diagonal[m - 6] -= nxx * lxx + nyx * lyx + nzx * lzx;
    diagonal[m - 5] -= nxx * lxy + nyx * lyy + nzx * lzy;
    diagonal[m - 4] -= nxx * lxz + nyx * lyz + nzx * lzz;
    diagonal[m - 3] -= nxy * lxy + nyy * lyy + nzy * lzy;
    diagonal[m - 2] -= nxy * lxz + nyy * lyz + nzy * lzz;
    diagonal[m - 1] -= nxz * lxz + nyz * lyz + nzz * lzz;

    const bx = vector[v], by = vector[v + 1], bz = vector[v + 2];
    const x = vector[v]     = pxx * bx + pxy * by + pxz * bz;
    const y = vector[v + 1] = pxy * bx + pyy * by + pyz * bz;
    const z = vector[v + 2] = pxz * bx + pyz * by + pzz * bz;
    vector[v - 3] -= nxx * x + nyx * y + nzx * z;
    vector[v - 2] -= nxy * x + nyy * y + nzy * z;
    vector[v - 1] -= nxz * x + nyz * y + nzz * z;
  }

  /** D(i − 2) −= s²·P and b(i − 2) −= s·b(i) */
  function eliminateFar(i: number): void {
    const s = far[i];
    for (let m = BLOCK * i; m < BLOCK * (i + 1); m++) diagonal[m - 2 * BLOCK] -= s * s * diagonal[m];
    for (let v = 3 * i; v < 3 * (i + 1); v++) vector[v - 6] -= s * vector[v];
  }

  /** x(i) = b(i) − L·x(i − 1) − s·P·x(i − 2) */
  // prettier-ignore
  function substitute(i: number): void {
    const m = BLOCK * i, f = 9 * i, v = 3 * i;
    const x = vector[v - 3], y = vector[v - 2], z = vector[v - 1];
    vector[v]     -= factors[f]     * x + factors[f + 1] * y + factors[f + 2] * z;
    vector[v + 1] -= factors[f + 3] * x + factors[f + 4] * y + factors[f + 5] * z;
    vector[v + 2] -= factors[f + 6] * x + factors[f + 7] * y + factors[f + 8] * z;

    const s = far[i];
    if (s === 0) return;
    const sx = s * vector[v - 6], sy = s * vector[v - 5], sz = s * vector[v - 4];
    vector[v]     -= diagonal[m]     * sx + diagonal[m + 1] * sy + diagonal[m + 2] * sz;
    vector[v + 1] -= diagonal[m + 1] * sx + diagonal[m + 3] * sy + diagonal[m + 4] * sz;
    vector[v + 2] -= diagonal[m + 2] * sx + diagonal[m + 4] * sy + diagonal[m + 5] * sz;
  }

  return { diagonal, near, far, vector, solve };
}
