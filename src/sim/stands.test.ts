import { describe, expect, test } from 'vitest';
import { steady } from '../../testing/anglers/fighters';
import { emptyLake, hookById } from '../../testing/games';
import { SPOTS } from '../content/places';
import { BAY, DOCK } from '../content/places/lake/spots';
import { DEGREE } from '../math/scalar';
import { distance } from '../math/vec3';
import { defaultParams } from '../params/table';
import { freeFish } from './angler/fight/fight';
import { standAtRest } from './angler/stance';
import { addAngler } from './game';
import { layLine, outOnWater } from './scripts/scenarios';
import { play, standStill } from './scripts/script';

describe('a change of stand', () => {
  test('is made in the dark, within a second, and takes the rig and the pennant along', () => {
    const game = emptyLake();
    const { player, world } = game;
    layLine(player, outOnWater(player, 10));
    player.params['player.stand'] = 6;
    play(game, standStill, 1, { until: ({ stand }) => stand !== DOCK.stands[0] });
    expect(game.fade).toBeGreaterThan(0.95);
    play(game, (input) => standAtRest(input, player.stand, 'right'), 0.5);
    expect([game.fade, player.phase, player.stand, world.stand]).toEqual([0, 'ready', DOCK.stands[5], DOCK.stands[5]]);
    expect(distance(player.tackle.lure, player.stand.floor)).toBeLessThan(3.5);
    expect(world.pennant.pole).toBe(player.stand.pennant);
  });

  test('waits for a fish that is on', () => {
    const game = emptyLake({ 'player.relaxed': true });
    const fish = hookById(game, 'yellow-perch', 0.2, outOnWater(game.player, 15));
    game.player.params['player.stand'] = 2;
    play(game, steady(), 1);
    expect([game.fade, game.player.stand]).toEqual([0, DOCK.stands[0]]);
    freeFish(game.player, game.world.place, fish);
    play(game, standStill, 1);
    expect(game.player.stand).toBe(DOCK.stands[1]);
  });

  test('is not made onto a friend, whose own move darkens nobody’s view', () => {
    const game = emptyLake();
    const friend = addAngler(game, defaultParams(), 2);
    game.player.params['player.stand'] = 2;
    play(game, standStill, 1);
    expect([game.fade, game.player.stand, friend.stand]).toEqual([0, ...DOCK.stands.slice(0, 2)]);
    game.player.params['player.stand'] = 1;
    friend.params['player.stand'] = 5;
    play(game, standStill, 0.1);
    expect([game.fade, friend.stand]).toEqual([0, DOCK.stands[4]]);
  });

  test('and of spot at once takes one fade', () => {
    const game = emptyLake();
    Object.assign(game.player.params, { 'world.spot': 'bay', 'player.stand': 4 });
    play(game, standStill, 0.8);
    expect([game.fade, game.player.stand]).toEqual([0, BAY.stands[3]]);
  });
});

test('eight anglers have a stand each, and a ninth is refused', () => {
  const game = emptyLake({ 'player.stand': 3 });
  for (let seed = 1; seed < 8; seed++) addAngler(game, defaultParams(), seed);
  expect(new Set(game.anglers.map(({ stand }) => stand))).toEqual(new Set(DOCK.stands));
  expect(() => addAngler(game, defaultParams(), 8)).toThrow('All 8 stands are taken.');
});

test.each(SPOTS.flatMap(({ id, stands }) => stands.map((_, i) => [id, i + 1])))(
  'at the %s, a beaten pike is landed in its own way from stand %d',
  (id, number) => {
    const game = emptyLake({ 'world.spot': id, 'player.stand': number });
    const isBeach = game.player.stand.landing === 'wave';
    hookById(game, 'northern-pike', 0.8, outOnWater(game.player, isBeach ? 10 : 4, (number % 2 ? 25 : -25) * DEGREE));
    Object.assign(game.player.fight.struggle, { move: 'spent', energy: 0, thrashIsDue: false, bolts: 9, duration: 20 });
    play(game, steady(), 20, { until: ({ phase }) => phase !== 'fighting' });
    expect(game.player.lastCatch?.netted).toBe(!isBeach);
  },
);
