import { expect, test } from 'vitest';
import { emptyLake } from '../../testing/games';
import { steady } from '../../testing/anglers/fighters';
import { STORM } from '../params/presets';
import { defaultParams } from '../params/table';
import { createGame } from './game';
import { hookFish, layLine, outOnWater } from './scripts/scenarios';
import { play, standStill } from './scripts/script';
import { endNode } from './tackle/chain';
import { surfaceHeight } from './water/waves';
import { middleOf } from './world/fish';
import { exposureOf } from './world/underWaves';
import { vec3 } from '../math/vec3';

test.each([
  ['headland', 44],
  ['beach', 42],
  ['beach', 14],
])('in a 1.5 m swell at the %s, a float from %i m is within 5 cm of the surface in every frame', (spot, range) => {
  const game = emptyLake({ 'world.spot': spot, 'sea.height': 1.5, 'wind.speed': 2 });
  const { player, world } = game;
  layLine(player, outOnWater(player, range));
  play(game, standStill, 2);
  const heights: number[] = [];
  const until = (): boolean => {
    const { x, y, z } = player.tackle.lure;
    heights.push(y);
    expect(Math.abs(y - surfaceHeight(world.waves, x, z))).toBeLessThan(0.05);
    return false;
  };
  play(game, standStill, 7, { until });
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.5);
});

test('a lead on the bed feels the surge on the bar, and hardly at all off the headland', () => {
  const [bar, deep] = ['beach', 'headland'].map((spot) => {
    const game = emptyLake({
      'world.spot': spot,
      'rig.kind': 'ledger',
      'sea.height': 0.8,
      'wind.speed': 2,
      'world.hour': 7,
    });
    const { chain } = game.player.tackle;
    layLine(game.player, outOnWater(game.player, 41));
    play(game, standStill, 9);
    const flows: number[] = [];
    play(game, standStill, 5, {
      until: () => (flows.push(game.player.tackle.chain.current[3 * endNode(chain) + 2]), false),
    });
    return Math.max(...flows) - Math.min(...flows);
  });
  expect(bar).toBeGreaterThan(0.8);
  expect(deep).toBeLessThan(bar / 3);
});

test('a hooked fish keeps under a storm’s waves but for its leaps, and a free one leaps from wherever the surface is', () => {
  const game = createGame({ ...defaultParams(), ...STORM.values, 'world.spot': 'headland', 'rig.kind': 'spoon' }, 1);
  const { player, world } = game;
  const leaper = world.fishes.find(({ dormant }, i) => i > 0 && !dormant)!;
  const hooked = hookFish(world, player, leaper.species, 0.5, outOnWater(player, 30));
  const splashes: number[] = [];
  let sinceJump = 0;
  const until = (): boolean => {
    sinceJump = player.fight.struggle.move === 'jump' ? 0 : sinceJump + 1;
    if (player.fishOn && sinceJump > 100) expect(exposureOf(hooked, world.waves)).toBeLessThan(0.15);
    for (const { kind, position } of world.events.items.slice(0, world.events.count))
      if (kind === 'splash') splashes.push(position.y - surfaceHeight(world.waves, position.x, position.z));
    if (leaper.mode !== 'leaping') {
      const { x, z } = middleOf(vec3(), leaper);
      Object.assign(leaper, { mode: 'leaping', velocity: vec3(0, 4.5, 0) }).position.y = surfaceHeight(
        world.waves,
        x,
        z,
      );
    }
    return false;
  };
  play(game, steady(), 8, { until });
  expect(splashes.length).toBeGreaterThan(3);
  expect(Math.max(...splashes.map(Math.abs))).toBeLessThan(0.08);
});

test('a move to the coast and back brings the swell and then the lake’s waves, and rewrites no key', () => {
  const game = createGame(defaultParams(), 1);
  const { params } = game.player;
  const longestAt = (spot: string): number => {
    params['world.spot'] = spot;
    play(game, standStill, 0.5);
    return (2 * Math.PI) / game.world.waves[0].wavenumber;
  };
  expect(longestAt('beach')).toBeCloseTo(params['sea.wavelength1']);
  expect(longestAt('dock')).toBeCloseTo(params['wave1.wavelength']);
  expect(params).toEqual(defaultParams());
});
