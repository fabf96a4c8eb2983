import { describe, expect, test } from 'vitest';
import { distance } from '../../math/vec3';
import { defaultParams } from '../../params/table';
import { play, standStill } from '../anglers/angler';
import { fishOneCast } from '../anglers/trials/fishingTrials';
import { METHODS, paramsFor } from '../anglers/trials/methods';
import { layLine, outFromSpot } from '../anglers/scenarios';
import { createGame } from '../game';
import { groundHeight } from '../lake/bed';
import { emptyLake, eventsOf } from '../testing';
import { appeal, hunger } from './appetite';
import { createFish } from './fish';
import { SPECIES, standardMass } from './species';
import { SPECIES_IDS } from './speciesNames';
import { scare } from './swimming';

test('weights follow the published laws', () => {
  // Worked from the standard-weight equations of Anderson and Neumann (1996) and Hillman (1982).
  expect(standardMass('northern-pike', 1.12)).toBeCloseTo(10.1, 1);
  expect(standardMass('bluegill', 0.2)).toBeCloseTo(0.18, 2);
});

describe('the lake', () => {
  test.each([1, 2, 3])('holds at least 60 fish of all twelve species, each over its own depth (seed %d)', (seed) => {
    const { fishes } = createGame(defaultParams(), seed);
    expect(fishes.length).toBeGreaterThanOrEqual(60);
    expect(new Set(fishes.map(({ species }) => species))).toEqual(new Set(SPECIES_IDS));
    for (const { species, home } of fishes) {
      const [shallowest, deepest] = SPECIES[species].waterDepth;
      expect(-groundHeight(home.x, home.z)).toBeGreaterThan(shallowest - 0.3);
      expect(-groundHeight(home.x, home.z)).toBeLessThan(deepest + 0.3);
    }
  });

  test('is alive when nobody fishes: its fish cruise in the water, keep to their shoals and rise', () => {
    const game = createGame(defaultParams(), 1);
    const starts = game.fishes.map(({ position }) => ({ ...position }));
    expect(eventsOf(game, standStill, 30)).toContain('rise');

    const share = (holds) => game.fishes.filter(holds).length / game.fishes.length;
    expect(share(({ position }, i) => distance(position, starts[i]) > 0.3)).toBeGreaterThan(0.85);
    expect(share(({ position: { x, y, z } }) => y <= 0 && y > groundHeight(x, z))).toBe(1);
    expect(
      share(({ position, leader }) => leader < 0 || distance(position, game.fishes[leader].position) < 3),
    ).toBeGreaterThan(0.9);
  });

  test('scatters from a heavy splash, and not from a light one', () => {
    const game = createGame(defaultParams(), 1);
    const fish = game.fishes.find(({ species }) => species === 'rainbow-trout');
    const splash = { ...fish.position, x: fish.position.x + 2 };
    scare(game.fishes, splash, 0.1);
    expect(fish.mode).toBe('cruising');
    scare(game.fishes, splash, 5);
    play(game, standStill, 3);
    expect(distance(fish.position, splash)).toBeGreaterThan(4);
  });
});

test('a catfish feeds by night and a bluegill by day', () => {
  expect(hunger(SPECIES['channel-catfish'], 0)).toBeGreaterThan(5 * hunger(SPECIES['channel-catfish'], 12));
  expect(hunger(SPECIES.bluegill, 12)).toBeGreaterThan(5 * hunger(SPECIES.bluegill, 0));
});

describe.each(SPECIES_IDS)('%s', (species) => {
  test('is hooked by its right method, and is a fish that was already in the lake', () => {
    const hooks = (seed) => {
      const { hooked, game } = fishOneCast(METHODS[species], seed);
      const stocked = createGame(defaultParams(), seed).fishes.map(({ length }) => length);
      return hooked === species && stocked.includes(game.fishOn.length);
    };
    expect([0, 1, 2, 3].some(hooks)).toBe(true);
  });
});

test.each([
  ['the wrong bait', { offering: 'corn' }],
  ['the wrong hour', { hour: 12 }],
  ['the wrong depth', { depth: 0.3 }],
])('a catfish wants %s less than a fifth as much', (_, change) => {
  const wants = (method) => {
    const game = emptyLake(paramsFor(method));
    layLine(game, outFromSpot(game, ...method.place));
    play(game, standStill, 6);
    return appeal(game, createFish('channel-catfish', 0.6));
  };
  const right = METHODS['channel-catfish'];
  expect(wants({ ...right, ...change })).toBeLessThan(wants(right) / 5);
});
