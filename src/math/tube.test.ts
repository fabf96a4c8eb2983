import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TAU } from './scalar';
import { createTube, extrudeTube, tubeIndexCount } from './tube';
import { cross, distance, dot, length, load, subtract, vec3 } from './vec3';

const SIDES = 3;
const RADIUS = 0.1;

function extruded(path: number[][]) {
  const tube = createTube(path.length, SIDES);
  extrudeTube(tube, Float64Array.from(path.flat()), new Float64Array(path.length).fill(RADIUS), path.length);
  const position = (vertex: number) => load(vec3(), tube.vertices, 2 * vertex);
  const normal = (vertex: number) => load(vec3(), tube.vertices, 2 * vertex + 1);
  return { tube, position, normal };
}

describe('a tube', () => {
  it('keeps its radius along any path, through repeated points and reversals', () => {
    const corner = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(corner, { minLength: 2, maxLength: 40 }), (path) => {
        const { position, normal } = extruded(path);
        for (let vertex = 0; vertex < SIDES * path.length; vertex++) {
          expect(distance(position(vertex), vec3(...path[Math.floor(vertex / SIDES)]))).toBeCloseTo(RADIUS, 5);
          expect(length(normal(vertex))).toBeCloseTo(1, 5);
        }
      }),
      { seed: 1 },
    );
  });

  it('does not twist: on a helix it falls behind the Frenet frame by the torsion times the length', () => {
    const [radius, rise, rings] = [2, 0.5, 400];
    const { normal } = extruded(
      Array.from({ length: rings + 3 }, (_, i) => (TAU * (i - 1)) / rings).map((t) => [
        radius * Math.cos(t),
        radius * Math.sin(t),
        rise * t,
      ]),
    );
    // One whole turn brings the Frenet frame back, so the angle between these two is τ·s = 2π·c / √(r² + c²).
    const turned = dot(normal(SIDES), normal(SIDES * (rings + 1)));
    expect(turned).toBeCloseTo(Math.cos((TAU * rise) / Math.hypot(radius, rise)), 3);
  });

  it('has every triangle facing out', () => {
    const { tube, position, normal } = extruded([
      [0, 0, 0],
      [1, 0.2, 0],
      [2, 0, 0.3],
    ]);
    expect(tubeIndexCount(tube, 3)).toBe(tube.indices.length);
    for (let i = 0; i < tube.indices.length; i += 3) {
      const [a, b, c] = Array.from(tube.indices.subarray(i, i + 3), position);
      const face = cross(vec3(), subtract(vec3(), b, a), subtract(vec3(), c, a));
      expect(dot(face, normal(tube.indices[i]))).toBeGreaterThan(0);
    }
  });
});
