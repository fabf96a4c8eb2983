import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBandedSystem } from './bandedSystem';
import { createRandom, uniform } from './random';

const HELD = 2;
/** The row and column of each number of a block. */
// prettier-ignore
const ENTRIES = [[0, 0], [0, 1], [0, 2], [1, 1], [1, 2], [2, 2]];

/** A random banded system in both forms. A heavy diagonal makes it positive definite. */
function randomSystem(seed, count, farEnd) {
  const random = createRandom(seed);
  const system = createBandedSystem(count);
  const dense = Array.from({ length: 3 * count }, () => new Float64Array(3 * count));
  const couple = (i, j, [a, b], value) => {
    dense[3 * i + a][3 * j + b] = dense[3 * i + b][3 * j + a] = value;
    dense[3 * j + a][3 * i + b] = dense[3 * j + b][3 * i + a] = value;
    return value;
  };
  for (let i = HELD; i < count; i++) {
    if (i < farEnd) system.far[i] = uniform(random, -1, 1);
    ENTRIES.forEach((entry, k) => {
      const isDiagonal = entry[0] === entry[1];
      system.diagonal[6 * i + k] = couple(i, i, entry, uniform(random, -1, 1) + (isDiagonal ? 16 : 0));
      system.near[6 * i + k] = couple(i, i - 1, entry, uniform(random, -1, 1));
      if (isDiagonal) couple(i, i - 2, entry, system.far[i]);
    });
  }
  return { system, dense, answer: Array.from(dense, (_, row) => (row < 3 * HELD ? 0 : uniform(random, -1, 1))) };
}

test('the banded solve recovers the x from which a dense product made b', () => {
  const sizes = fc.integer({ min: HELD + 1, max: 22 }).chain((count) => fc.tuple(fc.constant(count), fc.nat(count)));
  fc.assert(
    fc.property(fc.integer(), sizes, (seed, [count, farEnd]) => {
      const { system, dense, answer } = randomSystem(seed, count, farEnd);
      system.vector.set(dense.map((row) => row.reduce((sum, entry, column) => sum + entry * answer[column], 0)));
      system.solve(HELD, count);
      answer.forEach((value, i) => expect(system.vector[i]).toBeCloseTo(value, 12));
    }),
    { seed: 1 },
  );
});
