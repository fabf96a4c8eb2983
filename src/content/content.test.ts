/** What the compiler cannot check of the records, since ids are plain text. */
import { expect, test } from 'vitest';
import { idsOf } from './ids';
import { PLACES, SPECIES, SPOTS } from './places';
import { OFFERINGS, RIGS } from './rigs';
import { BAITS } from './rigs/baits';
import { tasteFor } from './species/species';

test.each(Object.entries({ places: PLACES, spots: SPOTS, species: SPECIES, tackle: [...RIGS, ...BAITS] }))(
  'the ids of %s are in lower case with hyphens, and all differ',
  (_, records) => {
    expect(idsOf(records).filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
    expect(new Set(idsOf(records)).size).toBe(records.length);
  },
);

test('every taste, and all that an offering resembles, names a bait or a lure', () => {
  const named = [
    ...SPECIES.flatMap(({ tastes }) => Object.keys(tastes)),
    ...OFFERINGS.flatMap(({ resembles }) => resembles ?? []),
  ];
  expect(named.filter((id) => !idsOf(OFFERINGS).includes(id))).toEqual([]);
});

test('a lure passes for the one that it resembles, unless a species has a taste of its own for it', () => {
  const spoon = { id: 'spoon', resembles: 'spinner' };
  expect(tasteFor({ tastes: { spinner: 0.7 } }, spoon)).toBe(0.7);
  expect(tasteFor({ tastes: { spinner: 0.7, spoon: 0.2 } }, spoon)).toBe(0.2);
  expect(tasteFor({ tastes: { worm: 1 } }, spoon)).toBeLessThan(0.05);
});

test('every file of a species or a rig is in a list', () => {
  const records = Object.values(import.meta.glob('./{species,rigs}/*.ts', { eager: true })).flatMap(Object.values);
  const unlisted = records.filter((record) => record.id && !SPECIES.includes(record) && !RIGS.includes(record));
  expect(idsOf(unlisted)).toEqual([]);
});

test.each(SPOTS)('there are fish within a cast of the spot $id', ({ id }) => {
  expect(PLACES.flatMap(({ stock }) => stock).some(({ shoals }) => shoals[id] > 0)).toBe(true);
});

test.each(PLACES)('the map has every spot of the $id, and no other', ({ spots, map }) => {
  expect(Object.keys(map!.spots).toSorted()).toEqual(idsOf(spots).toSorted());
});
