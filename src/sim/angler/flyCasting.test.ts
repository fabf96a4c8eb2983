import { describe, expect, test } from 'vitest';
import { flyCast, rollCast } from '../../../testing/trials/flyCastTrials';
import { dropFoldedChain, unrollLoop } from '../../../testing/trials/loopBench';
import { defaultParams } from '../../params/table';
import { standardStroke } from '../scripts/flyStrokes';
import { createFlyLine } from '../tackle/flyLine';

const within = (value, least, most) => {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
};

describe('against closed forms', () => {
  test('a loop in vacuum speeds up as its energy demands: v = v₀·√((l₀ + πR/2) / (l + πR/2))', () => {
    const exact = 20 * Math.sqrt((10 + Math.PI / 8) / (2.5 + Math.PI / 8));
    const { speed, energyKept } = unrollLoop(10, 20, 0.5);
    within(speed / exact, 0.97, 1.03);
    within(energyKept, 0.96, 1.01);
  });

  test('a folded chain falls faster than a stone: v² = g·x·(2L − x) / (L − x)', () => {
    within(dropFoldedChain(10, 0.3, 8) / Math.sqrt((9.81 * 8 * 12) / 2), 0.93, 1.07);
  });

  // The AFTMA standard weighs the first 30 feet after the level tip.
  test.each([
    [3, 100],
    [5, 140],
    [8, 210],
  ])('a class %i line weighs %i grains', (weight, grains) => {
    const leader = defaultParams()['fly.leader'];
    const { sections } = createFlyLine(weight, leader, 0.15, 'nylon').taper;
    let kilograms = 0;
    for (let at = leader + 0.155; at < leader + 0.15 + 9.144; at += 0.01) {
      const row = sections.findIndex(([fromEnd]) => fromEnd > at);
      const [[from, near], [to, far, density]] = sections.slice(row - 1);
      kilograms += 0.01 * density * (Math.PI / 4) * (near + ((far - near) * (at - from)) / (to - from)) ** 2;
    }
    expect(kilograms / 64.79891e-6).toBeCloseTo(grains, 0);
  });
});

describe('the standard stroke', () => {
  const standard = flyCast(standardStroke());

  test('throws a tight loop that turns over in the air', () => {
    within(standard.loopWidth, 0.5, 1.2);
    within(standard.turnoverSeconds, 0.9, 1.2);
    expect(standard.turnoverHeight).toBeGreaterThan(1);
    within(standard.distance, 13, 14.2);
  });

  test('goes nowhere with a line of 8 grains', () => {
    expect(flyCast(standardStroke(), { grains: 8 }).distance).toBeLessThan(5);
  });

  test('needs its pause, and not too much of it', () => {
    const after = (pause) => flyCast(standardStroke({ pause }));
    expect(after(0.3).distance).toBeLessThan(11);
    expect(after(0.6).distance).toBeGreaterThan(13);
    expect(after(1.2).distance).toBeGreaterThan(13);
    expect([standard.wetBehind, after(2).wetBehind]).toEqual([false, true]);
  });

  test('widens its loop with its arc, and crosses its legs with too little', () => {
    const [crossed, ...widths] = [50, 65, 80, 95, 110].map((arc) => flyCast(standardStroke({ arc })).loopWidth);
    expect(crossed).toBeLessThan(0);
    expect(widths).toEqual(widths.toSorted((a, b) => a - b));
    expect(widths.at(-1)).toBeGreaterThan(2.2);
  });

  test('shoots line that is let go after the stop, and a haul speeds its loop', () => {
    const shot = flyCast(standardStroke(), { shootAfter: 0.1 });
    expect(shot.shot).toBeGreaterThan(4);
    expect(shot.distance).toBeGreaterThan(16.5);
    expect(flyCast(standardStroke(), { shootAfter: 0.1, haul: 0.5 }).loopSpeed).toBeGreaterThan(1.1 * shot.loopSpeed);
    expect(flyCast(standardStroke(), { shootAfter: -0.1 }).distance).toBeLessThan(standard.distance);
  });

  test('goes as far with poses at 90 and 120 Hz, and after ten false casts', () => {
    const others = [90, 120].map((rate) => flyCast(standardStroke(), { rate }));
    for (const { distance } of [...others, flyCast(standardStroke({ falseCasts: 10 }))])
      within(distance / standard.distance, 0.98, 1.02);
  });
});

test('a roll cast sends the fly out again with no back cast', () => {
  const { flyBefore, distance } = flyCast(rollCast());
  expect(flyBefore).toBeLessThan(6);
  expect(distance).toBeGreaterThan(11);
});
