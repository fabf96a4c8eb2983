import { expect, test } from 'vitest';
import { DetailGovernor } from './detailGovernor';

/** Plays at 72 Hz, with frames that take `periods(detail, time)` refreshes, and returns each new detail and its time. */
function play(seconds, periods) {
  const governor = new DetailGovernor();
  const changes = [];
  for (let time = 0; time < seconds;) {
    const { detail } = governor;
    const dt = periods(detail, time) / 72;
    governor.count(dt, 72);
    time += dt;
    if (governor.detail !== detail) changes.push({ time, detail: Number(governor.detail.toFixed(2)) });
  }
  return changes;
}

test('a long stall every few seconds costs no detail', () => {
  let frame = 0;
  expect(play(60, () => (++frame % 200 === 0 ? 18 : 1))).toEqual([]);
});

test('detail goes a step at a time under load, and all comes back when the load has passed', () => {
  const changes = play(60, (_, time) => (time < 10 ? 2 : 1));
  expect(changes.map(({ detail }) => detail)).toEqual([0.67, 0.33, 0, 0.33, 0.67, 1]);
  expect(changes[2].time).toBeLessThan(4);
});

test('a machine that cannot quite hold full detail is not asked again and again', () => {
  const changes = play(1800, (detail) => (detail === 1 ? 2 : 1));
  expect(changes.filter(({ detail }) => detail === 1).length).toBeLessThanOrEqual(4);
  expect(Math.min(...changes.map(({ detail }) => detail))).toBe(0.67);
});
