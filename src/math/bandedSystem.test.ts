import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBandedSystem, solveBanded } from './bandedSystem';
import { createRandom, uniform } from './random';

/** A random banded system in both forms. A heavy diagonal makes it positive definite. */
function randomSystem(seed, count, farEnd) {
  const random = createRandom(seed);
  const system = createBandedSystem(count);
  const dense = Array.from({ length: 3 * count }, () => new Float64Array(3 * count));
  [system.diagonal, system.near, system.far].forEach((band, back) => {
    for (let i = back; i < (back === 2 ? farEnd : count); i++) {
      for (let entry = 0; entry < 9; entry++) {
        const row = 3 * i + Math.floor(entry / 3);
        const column = 3 * (i - back) + (entry % 3);
        const value = column > row ? uniform(random, -1, 1) : dense[column][row] || uniform(random, -1, 1);
        band[9 * i + entry] = dense[row][column] = dense[column][row] = row === column ? 16 + value : value;
      }
    }
  });
  return { system, dense, answer: Array.from(dense, () => uniform(random, -1, 1)) };
}

test('the banded solve recovers the x from which a dense product made b', () => {
  const sizes = fc.integer({ min: 1, max: 20 }).chain((count) => fc.tuple(fc.constant(count), fc.nat(count)));
  fc.assert(
    fc.property(fc.integer(), sizes, (seed, [count, farEnd]) => {
      const { system, dense, answer } = randomSystem(seed, count, farEnd);
      system.vector.set(dense.map((row) => row.reduce((sum, entry, column) => sum + entry * answer[column], 0)));
      solveBanded(system, 0, count, farEnd);
      answer.forEach((value, i) => expect(system.vector[i]).toBeCloseTo(value, 12));
    }),
    { seed: 1 },
  );
});
