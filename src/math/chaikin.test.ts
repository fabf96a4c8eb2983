import { describe, expect, it } from 'vitest';
import { chaikin } from './chaikin';

function smoothed(corners: number[][], rounds: number) {
  const points = new Float64Array((3 * corners.length) << rounds);
  points.set(corners.flat());
  return Array.from({ length: chaikin(points, corners.length, rounds) }, (_, i) => [
    ...points.subarray(3 * i, 3 * i + 3),
  ]);
}

const RIGHT_ANGLE = [
  [-1, 0, 0],
  [0, 0, 0],
  [0, 1, 0],
];

// The figures are those of subdivision checked against SciPy's BSpline.
describe('Chaikin', () => {
  it('cuts at a quarter and three quarters, and keeps the ends', () => {
    expect(smoothed(RIGHT_ANGLE, 1)).toEqual([
      [-1, 0, 0],
      [-0.75, 0, 0],
      [-0.25, 0, 0],
      [0, 0.25, 0],
      [0, 0.75, 0],
      [0, 1, 0],
    ]);
  });

  it('makes 64, 128, 256 and 512 points of 64', () => {
    const line = Array.from({ length: 64 }, (_, i) => [i, i * i, 1]);
    expect([0, 1, 2, 3].map((rounds) => smoothed(line, rounds).length)).toEqual([64, 128, 256, 512]);
  });

  it('misses a right angle by 0.17678 of a link', () => {
    expect(Math.min(...smoothed(RIGHT_ANGLE, 10).map((point) => Math.hypot(...point)))).toBeCloseTo(0.17678, 5);
  });

  it('tends to the quadratic B-spline, whose weights at a corner are ⅛, ¾, ⅛', () => {
    // Corners one apart along x, so that x is the spline's parameter. The middle one alone is raised.
    const points = smoothed(
      [-3, -2, -1, 0, 1, 2, 3].map((x) => [x, 0, x === 0 ? 1 : 0]),
      10,
    );
    const basis = (t: number) => (t < 0.5 ? 0.75 - t * t : Math.max(1.5 - t, 0) ** 2 / 2);
    expect([basis(1), basis(0)]).toEqual([0.125, 0.75]);
    expect(Math.max(...points.map(([x, , z]) => Math.abs(z - basis(Math.abs(x)))))).toBeLessThan(8.9e-7);
  });

  it('leaves a lone point alone', () => {
    expect(smoothed([[1, 2, 3]], 2)).toEqual([[1, 2, 3]]);
  });
});
