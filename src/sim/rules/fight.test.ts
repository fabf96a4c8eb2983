import { describe, expect, test } from 'vitest';
import { DEGREE, smoothstep } from '../../math/scalar';
import { copy, levelDistance } from '../../math/vec3';
import { play, standStill } from '../anglers/angler';
import { faceTheLine, FIGHTERS, skilled, steady } from '../anglers/fighters';
import { fight } from '../anglers/trials/fightTrials';
import { hookFish, layLine, outFromSpot } from '../anglers/scenarios';
import { feltShare } from '../fish/bait';
import { createFish } from '../fish/fish';
import { FIRST_LINE_LINK } from '../tackle/chain';
import { emptyLake, eventsOf } from '../testing';
import { take } from './fight';

const isOver = ({ phase }) => phase !== 'fighting';

describe('a pike of 100 cm', () => {
  test.each([0, 1])('is landed by skill in 45 to 180 s (seed %d)', (seed) => {
    const { outcome, seconds } = fight('northern-pike', 1, FIGHTERS.skilled(), seed);
    expect(outcome).toBe('landed');
    expect(seconds).toBeGreaterThan(45);
    expect(seconds).toBeLessThan(180);
  });

  test.each([0, 1, 2, 3])('breaks a line that is winched (seed %d)', (seed) => {
    expect(fight('northern-pike', 1, FIGHTERS.winch(), seed).outcome).toBe('snapped');
  });

  test.each([0, 1])('throws the hook from a line that is left slack (seed %d)', (seed) => {
    expect(fight('northern-pike', 1, FIGHTERS.slack(), seed).outcome).toBe('thrown');
  });
});

test('steady winding swings in a bluegill of 20 cm within 40 s', () => {
  const { outcome, seconds } = fight('bluegill', 0.2, steady(), 0);
  expect(outcome).toBe('landed');
  expect(seconds).toBeLessThan(40);
});

test('side strain leads a fish toward the side that the rod is on', () => {
  const endsAt = (aside) => {
    const game = emptyLake({}, 3);
    const fish = hookFish(game, 'common-carp', 0.5, outFromSpot(game, 6));
    const rodOver = (input) => faceTheLine(input, game, aside * smoothstep(0, 0.4, game.time), 15 * DEGREE);
    play(game, rodOver, 1.8);
    return fish.position.x;
  };
  expect(endsAt(70 * DEGREE)).toBeLessThan(endsAt(-70 * DEGREE) - 0.5);
});

test('pumping gains line on a load that stalls the reel under a bent rod', () => {
  const gained = (angler) => {
    const game = emptyLake({ 'reel.drag': 4 }, 2);
    hookFish(game, 'common-carp', 0.85, outFromSpot(game, 25));
    game.fight.struggle.energy = 0;
    game.fight.struggle.timer = 0;
    const pumping = angler();
    const before = levelDistance(game.tackle.hook, game.input.head.position);
    play(game, (input, _, dt) => (pumping(input, game, dt), (input.dragTurn = 0)), 20);
    return before - levelDistance(game.tackle.hook, game.input.head.position);
  };
  const winding = () => (input, game) => {
    faceTheLine(input, game, 0, 65 * DEGREE);
    input.crank = 1;
  };
  expect(gained(skilled)).toBeGreaterThan(1.1 * gained(winding));
});

describe('a take', () => {
  function taken(slack) {
    const game = emptyLake({ 'cast.assist': 0 });
    layLine(game, outFromSpot(game, 15));
    game.tackle.chain.restLength[FIRST_LINE_LINK] += slack;
    play(game, standStill, 3);
    const fish = createFish('yellow-perch', 0.28);
    copy(fish.position, game.tackle.hook);
    game.fishes.push(fish);
    take(game, fish);
    return game;
  }
  const strike = (game) => {
    const start = game.time;
    return (input) => faceTheLine(input, game, 0, (28 + 55 * smoothstep(0.5, 0.75, game.time - start)) * DEGREE);
  };

  test('pulls the float under, and is spat out if there is no strike', () => {
    const game = taken(1);
    play(game, standStill, 1);
    expect(game.tackle.lure.y).toBeLessThan(-0.1);
    expect(eventsOf(game, standStill, 5)).toContain('spat');
    play(game, standStill, 4);
    expect(game.tackle.lure.y).toBeCloseTo(0, 1);
    expect(game.phase).toBe('fishing');
  });

  test('is felt and hooked on a tight line', () => {
    const game = taken(0);
    expect(feltShare(game.tackle)).toBeGreaterThan(0.7);
    expect(eventsOf(game, strike(game), 1.5)).toContain('hooked');
  });

  test('is hidden by slack, which also soaks up the same strike', () => {
    const game = taken(4);
    expect(feltShare(game.tackle)).toBe(0);
    expect(eventsOf(game, strike(game), 5)).not.toContain('hooked');
    expect(game.loss.cause).toBe('missed');
    expect(game.loss.slack).toBeGreaterThan(1);
  });
});

test('a fish too heavy to lift is netted, held, released and swims off', () => {
  const game = emptyLake();
  const fish = hookFish(game, 'northern-pike', 0.65, outFromSpot(game, 6));
  play(game, skilled(), 120, { until: isOver });
  expect(game.lastCatch).toMatchObject({ species: 'northern-pike', length: 0.65, netted: true });
  play(game, standStill, 2.5);
  expect([game.phase, game.holding, game.catches]).toEqual(['landed', 'fish', 1]);

  play(game, (input) => (input.net = true), 0.3);
  expect(eventsOf(game, standStill, 4)).toEqual(expect.arrayContaining(['released', 'splash']));
  expect([game.phase, game.fishOn]).toEqual(['ready', null]);
  expect(fish.position.y).toBeLessThan(0);
  expect(fish.position.z).toBeLessThan(-2.5);
});
