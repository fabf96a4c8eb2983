import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steady } from '../../testing/anglers/fighters';
import { anyParams } from '../../testing/anyParams';
import { hookById } from '../../testing/games';
import { distance, length, load, vec3 } from '../math/vec3';
import { ROD_PRESETS } from '../params/presets';
import { defaultParams, PARAMETERS, type Params } from '../params/table';
import { createGame, type Game } from './game';
import { outOnWater } from './scripts/scenarios';
import { play, standStill, type Script } from './scripts/script';
import { standardSwing, SWING_STARTS } from './scripts/standardSwing';
import { BUTT, TIP } from './tackle/chain';
import { createLine } from './tackle/line';

const RUNS = { seed: 1, numRuns: 10, endOnFailure: true };
/** Nothing is this fast, in m/s, unless the solver has blown up. But line recoils faster if it tears or its drag is let off. */
const MAX_SPEED = 150;
/** Strain times the speed of sound: 0.28 × 1,700 m/s in nylon that is about to break. */
const MAX_RECOIL = 480;
/** Newtons: what the strongest line breaks at. */
const MAX_TENSION = createLine('braid', PARAMETERS['line.diameter'].max).strength;

/** Metres by which a rod that is becoming a shorter one may trail its blank, for the step after a tick. */
const CHANGING_ROD = 0.09;

const point = vec3();
const other = vec3();

/** What is wrong with the game, if anything. Each bound is written so that NaN breaks it. */
function fault({ player: { tackle, fishOn }, world: { waves } }: Game): string | null {
  const { chain, tension } = tackle;
  const recoil = chain.tornLink < 0 ? MAX_RECOIL : Infinity;
  for (let node = 0; node < chain.count; node++) {
    const speed = length(load(point, chain.velocity, node));
    const isLine = node > TIP && node < chain.count - 1;
    if (!(speed < (isLine ? recoil : MAX_SPEED))) return `node ${node} of ${chain.count} moves at ${speed} m/s`;
  }
  const reach = distance(load(point, chain.position, BUTT), load(other, chain.position, TIP));
  if (!(reach < 1.02 * chain.blank.length + CHANGING_ROD)) return `the rod reaches ${reach} m`;
  if (!(tension < MAX_TENSION)) return `the line bears ${tension} N`;
  if (fishOn && !(length(fishOn.position) < 1000)) return 'the fish is lost';
  const steepness = waves.reduce((sum, wave) => sum + wave.wavenumber * wave.amplitude, 0);
  return steepness < 0.801 ? null : `the waves have a steepness of ${steepness}`;
}

function playSoundly(game: Game, angler: Script, seconds: number): void {
  play(game, angler, seconds, { until: () => fault(game) !== null });
  expect(fault(game)).toBeNull();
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
      playSoundly(game, swing, SWING_STARTS + milliseconds / 1000);
      retune(game, second);
      playSoundly(game, swing, 3);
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
        playSoundly(game, steady(), 1);
        retune(game, params);
      }
      playSoundly(game, steady(), 1);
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
