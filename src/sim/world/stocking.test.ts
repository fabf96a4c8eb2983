import { describe, expect, test } from 'vitest';
import { PLACES } from '../../content/places';
import { BAITS } from '../../content/rigs/baits';
import { PARAMETERS } from '../../params/table';
import { favouriteOf } from '../../progress/outings/tasks';
import { createRandom } from '../../math/random';
import { wrapAngle } from '../../math/scalar';
import { levelDistance, yawTo } from '../../math/vec3';
import { sizeOf } from './sizes';
import { passTime, shoalsOf, stockPlace } from './stocking';

const YEAR = 365.25 * 24 * 3600;
const shareOf = (fishes, holds) => fishes.filter(holds).length / fishes.length;
const isTrophy = ({ species, length }) => length >= species.lengths.trophy;

describe.each(PLACES)('the $id', (place) => {
  const fresh = [1, 2, 3, 4].map((seed) => stockPlace(place, createRandom(seed)));
  const aged = [5, 6, 7, 8].map((seed) => {
    const random = createRandom(seed);
    let fishes = stockPlace(place, random);
    for (const years of [0.5, 0.5, 3]) {
      const shoals = shoalsOf(fishes);
      passTime(random, shoals, years * YEAR, () => false);
      fishes = stockPlace(place, random, shoals);
    }
    return fishes;
  });

  test('holds its giants, and a trophy of each species besides, when fresh and after years', () => {
    expect(place.giants.length).toBeGreaterThanOrEqual(3);
    for (const fishes of [...fresh, ...aged]) {
      expect(new Set(fishes.filter(isTrophy).map(({ species }) => species))).toEqual(
        new Set([...place.species, ...place.giants.map(({ kind }) => kind)]),
      );
      expect(new Set(fishes.map(({ id }) => id)).size).toBe(fishes.length);
    }
  });

  test.each([
    ['fresh', fresh],
    ['after years', aged],
  ])('has many small fish and few big ones, and no heap at the least length, %s', (_, waters) => {
    const sizes = waters.flat().flatMap(({ giant, species, length }) => (giant ? [] : sizeOf(species, length)));
    expect(shareOf(sizes, (size) => size < 0.02)).toBeLessThan(0.01);
    expect(shareOf(sizes, (size) => size < 0.5)).toBeGreaterThan(0.65);
    expect(shareOf(sizes, (size) => size >= 1)).toBeLessThan(0.06);
  });

  test('has bold small fish and wary big ones', () => {
    const common = fresh.flat().filter(({ species }) => !species.wariness);
    const small = common.filter(({ species, length }) => length < species.lengths.good);
    expect(shareOf(small, ({ doubts }) => doubts === 0)).toBeGreaterThan(0.9);
    expect(shareOf(common.filter(isTrophy), ({ doubts }) => doubts > 0)).toBeGreaterThan(0.7);
  });

  test('has fish of several species within an easy cast of every stand', () => {
    for (const { id, stands } of place.spots) {
      for (const [i, { floor, yaw }] of stands.entries()) {
        const isAhead = ({ home }) =>
          levelDistance(floor, home) < 25 && Math.abs(wrapAngle(yawTo(floor, home) - yaw)) < 1;
        const ahead = fresh[0].filter(isAhead);
        expect(ahead.length, `${id} ${i + 1}`).toBeGreaterThanOrEqual(15);
        expect(new Set(ahead.map(({ species }) => species)).size, `${id} ${i + 1}`).toBeGreaterThanOrEqual(3);
      }
    }
  });

  // At sea a ledger reaches any bed.
  test.skipIf(place.tidal)('has no fish that wants a bait lying deeper than a float can fish', () => {
    const wantsBait = ({ species }) => BAITS.includes(favouriteOf(species));
    const deepest = Math.max(
      ...fresh
        .flat()
        .filter(wantsBait)
        .map(({ home }) => -home.y),
    );
    expect(deepest).toBeLessThan(PARAMETERS['rig.depth'].max + 0.5);
  });

  test('has each fish over its own depth, and each giant within an easy cast of its spot', () => {
    for (const { species, home, giant } of fresh.flat()) {
      const [shallowest, deepest] = species.waterDepth;
      const where = `the depth of a ${species.id}'s home at ${home.x.toFixed(0)}, ${home.z.toFixed(0)}`;
      expect(-place.groundHeight(home.x, home.z), where).toBeGreaterThan(shallowest - 0.3);
      expect(-place.groundHeight(home.x, home.z), where).toBeLessThan(deepest + 0.3);
      const spot = place.spots.find(({ id }) => id === giant?.haunt.spot);
      if (spot) expect(levelDistance(spot.floor, home)).toBeLessThan(25);
    }
  });
});
