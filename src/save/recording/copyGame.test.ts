import { expect, test } from 'vitest';
import { defaultParams } from '../../params/table';
import { play } from '../../sim/anglers/angler';
import { steady, winch } from '../../sim/anglers/fighters';
import { hookFish, outFromSpot } from '../../sim/anglers/scenarios';
import { createGame } from '../../sim/game';
import { copyGame } from './copyGame';

test('an old clone is made the same as a new one, through a fight, a break and a catch, and shares nothing', () => {
  const game = createGame(defaultParams(), 1);
  const kept = structuredClone(game);
  const expectSame = () => {
    const fresh = structuredClone(game);
    copyGame(kept, game);
    play(game, steady(), 0.1);
    expect(kept).toEqual(fresh);
    expect(kept.fishes.indexOf(kept.fishOn)).toBe(fresh.fishes.indexOf(fresh.fishOn));
  };

  hookFish(game, 'common-carp', 0.9, outFromSpot(game, 12));
  expectSame();
  expect(play(game, winch(), 60, { until: ({ loss }) => loss !== null })).toBe(true);
  expectSame();
  play(game, steady(), 3);
  hookFish(game, 'bluegill', 0.18, outFromSpot(game, 4));
  expect(play(game, steady(), 60, { until: ({ phase }) => phase === 'landed' })).toBe(true);
  expectSame();
});
