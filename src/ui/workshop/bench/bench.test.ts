import { expose } from 'comlink';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { anyParams } from '../../../../testing/anyParams';
import { levelDistance } from '../../../math/vec3';
import { ROD_PRESETS } from '../../../params/presets';
import { defaultParams, type Params } from '../../../params/table';
import { faultOf } from '../../../progress/casting/verdict';
import { TIP } from '../../../sim/tackle/chain';
import { createFrame, flatten, frameAt } from '../review/loopRecorder';
import { Bench } from './bench';
import { reportOnRod } from './rodReport';
import { testCast } from './testCast';
import { testFlyCast } from './testFlyCast';

const FIVE_NEWTONS = 509.7;

// The expected figures are those of each rod as a continuous beam, solved apart from the game.
test.each([
  [0, 4.9, 0.876],
  [1, 5.565, 0.751],
  [2, 6.624, 0.509],
])('rod preset %i rings and droops as its beam does', (index, frequency, droop) => {
  const report = reportOnRod({ ...defaultParams(), ...ROD_PRESETS[index].values, 'rod.damping': 10 }, FIVE_NEWTONS);
  expect(Math.abs(report.frequency / frequency - 1)).toBeLessThan(0.03);
  expect(Math.abs(report.bend[10].y + droop)).toBeLessThan(0.011);
});

test('the medium rod has the power and the action of its beam', () => {
  const { power, action } = reportOnRod(defaultParams(), 100);
  expect(Math.abs(power / 446 - 1)).toBeLessThan(0.02);
  expect(Math.abs(action - 75)).toBeLessThan(1);
});

test('any rod that the sliders can make can be measured', () => {
  fc.assert(
    fc.property(anyParams, fc.constantFrom(10, 3000), (params, grams) => {
      const { power, action, frequency, bend } = reportOnRod(params, grams);
      for (const figure of [power, action, frequency, -bend[10].y]) expect(figure).toBeGreaterThan(0);
      expect(action).toBeLessThan(91);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('a test cast records the whole swing and an arc that ends where the lure came down, whatever the wind', () => {
  const { distance, arc, stand, swing } = testCast({ ...defaultParams(), 'wind.speed': 12, 'wind.direction': 180 })!;
  expect(distance).toBeGreaterThan(25);
  expect(distance).toBeLessThan(45);
  expect(levelDistance(stand, arc[arc.length - 1])).toBeCloseTo(distance, 0);
  expect(Math.max(...arc.map(({ y }) => y))).toBeGreaterThan(5);
  const [first, last] = [swing[0], swing[swing.length - 1]];
  expect([first.time, last.time]).toEqual([expect.closeTo(-0.45, 1), expect.closeTo(0.45, 1)]);
  expect(first.rod[11].z).toBeGreaterThan(1);
  expect(last.rod[11].z).toBeLessThan(-1);
});

const FLY: Params = { ...defaultParams(), 'rig.kind': 'dry-fly', 'fly.assist': 0 };

// A rod for a class 5 line takes 41 to 47.5 cents of 2.5 g, and rings at 2.6 to 3.3 Hz.
test('with a fly on, it is the fly rod that is measured', () => {
  const { power, frequency } = reportOnRod({ ...FLY, 'rod.eiButt': 150, 'fly.damping': 10 }, 100);
  expect(Math.abs(power / 2.5 - 44.25)).toBeLessThan(3.25);
  expect(Math.abs(frequency - 2.95)).toBeLessThan(0.35);
});

test('a fly’s test cast films the loop that was measured, wherever the player is and whatever the wind', () => {
  const record = testFlyCast({ ...FLY, 'wind.speed': 12, 'world.spot': 'gorge' })!;
  const { report, times } = record;
  expect([faultOf(report), Math.round(report.distance)]).toEqual([null, 14]);
  const line = frameAt(createFrame(), record, report.loop!.time).slice(TIP);
  const front = Math.max(...line.map(({ x }) => x));
  for (const leg of [report.loop!.flyLeg, report.loop!.rodLeg]) {
    const [ahead, up] = flatten(report, leg);
    expect(front - ahead).toBeCloseTo(1, 0);
    expect(Math.min(...line.map(({ x, y }) => Math.hypot(x - ahead, y - up)))).toBeLessThan(0.15);
  }
  expect(frameAt(createFrame(), record, times[0]).at(-1)!.x).toBeLessThan(-9);
  expect(frameAt(createFrame(), record, times.at(-1)!).at(-1)!.x).toBeCloseTo(report.distance, 0);
});

test.each([
  ['wide', { 'fly.eiButt': 150, 'fly.eiTip': 1 }, { 'fly.weight': 10 }],
  ['piled', { 'fly.weight': 3 }, { 'fly.leader': 1.8 }],
])('the bench’s cure for a cast that is %s lays it straighter', (fault, tackle, cure) => {
  const [ill, cured] = [tackle, { ...tackle, ...cure }].map((values) => testFlyCast({ ...FLY, ...values })!.report);
  expect(faultOf(ill)).toBe(fault);
  expect(cured.slack).toBeLessThan(ill.slack);
});

test('when its thread cannot be fetched the player is asked once, and each job that waited is then done once', async () => {
  const done: number[] = [];
  const { port1, port2 } = new MessageChannel();
  const workers = [new EventTarget(), port1];
  vi.stubGlobal('Worker', function () {
    const worker = workers.shift()!;
    setTimeout(() => (worker === port1 ? port2.postMessage('started') : worker.dispatchEvent(new Event('error'))));
    return worker;
  });
  expose({ rod: ({ grams }) => (done.push(grams), grams) }, port2);
  const offerRetry = vi.fn(async () => true);
  const bench = new Bench(offerRetry);
  expect(await Promise.all([1, 2, 3].map((grams) => bench.run('rod', { grams })))).toEqual([1, 2, 3]);
  vi.unstubAllGlobals();
  port1.close();
  expect([done, offerRetry.mock.calls.length]).toEqual([[1, 2, 3], 1]);
});
