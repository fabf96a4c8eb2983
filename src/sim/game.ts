import { copyPose, pose, toWorld } from '../math/pose';
import { fromYawPitch } from '../math/quat';
import { copy, set, store, vec3 } from '../math/vec3';
import type { Params } from '../params/table';
import { createCloths, stepCloths } from './cloth/cloths';
import { createEventList } from './events';
import { copyInputRecord, createInputRecord, type InputRecord } from './inputRecord';
import type { Game } from './state';
import { MAX_NODES, TIP } from './tackle/chain';
import { createWaves, stepWaves } from './water/waves';
import { createWeather, stepWeather } from './weather';

export function createGame(params: Params, _seed: number): Game {
  const weather = createWeather(params);
  const input = createInputRecord();
  set(input.grip.position, 0.2, 1.65, -0.4);
  set(input.otherHand.position, -0.2, 1.5, -0.3);
  set(input.head.position, 0, 2.15, 0);
  fromYawPitch(input.grip.rotation, 0, 0.5);
  const game: Game = {
    params,
    time: 0,
    phase: 'ready',
    spot: params['world.spot'],
    fade: 0,
    input,
    events: createEventList(),
    weather,
    waves: createWaves(params, weather),
    tackle: {
      chain: {
        count: TIP + 2,
        position: new Float64Array(3 * MAX_NODES),
        velocity: new Float64Array(3 * MAX_NODES),
        tension: new Float64Array(MAX_NODES),
        tornLink: -1,
      },
      grip: pose(),
      reel: { bailOpen: false, fingerOn: false, crankAngle: 0, crankRate: 0, payOutSpeed: 0 },
      rig: params['rig.kind'],
      lure: vec3(),
      hook: vec3(),
      lineOut: 0.5,
      tension: 0,
      strength: 38,
      rubbing: false,
    },
    cloths: createCloths(),
    fishes: [],
    fishOn: null,
    holding: 'nothing',
    cast: { distance: 0, tipSpeed: 0, lateBy: null },
    catches: 0,
    lastCatch: null,
    loss: null,
  };
  advance(game, input, 0);
  return game;
}

/** Plays one frame of `dt` seconds, at whose end the player's hands are as `input` says. */
export function advance(game: Game, input: InputRecord, dt: number): void {
  game.time += dt;
  copyInputRecord(game.input, input);
  stepWeather(game.weather, game.params, game.time, dt);
  stepWaves(game.waves, game.params, game.weather, dt);
  const { chain, grip, lure, hook } = game.tackle;
  copyPose(grip, input.grip);
  for (let i = 0; i <= TIP; i++) store(chain.position, i, toWorld(lure, grip, set(lure, 0, 0, 0.06 - 0.18 * i)));
  lure.y -= 0.5;
  store(chain.position, TIP + 1, lure);
  copy(hook, lure).y -= 0.15;
  stepCloths(game, dt);
}
