import { expect, test } from 'vitest';
import { byId } from '../../content/ids';
import { OFFERINGS } from '../../content/rigs';
import { BAITS } from '../../content/rigs/baits';
import { ROD_PRESETS } from '../../params/presets';
import { defaultParams } from '../../params/table';
import { describeRod, describeTakers } from './advice';

test('each rod has its own line, and so has one that was tuned', () => {
  const rods = [...ROD_PRESETS.map(({ values }) => values), { 'rod.length': 2.5 }];
  const lines = rods.map((values) => describeRod({ ...defaultParams(), ...values }));
  expect(new Set(lines).size).toBe(4);
  expect(lines[3]).toContain('workshop');
});

test('everything in the box is taken by some fish, the keenest named first', () => {
  for (const offering of OFFERINGS) {
    expect(describeTakers(offering)).toMatch(/^Taken by \w/);
  }
  expect(describeTakers(byId(BAITS, 'corn'))).toMatch(/^Taken by common carp/);
});
