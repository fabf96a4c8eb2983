import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { describe, ratiosOf } from './report';
import { compare, median, percentile } from './statistics';

test('a percentile is a sample that so many of them do not exceed', () => {
  const samples = Array.from({ length: 200 }, (_, i) => 200 - i);
  expect([median(samples), percentile(samples, 0.99), percentile(samples, 1)]).toEqual([100, 198, 200]);
  expect(() => median([])).toThrow('Nothing was timed.');
});

test('a ratio is the peer’s time over ours, for picking that of the most shapes, and one that is short says so', () => {
  const tube = { ...compare(20, 280), rings: 260 };
  expect(ratiosOf({ tube, picking: [compare(1, 200), compare(2, 8000)] })).toMatchObject({ tube: 14, picking: 4000 });
  expect(describe('tube', tube)).toContain('[SHORT: at least 15×]');
  expect(describe('tube', { ...tube, ...compare(20, 300) })).toContain('[met: at least 15×]');
});

test('a name that is no measurement gets one line on standard error and a failing exit', () => {
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'tools/bench/main.ts', 'takle'], { encoding: 'utf8' });
  expect(run.stderr).toMatch(/^"takle" is not a measurement: choose from tackle, .*\n$/);
  expect([run.status, run.stdout]).toEqual([1, '']);
});
