import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steady } from '../../testing/anglers/fighters';
import { anyParams } from '../../testing/anyParams';
import { hookById } from '../../testing/games';
import { distance, length, load, vec3 } from '../math/vec3';
import { ROD_PRESETS } from '../params/presets';
import { defaultParams, type Params } from '../params/table';
import { createGame, type Game } from './game';
import { outOnWater } from './scripts/scenarios';
import { play, standStill, type Script } from './scripts/script';
import { standardSwing, SWING_STARTS } from './scripts/standardSwing';
import { BUTT, endNode, TIP } from './tackle/chain';

const RUNS = { seed: 1, numRuns: 10, endOnFailure: true };

/**
 * The most that the tackle may do: m/s of the rod, the line, a torn line and what is on the end; newtons at the tip;
 * and metres by which a rod that is becoming a shorter one trails its blank.
 *
 * Each is 3 to 8% above the most that was reached in the two tests below with the seeds from 1 to 51, which is 510 casts
 * and 510 fights. They are measured and not derived, so a change to the physics calls for that long run again. A lost
 * fish has its own, since a loaded rod that is suddenly freed lashes far faster than any change may make it.
 */
// prettier-ignore
const LIMITS = {
  casting:  { rod: 88,  line: 140, torn: 230, end: 80,  tension: 128, trailing: 0.082 },
  fighting: { rod: 45,  line: 200, torn: 0,   end: 9.3, tension: 260, trailing: 0.048 },
  fishLost: { rod: 168, line: 75,  torn: 295, end: 68,  tension: 80,  trailing: 0.08 },
};
type Limits = typeof LIMITS.casting;
/** Metres from the stand, found in the same way. The fish is hooked at 12. */
const FURTHEST_FISH = 18;

const point = vec3();
const other = vec3();

/** What is wrong with the game, if anything. Each bound is written so that NaN breaks it. */
function fault({ player: { tackle, fishOn, stand }, world: { waves } }: Game, limits: Limits): string | null {
  const { chain, tension } = tackle;
  for (let node = 0; node < chain.count; node++) {
    const speed = length(load(point, chain.velocity, node));
    const part = node <= TIP ? 'rod' : node === endNode(chain) ? 'end' : chain.tornLink < 0 ? 'line' : 'torn';
    if (!(speed < limits[part])) return `node ${node} (${part}) moves at ${speed} m/s`;
  }
  const reach = distance(load(point, chain.position, BUTT), load(other, chain.position, TIP));
  if (!(reach < chain.blank.length + limits.trailing)) return `a rod of ${chain.blank.length} m reaches ${reach} m`;
  if (!(tension < limits.tension)) return `the line bears ${tension} N`;
  if (fishOn && !(distance(fishOn.position, stand.floor) < FURTHEST_FISH)) return 'the fish has been flung away';
  const steepness = waves.reduce((sum, wave) => sum + wave.wavenumber * wave.amplitude, 0);
  return steepness < 0.801 ? null : `the waves have a steepness of ${steepness}`;
}

/** `unhooked` are the limits while no fish is being played. */
function playSoundly(game: Game, angler: Script, seconds: number, unhooked: Limits): void {
  const check = () => fault(game, game.player.phase === 'fighting' ? LIMITS.fighting : unhooked);
  play(game, angler, seconds, { until: () => check() !== null });
  expect(check()).toBeNull();
}

/** A move to another spot ends the cast or the fight, which would leave nothing to test. */
function retune(game: Game, params: Params): void {
  Object.assign(game.player.params, params, { 'world.spot': game.world.spot.id });
}

test('any parameters may give way to any others in mid-cast', () => {
  fc.assert(
    fc.property(anyParams, anyParams, fc.integer({ min: 0, max: 800 }), (first, second, milliseconds) => {
      const game = createGame({ ...first }, 1);
      const swing = standardSwing({ seconds: 0.3, release: 0.2 });
      playSoundly(game, swing, SWING_STARTS + milliseconds / 1000, LIMITS.casting);
      retune(game, second);
      playSoundly(game, swing, 3, LIMITS.casting);
    }),
    RUNS,
  );
});

test('any parameters may give way to any others in mid-fight', () => {
  fc.assert(
    fc.property(anyParams, fc.array(anyParams, { minLength: 3, maxLength: 3 }), (first, later) => {
      const game = createGame({ ...first }, 1);
      hookById(game, 'northern-pike', 0.7, outOnWater(game.player, 12));
      for (const params of later) {
        playSoundly(game, steady(), 1, LIMITS.fishLost);
        retune(game, params);
      }
      playSoundly(game, steady(), 1, LIMITS.fishLost);
    }),
    RUNS,
  );
});

test.each([ROD_PRESETS[0], ROD_PRESETS[2]])('a change to the $name rod does not toss the hanging rig', ({ values }) => {
  const game = createGame({ ...defaultParams(), 'wind.speed': 0 }, 1);
  play(game, standStill, 2);
  Object.assign(game.player.params, values);
  const { lure, chain } = game.player.tackle;
  const tossed = play(game, standStill, 2, { until: () => lure.y > chain.position[3 * TIP + 1] - 0.4 });
  expect(tossed).toBe(false);
});

test.each<Partial<Params>>([
  ROD_PRESETS[0].values,
  ROD_PRESETS[2].values,
  { 'line.material': 'braid' },
  { 'line.diameter': 0.45 },
  { 'waves.height': 6, 'wave1.wavelength': 20 },
])('change %# with a fish on neither jerks the line nor loses the fish', (values) => {
  const game = createGame(defaultParams(), 1);
  hookById(game, 'northern-pike', 0.8, outOnWater(game.player, 15));
  play(game, steady(), 2);
  Object.assign(game.player.params, values);
  const jerked = play(game, steady(), 1, {
    until: ({ tackle }) => tackle.tension > 1.5 * game.player.params['reel.drag'],
  });
  expect({ jerked, phase: game.player.phase }).toEqual({ jerked: false, phase: 'fighting' });
});
