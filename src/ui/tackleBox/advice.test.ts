import { expect, test } from 'vitest';
import { byId } from '../../content/ids';
import { PLACES, SPECIES } from '../../content/places';
import { COAST } from '../../content/places/coast';
import { OFFERINGS, RIGS } from '../../content/rigs';
import { BAITS } from '../../content/rigs/baits';
import { ROD_PRESETS } from '../../params/presets';
import { suggestedAt } from '../../params/suggested';
import { defaultParams } from '../../params/table';
import { offeringOf } from '../../sim/angler/angler';
import { describeRod, describeSuggestion, describeTakers } from './advice';

test('each rod has its own line, and so has one that was tuned', () => {
  const rods = [...ROD_PRESETS.map(({ values }) => values), { 'rod.length': 2.5 }];
  const lines = rods.map((values) => describeRod({ ...defaultParams(), ...values }));
  expect(new Set(lines).size).toBe(4);
  expect(lines[3]).toContain('workshop');
});

test('everything in the box is taken by some fish, the keenest named first', () => {
  for (const offering of OFFERINGS) {
    expect(describeTakers(offering, SPECIES)).toMatch(/^Taken by \w/);
  }
  expect(describeTakers(byId(BAITS, 'corn'), SPECIES)).toMatch(/^Taken by common carp/);
  expect(describeTakers(byId(BAITS, 'corn'), COAST.species)).toBe('Nothing in this water is keen on it.');
});

test.each(PLACES.flatMap((place) => place.spots.map(({ id }) => [id, place] as const)))(
  'the outfit that is suggested for the %s is valid, and fish there are keen on it',
  (spot, { stock }) => {
    const { values, suggestion } = suggestedAt(spot)!;
    const params = { ...defaultParams(), ...values };
    const offering = offeringOf(byId(RIGS, params['rig.kind']), params);
    const living = stock.filter(({ shoals }) => shoals[spot]).map(({ species }) => species);
    expect(describeTakers(offering, living)).toMatch(/^Taken by .* and /);
    expect(describeSuggestion(suggestion)).toContain(offering.id.replace('-', ' '));
  },
);
