import { createBlocks, type Blocks } from './block';

/**
 * A·x = b, where A is symmetric, positive definite and banded in 3×3 blocks: each point is coupled to the one before
 * it, and the first few also to the one before that.
 */
export interface BandedSystem {
  /** A(i, i) */
  diagonal: Blocks;
  /** A(i, i − 1) */
  near: Blocks;
  /** A(i, i − 2) */
  far: Blocks;
  /** b going in, x coming out. */
  vector: Float64Array;
}

export function createBandedSystem(capacity: number): BandedSystem {
  return {
    diagonal: createBlocks(capacity),
    near: createBlocks(capacity),
    far: createBlocks(capacity),
    vector: new Float64Array(3 * capacity),
  };
}

const pivot = createBlocks(1);
const nearFactor = createBlocks(1);
const farFactor = createBlocks(1);

/**
 * Solves for points `first` to `end` − 1 by block LDLᵀ, in time linear in their number, and uses up the matrix.
 * `far` is read only for points before `farEnd`.
 */
export function solveBanded(system: BandedSystem, first: number, end: number, farEnd: number): void {
  const { diagonal, near, far, vector } = system;

  // Forward: take point i out of the equations below it. Each band is left holding its factor, L = A·D⁻¹.
  for (let i = first; i < end; i++) {
    invertPivot(diagonal, i);
    if (i + 2 < farEnd) {
      eliminate(system, far, farFactor, i, i + 2);
      subtractProduct(near, i + 2, farFactor, near, i + 1);
      keepFactor(far, i + 2, farFactor);
    }
    if (i + 1 < end) {
      eliminate(system, near, nearFactor, i, i + 1);
      keepFactor(near, i + 1, nearFactor);
    }
    applyPivot(vector, i);
  }

  // Back: x(i) −= L(j, i)ᵀ·x(j).
  for (let i = end - 2; i >= first; i--) {
    substitute(vector, near, i, i + 1);
    if (i + 2 < farEnd) substitute(vector, far, i, i + 2);
  }
}

/** pivot = D⁻¹, through D's own LDLᵀ: cofactors lose too many digits when one direction is far stiffer than the rest. */
function invertPivot(diagonal: Blocks, index: number): void {
  const m = 9 * index;
  const inverse0 = 1 / diagonal[m];
  const l10 = diagonal[m + 1] * inverse0;
  const l20 = diagonal[m + 2] * inverse0;
  const inverse1 = 1 / (diagonal[m + 4] - l10 * diagonal[m + 1]);
  const reduced21 = diagonal[m + 5] - l10 * diagonal[m + 2];
  const l21 = reduced21 * inverse1;
  const inverse2 = 1 / (diagonal[m + 8] - l20 * diagonal[m + 2] - l21 * reduced21);

  // The rows of L⁻¹ are (1, 0, 0), (−l10, 1, 0) and (corner, −l21, 1).
  const corner = l10 * l21 - l20;
  pivot[0] = inverse0 + l10 * l10 * inverse1 + corner * corner * inverse2;
  pivot[1] = pivot[3] = -l10 * inverse1 - corner * l21 * inverse2;
  pivot[2] = pivot[6] = corner * inverse2;
  pivot[4] = inverse1 + l21 * l21 * inverse2;
  pivot[5] = pivot[7] = -l21 * inverse2;
  pivot[8] = inverse2;
}

/** With B = A(j, i): factor = B·D⁻¹, A(j, j) −= factor·Bᵀ and b(j) −= factor·b(i). */
function eliminate(system: BandedSystem, band: Blocks, factor: Blocks, i: number, j: number): void {
  const { vector } = system;
  for (let row = 0; row < 3; row++) {
    const b = 9 * j + 3 * row;
    const x = band[b] * pivot[0] + band[b + 1] * pivot[3] + band[b + 2] * pivot[6];
    const y = band[b] * pivot[1] + band[b + 1] * pivot[4] + band[b + 2] * pivot[7];
    const z = band[b] * pivot[2] + band[b + 1] * pivot[5] + band[b + 2] * pivot[8];
    factor[3 * row] = x;
    factor[3 * row + 1] = y;
    factor[3 * row + 2] = z;
    vector[3 * j + row] -= x * vector[3 * i] + y * vector[3 * i + 1] + z * vector[3 * i + 2];
  }
  subtractProduct(system.diagonal, j, factor, band, j);
}

/** target −= factor·Bᵀ */
function subtractProduct(target: Blocks, targetIndex: number, factor: Blocks, band: Blocks, bandIndex: number): void {
  const b = 9 * bandIndex;
  for (let row = 0; row < 9; row += 3) {
    const t = 9 * targetIndex + row;
    const x = factor[row];
    const y = factor[row + 1];
    const z = factor[row + 2];
    target[t] -= x * band[b] + y * band[b + 1] + z * band[b + 2];
    target[t + 1] -= x * band[b + 3] + y * band[b + 4] + z * band[b + 5];
    target[t + 2] -= x * band[b + 6] + y * band[b + 7] + z * band[b + 8];
  }
}

function keepFactor(band: Blocks, index: number, factor: Blocks): void {
  for (let k = 0; k < 9; k++) band[9 * index + k] = factor[k];
}

/** b(i) = D⁻¹·b(i) */
function applyPivot(vector: Float64Array, i: number): void {
  const x = vector[3 * i];
  const y = vector[3 * i + 1];
  const z = vector[3 * i + 2];
  vector[3 * i] = pivot[0] * x + pivot[1] * y + pivot[2] * z;
  vector[3 * i + 1] = pivot[3] * x + pivot[4] * y + pivot[5] * z;
  vector[3 * i + 2] = pivot[6] * x + pivot[7] * y + pivot[8] * z;
}

function substitute(vector: Float64Array, factors: Blocks, i: number, j: number): void {
  const x = vector[3 * j];
  const y = vector[3 * j + 1];
  const z = vector[3 * j + 2];
  for (let column = 0; column < 3; column++) {
    const f = 9 * j + column;
    vector[3 * i + column] -= factors[f] * x + factors[f + 3] * y + factors[f + 6] * z;
  }
}
