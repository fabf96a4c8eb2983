import type * as Probe from './probes/smallLife';
import { expect, LOST_CONTEXT, test } from './support';

const PROBE = 'e2e/probes/smallLife.ts';

test('the GPU steps motes as the CPU’s law does, within 0.1 mm, up to 200,000 of them', async ({ loadModule }) => {
  const probe = await loadModule<typeof Probe>(PROBE);
  for (const [count, steps, level] of [
    [1000, 60, false],
    [1000, 60, true],
    [200_000, 12, false],
  ] as const) {
    const race = await probe.evaluate((p, run) => p.raceTheOracle(...run), [count, steps, level] as const);
    console.log(`${count} motes, ${steps} steps: at most ${race.error.toExponential(1)} m apart`);
    expect(race.motes).toBe(count);
    expect(race.moved).toBeGreaterThan(0.2);
    expect(race.error).toBeLessThan(1e-4);
  }
});

test('duckweed parts around float and fish and closes again, also after a lost context', async ({
  loadModule,
  allowErrors,
}) => {
  const probe = await loadModule<typeof Probe>(PROBE);
  const coverWith = (...run: Parameters<typeof Probe.weedCoverWith>) =>
    probe.evaluate((p, run) => p.weedCoverWith(...run), run);
  await probe.evaluate((p) => p.addMotes());

  const whole = await coverWith('nothing', 0);
  expect(whole).toBeGreaterThan(0.5);
  expect(await coverWith('deep fish', 2)).toBeGreaterThan(0.8 * whole);
  expect(await coverWith('float', 2)).toBeLessThan(0.02);
  expect(await coverWith('nothing', 8)).toBeGreaterThan(0.9 * whole);
  expect(await probe.evaluate((p) => p.lateCompiles())).toBe(0);

  allowErrors(LOST_CONTEXT);
  await probe.evaluate((p) => p.loseAndRestoreContext());
  expect(await coverWith('nothing', 0)).toBeCloseTo(whole, 2);
  expect(await coverWith('fish', 2)).toBeLessThan(0.02);
});

test('fireflies come out on a dry night only', async ({ loadModule }) => {
  const probe = await loadModule<typeof Probe>(PROBE);
  await probe.evaluate((p) => p.addMotes());
  expect(await probe.evaluate((p) => p.firefliesAt(23, 0))).toBeGreaterThan(0);
  expect(await probe.evaluate((p) => p.firefliesAt(12, 0))).toBe(0);
  expect(await probe.evaluate((p) => p.firefliesAt(23, 1))).toBe(0);
  expect(await probe.evaluate((p) => p.lateCompiles())).toBe(0);
});
