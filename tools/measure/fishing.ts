import { byId, idsOf } from '../../src/content/ids';
import { PLACES, SPECIES, SPOTS } from '../../src/content/places';
import { RIGS } from '../../src/content/rigs';
import { DEGREE } from '../../src/math/scalar';
import { STORM } from '../../src/params/presets';
import { PARAMETERS } from '../../src/params/table';
import { REST_PITCH } from '../../src/sim/angler/stance';
import { skilled } from '../../src/sim/scripts/playingFish';
import type { Script } from '../../src/sim/scripts/script';
import { FIGHTERS, steady, type FighterName } from '../../testing/anglers/fighters';
import { median } from '../../testing/median';
import { fight, playOut, tally, type FightResult } from '../../testing/trials/fightTrials';
import { fishOneCast, type CastResult } from '../../testing/trials/fishingTrials';
import { methodFor } from '../../testing/trials/methods';
import { soak } from '../../testing/trials/soak';
import { readOptions } from './options';

const RUNS = { min: 1, max: 1000, whole: true, default: 20 };

const FIGHT = {
  species: { oneOf: idsOf(SPECIES) },
  cm: { min: 8, max: 200 },
  angler: { oneOf: Object.keys(FIGHTERS) as FighterName[] },
  runs: RUNS,
  spot: { oneOf: idsOf(SPOTS), default: SPOTS[0].id },
  rig: { oneOf: idsOf(RIGS), default: RIGS[0].id },
  drag: PARAMETERS['reel.drag'],
  'fly-drag': PARAMETERS['fly.drag'],
  tippet: PARAMETERS['fly.tippet'],
  pitch: { min: -20, max: 90, default: REST_PITCH / DEGREE },
  relaxed: { oneOf: ['false', 'true'], default: 'false' },
};

function fights(args: string[]): FightResult[] {
  const { species, cm, angler, runs, spot, rig, drag, pitch, relaxed, ...fly } = readOptions(args, FIGHT);
  const params = {
    'world.spot': spot,
    'rig.kind': rig,
    'reel.drag': drag,
    'fly.drag': fly['fly-drag'],
    'fly.tippet': fly.tippet,
    'player.relaxed': relaxed === 'true',
  };
  const scriptFor = angler === 'steady' ? (): Script => steady(pitch * DEGREE) : FIGHTERS[angler];
  return Array.from({ length: runs }, (_, seed) => fight(species, cm / 100, scriptFor(seed), seed, params));
}

export function measureFight(args: string[]): object {
  return tally(fights(args));
}

/** What the fish did in the mean fight. */
export function measureManner(args: string[]): object {
  const results = fights(args);
  const mean = (of: (result: FightResult) => number | undefined): number =>
    results.reduce((sum, result) => sum + (of(result) ?? 0), 0) / results.length;
  return {
    ...tally(results),
    runs: mean(({ counts }) => counts.run),
    runsForCover: mean(({ counts }) => counts.cover),
    sulks: mean(({ counts }) => counts.sulk),
    rushes: mean(({ counts }) => counts.rush),
    leaps: mean(({ counts }) => counts.jump),
    shakes: mean(({ counts }) => counts.shake),
    depth: mean(({ depth }) => depth),
    lineTaken: mean(({ lineTaken }) => lineTaken),
  };
}

/** How a species answers its right method, and a wrong offering at the same place and hour: one cast for each seed. */
export function measureBites(args: string[]): object {
  const { species, runs } = readOptions(args, { species: { oneOf: idsOf(SPECIES) }, runs: RUNS });
  const method = methodFor(byId(SPECIES, species));
  const right = Array.from({ length: runs }, (_, seed) => fishOneCast(method, seed));
  const wrong = Array.from(
    { length: runs },
    (_, seed) => fishOneCast({ ...method, offering: method.wrong }, seed).hooked,
  );
  const hooked = right.filter((cast) => cast.hooked === species);
  const isLanded = ({ game }: CastResult): boolean => playOut(game, skilled()).outcome === 'landed';
  return {
    medianWaitSeconds: median(right.map(({ wait }) => wait)),
    hookedByRight: hooked.length,
    hookedByWrong: wrong.filter((id) => id === species).length,
    landsOne: hooked.some(isLanded),
  };
}

export function measureSoak(args: string[]): object {
  const { minutes, seed, weather } = readOptions(args, {
    weather: { oneOf: ['breeze', 'storm'], default: 'breeze' },
    minutes: { min: 0.1, max: 1000, default: 120 },
    seed: { min: 0, max: 1e9, whole: true, default: 1 },
  });
  if (weather === 'breeze') return soak(seed, 60 * minutes);
  return soak(
    seed,
    60 * minutes,
    STORM.values,
    idsOf(PLACES.flatMap(({ water, spots }) => (water.swell ? spots : []))),
  );
}
