import fc from 'fast-check';
import { expect, test } from 'vitest';
import { set, vec3 } from '../../math/vec3';
import { createFish } from '../../sim/fish/fish';
import { Shortlist } from './shortlist';

const EYE = vec3(0, 2, 0);

function perchAt(range: number, depth = 0.5) {
  const fish = createFish('yellow-perch', 0.25);
  set(fish.position, 0, -depth, -range);
  return fish;
}

const drawn = (list: Shortlist) => list.fishes.slice(0, list.count);

test('fish in the near shallows are drawn, and far or deep ones are not', () => {
  const [near, far, deep] = [perchAt(4), perchAt(80), perchAt(4, 7)];
  const list = new Shortlist(20);
  list.choose([far, near, deep], null, EYE);
  expect(drawn(list)).toEqual([near]);
  expect(list.presence(0)).toBe(1);
});

test('the hooked fish is drawn once and in full, wherever it is', () => {
  const hooked = perchAt(90, 9);
  const list = new Shortlist(3);
  list.choose([perchAt(1), perchAt(2), hooked, perchAt(3), perchAt(4)], hooked, EYE);
  expect(drawn(list).map((fish) => -fish.position.z)).toEqual([90, 1, 2]);
  expect(list.presence(0)).toBe(1);
});

test('of a crowd of like fish, the nearest are drawn', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 200 }), { maxLength: 60, size: 'max' }), (decimetres) => {
      const list = new Shortlist(8);
      list.choose(
        decimetres.map((range) => perchAt(range / 10)),
        null,
        EYE,
      );
      const nearest = decimetres.toSorted((a, b) => a - b).slice(0, 8);
      expect(drawn(list).map((fish) => Math.round(-10 * fish.position.z))).toEqual(nearest);
    }),
    { seed: 1 },
  );
});

test('a fish has faded away by the time another takes its place', () => {
  const list = new Shortlist(2);
  for (const order of [
    [1, 6, 6.01],
    [6.01, 6, 1],
  ]) {
    list.choose(
      order.map((range) => perchAt(range)),
      null,
      EYE,
    );
    expect(list.presence(0)).toBe(1);
    expect(list.presence(1)).toBeLessThan(0.01);
  }
});
