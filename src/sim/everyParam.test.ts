import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { steady } from '../../testing/anglers/fighters';
import { otherValue } from '../../testing/anyParams';
import { hookById } from '../../testing/games';
import { defaultParams, PARAM_KEYS, type ParamKey } from '../params/table';
import { createGame, type Game } from './game';
import { followStroke, standardStroke } from './scripts/flyStrokes';
import { readyOnOpenWater } from './scripts/openWater';
import { layLine, outOnWater } from './scripts/scenarios';
import { play, standStill } from './scripts/script';
import { standardSwing, SWING_STARTS } from './scripts/standardSwing';
import { appeal } from './world/appetite';

/** These act on eye, ear or hand and not on the simulation. Each file shows what its keys do. */
const SHOWN_ELSEWHERE: Record<string, ParamKey[]> = {
  'e2e/parameters.spec.ts': [
    'line.smoothing',
    'line.thickness',
    'water.shallow',
    'water.deep',
    'player.textSize',
    'player.gauge',
    'player.hints',
    'player.units',
    'player.readout',
  ],
  'e2e/vrFishing.spec.ts': [
    'player.rodPitch',
    'player.seated',
    'player.oneHanded',
    'player.snapTurn',
    'player.frameRate',
  ],
  'e2e/river.spec.ts': ['river.shallow', 'river.deep'],
  'src/view/atmosphere.test.ts': ['sea.shallow', 'sea.deep'],
  'e2e/sound.spec.ts': ['sound.volume', 'sound.muted'],
  'src/sim/placesAndAnglers.test.ts': ['player.hat', 'player.float', 'player.wrap', 'player.pennant'],
  'src/ui/lesson/lesson.test.ts': ['fly.hoops'],
  'src/haptics/haptics.test.ts': ['player.haptics'],
};

type Scene = (game: Game) => void;

const windIn: Scene = (game) => {
  layLine(game.player, outOnWater(game.player, 8));
  play(game, steady(), 0.3);
};

const playPike: Scene = (game) => {
  hookById(game, 'northern-pike', 1, outOnWater(game.player, 8));
  play(game, steady(), 2);
};

const castFly: Scene = (game) => {
  const stroke = standardStroke();
  readyOnOpenWater(game, stroke);
  play(game, (input, { stand, time }) => followStroke(input.grip, stroke, stand, time), 2);
};

/** Parameters that matter only at a certain moment. Every other shows while a fly is cast, or a rig is wound in. */
const SCENES: Partial<Record<ParamKey, Scene>> = {
  'cast.assist': (game) => play(game, standardSwing({ seconds: 0.3, release: 0.26 }), SWING_STARTS + 0.5),
  'reel.drag': playPike,
  'fly.drag': playPike,
  'surf.drag': playPike,
  'player.relaxed': (game) => {
    hookById(game, 'northern-pike', 1, outOnWater(game.player, 8));
    play(game, steady(), 4);
  },
  'rig.depth': (game) => {
    layLine(game.player, outOnWater(game.player, 8));
    play(game, standStill, 3);
  },
};

/** What a player or a fish could notice, and not the copies of the parameters that the state keeps. */
function outcome(key: ParamKey, changed: boolean): unknown {
  const isFlys = key.startsWith('fly.');
  const rig = isFlys ? 'dry-fly' : key.startsWith('surf.') ? 'spoon' : 'float';
  const spot = key.startsWith('sea.') ? 'beach' : 'dock';
  const game = createGame({ ...defaultParams(), 'rig.kind': rig, 'world.spot': spot }, 1);
  if (changed) Object.assign(game.player.params, { [key]: otherValue(key) });
  (SCENES[key] ?? (isFlys ? castFly : windIn))(game);
  const { world, fade } = game;
  const { tackle, bait } = game.player;
  const { weather, waves, fishes } = world;
  const { hour, wind, rain, mist } = weather;
  return [
    tackle.chain.position,
    tackle.hook,
    hour,
    wind,
    rain,
    mist,
    waves.map((wave) => ({ ...wave, shallows: null })),
    fade,
    fishes.map((fish) => appeal(world, fish, bait)),
  ];
}

const elsewhere = Object.values(SHOWN_ELSEWHERE).flat();

test('with nothing changed, a scene repeats exactly', () => {
  expect(outcome('rod.length', false)).toEqual(outcome('rod.length', false));
});

test.each(PARAM_KEYS.filter((key) => !elsewhere.includes(key)))('%s changes a game that is under way', (key) => {
  expect(outcome(key, true)).not.toEqual(outcome(key, false));
});

test.each(Object.entries(SHOWN_ELSEWHERE))('%s still tests its parameters', (file, keys) => {
  const source = readFileSync(file, 'utf8');
  expect(keys.filter((key) => !source.includes(key))).toEqual([]);
});
