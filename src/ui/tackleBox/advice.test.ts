import { expect, test } from 'vitest';
import { ROD_PRESETS } from '../../params/presets';
import { defaultParams, PARAMETERS } from '../../params/table';
import { describeRod, describeTakers } from './advice';

test('each rod has its own line, and so has one that was tuned', () => {
  const rods = [...ROD_PRESETS.map(({ values }) => values), { 'rod.length': 2.5 }];
  const lines = rods.map((values) => describeRod({ ...defaultParams(), ...values }));
  expect(new Set(lines).size).toBe(4);
  expect(lines[3]).toContain('workshop');
});

test('everything in the box is taken by some fish, the keenest named first', () => {
  for (const offering of [...PARAMETERS['rig.bait'].options, 'spinner', 'popper', 'jig'] as const) {
    expect(describeTakers(offering)).toMatch(/^Taken by \w/);
  }
  expect(describeTakers('corn')).toMatch(/^Taken by common carp/);
});
