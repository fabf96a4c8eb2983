import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pose, toWorld } from '../../math/pose';
import { fromYawPitch, quat, rotate } from '../../math/quat';
import { createRandom, normal } from '../../math/random';
import { TAU } from '../../math/scalar';
import { add, vec3 } from '../../math/vec3';
import { Crank } from './crank';

const DT = 1 / 72;
const KNOB = vec3(-0.15, -0.1, 0);

/** The rate in each frame, as the hand follows `path(time)` in the frame of a rod that is waved about. */
function rates(seconds, path) {
  const crank = new Crank();
  const rod = pose();
  return Array.from({ length: seconds / DT }, (_, frame) => {
    const time = frame * DT;
    fromYawPitch(rod.rotation, Math.sin(5 * time), Math.cos(5 * time));
    rod.position = vec3(0.3 * Math.cos(7 * time), 1 + 0.3 * Math.sin(7 * time), 0);
    const hand = toWorld(vec3(), rod, add(vec3(), KNOB, path(time)));
    if (frame === 0) crank.take(hand, rod);
    return crank.turn(hand, rod, DT);
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('sloppy circles count as the turns that they are', () => {
  const circles = fc.record({
    rate: between(1, 3),
    way: fc.constantFrom(1, -1),
    size: between(0.04, 0.12),
    oval: between(0.6, 1),
    tilt: between(-1, 1),
  });
  fc.assert(
    fc.property(circles, ({ rate, way, size, oval, tilt }) => {
      const plane = fromYawPitch(quat(), tilt, 0);
      const measured = rates(4, (time) => {
        const angle = way * TAU * rate * time;
        return rotate(vec3(), plane, vec3(0.01 * time, size * Math.cos(angle), oval * size * Math.sin(angle)));
      });
      expect(Math.abs(mean(measured.slice(72)) / rate - 1)).toBeLessThan(0.1);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a trembling hand that only moves with the rod does not wind', () => {
  const random = createRandom(1);
  const tremble = () => 0.0005 * normal(random);
  expect(Math.max(...rates(4, () => vec3(tremble(), tremble(), tremble())))).toBe(0);
});

test('shaking to and fro does not wind', () => {
  expect(Math.max(...rates(4, (time) => vec3(0, 0.08 * Math.sin(12 * time), 0)))).toBe(0);
});

test('the reel stops within 0.4 s of the hand', () => {
  const measured = rates(3, (time) => {
    const angle = TAU * 1.5 * Math.min(time, 2);
    return vec3(0, 0.05 * Math.cos(angle), 0.05 * Math.sin(angle));
  });
  expect(measured[Math.round(1.99 / DT)]).toBeGreaterThan(1.4);
  expect(measured[Math.round(2.4 / DT)]).toBe(0);
});
