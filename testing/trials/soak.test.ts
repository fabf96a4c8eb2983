import { expect, test } from 'vitest';
import { STORM } from '../../src/params/presets';
import { soak } from './soak';

test('four minutes of random play go through the phases, break nothing and leave the lake stocked', () => {
  const { fault, longest, stocked, stillAtHome } = soak(5, 240);
  expect(fault).toBeNull();
  expect(longest.flying).toBeGreaterThan(0);
  expect(longest.fighting).toBeGreaterThan(0);
  expect(Math.max(...Object.values(longest))).toBeLessThan(150);
  expect(stillAtHome).toBe(stocked);
});

test('random play in a storm at the coast breaks nothing, and leaves no fish in the air', () => {
  const { fault, longest, aloft } = soak(2, 45, STORM.values, ['beach', 'headland']);
  expect(fault).toBeNull();
  expect(longest.fishing).toBeGreaterThan(0);
  expect(aloft.swimming).toBe(0);
  expect(Math.max(aloft.loose, aloft.hooked)).toBeLessThan(3);
});
