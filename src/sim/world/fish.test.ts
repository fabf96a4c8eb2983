import { describe, expect, test } from 'vitest';
import { emptyLake, eventsOf } from '../../../testing/games';
import { fishOneCast } from '../../../testing/trials/fishingTrials';
import { methodFor, paramsFor } from '../../../testing/trials/methods';
import { byId, idsOf } from '../../content/ids';
import { SPECIES } from '../../content/places';
import { groundHeight } from '../../content/places/lake/bed';
import { BLUEGILL } from '../../content/species/bluegill';
import { CHANNEL_CATFISH } from '../../content/species/channelCatfish';
import { NORTHERN_PIKE } from '../../content/species/northernPike';
import { RAINBOW_TROUT } from '../../content/species/rainbowTrout';
import { standardMass } from '../../content/species/species';
import { createRandom } from '../../math/random';
import { distance } from '../../math/vec3';
import { defaultParams } from '../../params/table';
import { createGame } from '../game';
import { layLine, outOnWater } from '../scripts/scenarios';
import { play, standStill } from '../scripts/script';
import { appeal, hunger } from './appetite';
import { createFish } from './fish';
import { stockPlace } from './stocking';
import { scare } from './swimming';

test('weights follow the published laws', () => {
  // Worked from the standard-weight equations of Anderson and Neumann (1996) and Hillman (1982).
  expect(standardMass(NORTHERN_PIKE, 1.12)).toBeCloseTo(10.1, 1);
  expect(standardMass(BLUEGILL, 0.2)).toBeCloseTo(0.18, 2);
});

describe('the lake', () => {
  test('is alive when nobody fishes: its fish cruise in the water, keep to their shoals and rise', () => {
    const game = createGame(defaultParams(), 1);
    const starts = new Map(game.world.fishes.map((fish) => [fish, { ...fish.position }]));
    expect(eventsOf(game, standStill, 30)).toContain('rise');

    const awake = game.world.fishes.filter(({ dormant }) => !dormant);
    const share = (holds) => awake.filter(holds).length / awake.length;
    expect(awake.length).toBeGreaterThan(60);
    expect(share((fish) => distance(fish.position, starts.get(fish)) > 0.3)).toBeGreaterThan(0.85);
    expect(share(({ mode, position: { x, y, z } }) => (y <= 0 || mode === 'leaping') && y > groundHeight(x, z))).toBe(
      1,
    );
    expect(
      share(({ position, leader }) => leader < 0 || distance(position, game.world.fishes[leader].position) < 3),
    ).toBeGreaterThan(0.9);
  });

  test('scatters from a heavy splash, and not from a light one', () => {
    const game = createGame(defaultParams(), 1);
    const fish = game.world.fishes.find(({ species }) => species === RAINBOW_TROUT);
    const splash = { ...fish.position, x: fish.position.x + 2 };
    scare(game.world, splash, 0.1);
    expect(fish.mode).toBe('cruising');
    scare(game.world, splash, 5);
    play(game, standStill, 3);
    expect(distance(fish.position, splash)).toBeGreaterThan(4);
  });
});

test('a catfish feeds by night and a bluegill by day', () => {
  expect(hunger(CHANNEL_CATFISH, 0)).toBeGreaterThan(5 * hunger(CHANNEL_CATFISH, 12));
  expect(hunger(BLUEGILL, 12)).toBeGreaterThan(5 * hunger(BLUEGILL, 0));
});

describe.each(idsOf(SPECIES))('%s', (species) => {
  test('is hooked by its right method, and is a fish that was already in the water', () => {
    const hooks = (seed) => {
      const { hooked, game } = fishOneCast(methodFor(byId(SPECIES, species)), seed);
      if (hooked !== species) return false;
      return stockPlace(game.world.place, createRandom(seed)).some(
        ({ length }) => length === game.player.fishOn.length,
      );
    };
    // Another species often takes the cast first.
    expect([0, 1, 2, 3, 4, 5].some(hooks)).toBe(true);
  });
});

test.each([
  ['the wrong bait', { offering: 'corn' }],
  ['the wrong hour', { hour: 12 }],
  ['the wrong depth', { depth: 0.3 }],
])('a catfish wants %s less than a fifth as much', (_, change) => {
  const wants = (method) => {
    const game = emptyLake(paramsFor(method));
    layLine(game.player, outOnWater(game.player, ...method.place));
    play(game, standStill, 6);
    return appeal(game.world, createFish(CHANNEL_CATFISH, 0.6), game.player.bait);
  };
  const right = methodFor(CHANNEL_CATFISH);
  expect(wants({ ...right, ...change })).toBeLessThan(wants(right) / 5);
});
