import { copyPose, mixPoses, pose } from '../math/pose';
import { angleBetween } from '../math/quat';
import { createRandom } from '../math/random';
import { lerp } from '../math/scalar';
import { copy, distance } from '../math/vec3';
import type { Params } from '../params/table';
import { standAtRest } from './anglers/stance';
import { createCloths, stepCloths } from './cloth/cloths';
import { STEP, STEPS_PER_TICK, TICK } from './constants';
import { createEventList } from './events';
import { createBait, watchBait } from './fish/bait';
import { stepFreeFish } from './fish/behaviour';
import { stockLake } from './fish/stocking';
import { copyInputRecord, createInputRecord, type InputRecord } from './inputRecord';
import { forgetHeldLine, stepCasting, takeCrank } from './rules/casting';
import { createFight, stepFight } from './rules/fight';
import { createLanding, stepLanding } from './rules/landing';
import { stepMishaps } from './rules/mishaps';
import { createReleaseAssist } from './rules/releaseAssist';
import { stepTravel } from './rules/travel';
import type { Game } from './state';
import { carryTackle } from './tackle/carry';
import { turnDragKnob } from './tackle/reel';
import { createTackle, refitTackle, stepTackle } from './tackle/tackle';
import { createWaves, reshapeWaves, stepWaves } from './water/waves';
import { createWeather, stepWeather } from './weather';

/** A longer frame than this, in seconds, is not caught up with. */
export const MAX_FRAME = 0.25;
/** No hand is faster than these, in m/s and rad/s: a grip that seems to be has jumped. */
const MAX_HAND_SPEED = 20;
const MAX_HAND_TURN = 45;

const startingGrip = pose();

/** The game keeps `params`, and follows changes to it. The seed decides the lake's fish and all that they do. */
export function createGame(params: Params, seed: number): Game {
  const random = createRandom(seed);
  const weather = createWeather(params);
  const input = createInputRecord();
  standAtRest(input, params['world.spot'], params['player.hand']);
  const game: Game = {
    params,
    time: 0,
    steps: 0,
    unspent: 0,
    random,
    phase: 'ready',
    phaseBegan: 0,
    spot: params['world.spot'],
    fade: 0,
    input,
    finger: 0,
    events: createEventList(),
    weather,
    waves: createWaves(params, weather),
    tackle: createTackle(params, input.grip),
    assist: createReleaseAssist(params),
    troubleSeconds: 0,
    cloths: createCloths(),
    bait: createBait(),
    fishes: stockLake(random),
    fishOn: null,
    fight: createFight(),
    landing: createLanding(),
    holding: 'nothing',
    cast: { distance: 0, tipSpeed: 0, lateBy: null },
    catches: 0,
    lastCatch: null,
    loss: null,
  };
  stepCloths(game);
  return game;
}

/**
 * Plays one frame of `dt` seconds, at whose end the player is as `input` says. Grip and finger are interpolated across
 * its steps. Events are added to `game.events`, which whoever reads them clears.
 */
export function advance(game: Game, input: InputRecord, dt: number): void {
  const { tackle } = game;
  const seconds = game.unspent + Math.min(dt, MAX_FRAME);
  copyInputRecord(game.input, input);
  if (input.jumped || isBeyondAnyHand(game, seconds)) followJump(game);

  copyPose(startingGrip, tackle.grip);
  const startingFinger = game.finger;
  // A frame that is a whole number of steps must not lose one to rounding.
  const steps = Math.floor(seconds / STEP + 1e-6);
  for (let i = 1; i <= steps; i++) {
    const share = Math.min(1, (i * STEP) / seconds);
    mixPoses(tackle.grip, startingGrip, input.grip, share);
    game.finger = lerp(startingFinger, input.finger, share);
    step(game);
  }
  game.unspent = Math.max(0, seconds - steps * STEP);
}

function isBeyondAnyHand({ tackle, input }: Game, seconds: number): boolean {
  const allowed = Math.max(seconds, STEP);
  return (
    distance(tackle.grip.position, input.grip.position) > MAX_HAND_SPEED * allowed ||
    angleBetween(tackle.grip.rotation, input.grip.rotation) > MAX_HAND_TURN * allowed
  );
}

function followJump(game: Game): void {
  carryTackle(game.tackle, game.input.grip, game.phase !== 'ready' && game.phase !== 'landed');
  game.finger = game.input.finger;
  forgetHeldLine(game);
}

function step(game: Game): void {
  game.time = ++game.steps * STEP;
  stepWaves(game.waves, STEP);
  takeCrank(game);
  stepTackle(game);
  if (game.fishOn && game.phase !== 'landed') copy(game.fishOn.position, game.tackle.hook);
  stepCasting(game);
  stepMishaps(game);
  if (game.steps % STEPS_PER_TICK === 0) tick(game);
}

function tick(game: Game): void {
  const { params, weather } = game;
  stepWeather(weather, params, game.time, TICK);
  reshapeWaves(game.waves, params, weather, TICK);
  turnDragKnob(game.tackle.reel, params, game.input.dragTurn, TICK);
  refitTackle(game, TICK);
  stepTravel(game, TICK);
  watchBait(game, TICK);
  stepFreeFish(game, game.steps / STEPS_PER_TICK);
  stepFight(game, TICK);
  stepLanding(game, TICK);
  stepCloths(game);
}
