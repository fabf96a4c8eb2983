import { describe, expect, test } from 'vitest';
import { fight } from '../../../testing/trials/fightTrials';
import { byId } from '../../content/ids';
import { COAST } from '../../content/places/coast';
import { nearSpot } from '../../content/places/spot';
import { tideAt } from '../../content/places/tide';
import { OFFERINGS } from '../../content/rigs';
import { ATLANTIC_COD } from '../../content/species/atlanticCod';
import { ATLANTIC_MACKEREL } from '../../content/species/atlanticMackerel';
import { BLUEFISH } from '../../content/species/bluefish';
import { isFlat } from '../../content/species/look';
import { TAUTOG } from '../../content/species/tautog';
import { quat, rotate } from '../../math/quat';
import { addScaled, copy, length, levelDistance, set, vec3 } from '../../math/vec3';
import { defaultParams } from '../../params/table';
import { CLUES } from '../../progress/clues';
import { attitudeOf } from '../angler/landing/spine';
import { STEPS_PER_TICK, TICK } from '../constants';
import { createGame } from '../game';
import { skilled } from '../scripts/playingFish';
import { hunger } from './appetite';
import { stepFreeFish } from './behaviour';
import { beginBoil, BOIL_RADIUS, isBoiling } from './boils';
import { scentAt } from './feeding';
import { createFish } from './fish';
import { scare } from './swimming';

const at = (spot, hour, seed = 1) => createGame({ ...defaultParams(), 'world.spot': spot, 'world.hour': hour }, seed);

/** Moves only the fish, until `isDone`, and returns the seconds that that took. */
function watch({ world, player }, seconds, isDone = () => false) {
  let time = 0;
  for (; time < seconds && !isDone(); time += TICK) {
    world.events.count = 0;
    world.steps += STEPS_PER_TICK;
    stepFreeFish(world, [player]);
  }
  return time;
}

/** The harbour on the ebb, which is not their tide, with one bold shoal of mackerel in it. */
function withOneShoal(seed) {
  const game = at('harbour', 10, seed);
  const first = game.world.fishes.findIndex(({ species, dormant }) => species === ATLANTIC_MACKEREL && !dormant);
  game.world.fishes = game.world.fishes.slice(first, first + ATLANTIC_MACKEREL.shoal);
  game.world.fishes.forEach((fish, i) => Object.assign(fish, { leader: i === 0 ? -1 : 0, doubts: 0 }));
  return game;
}

describe('a shoal that drives bait to the top', () => {
  test('breaks the surface over and over in one place, heeds no splash, and leaves off', () => {
    const game = withOneShoal(1);
    const { world } = game;
    const [leader] = world.fishes;
    const slashes = [];
    beginBoil(world, leader);
    scare(world, leader.position, 1);
    const seconds = watch(game, 60, () => {
      for (const { kind, position } of world.events.items.slice(0, world.events.count))
        if (kind === 'boil') slashes.push(levelDistance(position, leader.home));
      return !isBoiling(leader);
    });
    expect(seconds).toBeGreaterThan(19);
    expect(seconds).toBeLessThan(41);
    expect(slashes.length / seconds).toBeGreaterThan(0.7);
    expect(Math.max(...slashes)).toBeLessThan(BOIL_RADIUS + 1);
  });

  test('takes a spoon that is wound through it at once, and far sooner than at other times', () => {
    const secondsToTake = (seed, boils) => {
      const game = withOneShoal(seed);
      const [leader] = game.world.fishes;
      const { bait } = game.player;
      if (boils) beginBoil(game.world, leader);
      watch(game, 4);
      Object.assign(bait, { offered: true, offering: byId(OFFERINGS, 'spoon'), allure: 1, speed: 1.4 });
      set(bait.hook, leader.position.x + 2, -0.2, leader.position.z);
      set(bait.velocity, -1.4, 0, 0);
      return watch(game, 10, () => addScaled(bait.hook, bait.hook, bait.velocity, TICK) && !bait.offered);
    };
    const mean = (boils) => [1, 2, 3, 4, 5, 6].reduce((sum, seed) => sum + secondsToTake(seed, boils), 0) / 6;
    const inBoil = mean(true);
    expect(inBoil).toBeLessThan(2);
    expect(mean(false)).toBeGreaterThan(2 * inBoil);
  });
});

test('flat fish spend most of their time still on the sand in a running tide, with their eyes up', () => {
  const game = at('beach', 10);
  const { world } = game;
  world.fishes = world.fishes.filter(({ species, dormant, giant }) => isFlat(species.look) && !dormant && !giant);
  watch(game, 45);
  const lying = world.fishes.filter(
    ({ position, velocity }) => position.y - COAST.ground(position) < 0.04 && length(velocity) < 0.01,
  );
  expect(lying.length / world.fishes.length).toBeGreaterThan(0.6);
  for (const fish of lying) expect(rotate(vec3(), attitudeOf(quat(), fish), vec3(-1, 0, 0)).y).toBeGreaterThan(0.98);
  expect(world.fishes.filter(({ position, home }) => levelDistance(position, home) > 1).length).toBeGreaterThan(20);
});

test('a bait’s scent reaches further down the tide than up it', () => {
  const { bait } = at('beach', 10).player;
  const cod = createFish(ATLANTIC_COD, 0.6);
  set(cod.flow, 0.3, 0, 0);
  bait.soakSeconds = 40;
  copy(bait.hook, cod.position).x = -16;
  expect(scentAt(cod, bait)).toBeGreaterThan(0.5);
  bait.hook.x = 16;
  expect(scentAt(cod, bait)).toBe(0);
});

test.each([
  [ATLANTIC_MACKEREL, 16, 'flood', 10],
  [BLUEFISH, 10, 'ebb', 16],
  [TAUTOG, 13, 'low-slack', 10],
])('a $name is twice as hungry on its own tide', (species, hour, tide, otherHour) => {
  expect(tideAt(hour)).toBe(tide);
  expect(hunger(species, hour)).toBe(1);
  expect(hunger(species, otherHour)).toBe(0.5);
});

test.each(COAST.giants)('$name feeds for two hours a day or more, and its clue names the tide', (giant) => {
  const tenths = Array.from({ length: 240 }, (_, tenth) => hunger(giant.kind, tenth / 10));
  expect(tenths.filter((appetite) => appetite === 1).length).toBeGreaterThanOrEqual(20);
  expect(CLUES[1].words(giant)).toMatch(/flood|ebb|slack/);
});

test.each(COAST.spots)('off the $id there are fish as far out as a lead is thrown, and all are awake', (spot) => {
  const { fishes } = at(spot.id, 12).world;
  for (const ahead of [40, 55, 70]) {
    const inScent = fishes.filter(({ home }) => levelDistance(home, nearSpot(spot, 0, 0, ahead)) < 15);
    expect(inScent.length).toBeGreaterThanOrEqual(4);
    expect(inScent.filter(({ dormant }) => dormant)).toEqual([]);
  }
});

test('a trophy bass takes 50 m of line from the surf reel, and can still be landed', () => {
  const { outcome, lineTaken } = fight('striped-bass', 1.14, skilled(), 1, {
    'world.spot': 'headland',
    'rig.kind': 'spoon',
  });
  expect(outcome).toBe('landed');
  expect(lineTaken).toBeGreaterThan(50);
});
