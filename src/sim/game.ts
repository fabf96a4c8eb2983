import { byId } from '../content/ids';
import { PLACES } from '../content/places';
import type { Place } from '../content/places/place';
import { numberOfStand, standNumbered, type Spot, type Stand } from '../content/places/spot';
import { Unboxed } from '../math/boxing';
import { moveToward } from '../math/scalar';
import type { Params } from '../params/table';
import { createAngler, type Angler } from './angler/angler';
import { freeFish } from './angler/fight/fight';
import type { InputRecord } from './angler/inputRecord';
import { startAfresh } from './angler/phases';
import { stepAngler, takeInput, tendFish, tendTackle } from './angler/stepAngler';
import { stepPennant } from './cloth/pennant';
import { STEP, STEPS_PER_TICK, TICK } from './constants';
import { reshapeWaves, stepWaves } from './water/waves';
import { stepFreeFish } from './world/behaviour';
import { stepWeather } from './world/weather';
import { createWorld, moveWorld, type Waters, type World } from './world/world';

/** A longer frame than this, in seconds, is not caught up with. */
export const MAX_FRAME = 0.25;

/** A world, and the anglers in it. Only what starts, steps or records play needs the whole of it. */
export interface Game {
  /** Where `world.spot` may lead. */
  places: readonly Place[];
  world: World;
  anglers: Angler[];
  /** The first of them, whose parameters are the world's too. */
  player: Angler;
  /** From 0 (clear) to 1 (dark), on the way between spots or stands. */
  fade: number;
}

/** The game keeps `params`, and follows changes to it. The seed decides what fish there are, unless `waters` has them, and all that they do. */
export function createGame(params: Params, seed: number, places = PLACES, waters?: Waters): Game {
  const { place, spot } = findSpot(places, params['world.spot']);
  const world = createWorld(place, spot, params, seed, waters);
  world.stand = standNumbered(spot, params['player.stand']);
  // Any seed but the world's own would do.
  const player = createAngler(params, world.stand, ~seed);
  const game = { places, world, anglers: [player], player, fade: 0 };
  flyPennant(game);
  return game;
}

/** Another angler takes the first free stand, with a seed and parameters of their own, which are told which it is. */
export function addAngler({ world, anglers }: Game, params: Params, seed: number): Angler {
  let id = 1;
  while (anglers.some((other) => other.id === id)) id++;
  const { spot } = world;
  const stand = spot.stands.find((free) => !isTaken(anglers, free));
  if (!stand) throw new Error(`All ${spot.stands.length} stands are taken.`);
  params['player.stand'] = numberOfStand(spot, stand);
  const angler = createAngler(params, stand, seed, id);
  angler.time = angler.phaseBegan = world.time;
  anglers.push(angler);
  return angler;
}

/** Any angler but the player may leave. A fish that they have on goes free. */
export function removeAngler(game: Game, angler: Angler): void {
  if (angler === game.player) throw new Error('The player cannot leave their own game.');
  if (angler.fishOn) freeFish(angler, game.world.place, angler.fishOn);
  game.anglers = game.anglers.filter((other) => other !== angler);
}

const shareOfFrame = new Unboxed();

/**
 * Plays one frame of `dt` seconds, at whose end each angler is as their input says. Grips and fingers are interpolated
 * across its steps. Events gather in the world's list and in each angler's, until `clearEvents`.
 */
export function advance(game: Game, inputs: readonly InputRecord[], dt: number): void {
  const { world, anglers } = game;
  const seconds = world.unspent + Math.min(dt, MAX_FRAME);
  for (let i = 0; i < anglers.length; i++) takeInput(anglers[i], inputs[i], seconds);

  // A frame that is a whole number of steps must not lose one to rounding.
  const steps = Math.floor(seconds / STEP + 1e-6);
  for (let step = 1; step <= steps; step++) {
    shareOfFrame.value = Math.min(1, (step * STEP) / seconds);
    world.time = ++world.steps * STEP;
    stepWaves(world.waves, STEP);
    for (let i = 0; i < anglers.length; i++) stepAngler(anglers[i], world, shareOfFrame);
    if (world.steps % STEPS_PER_TICK === 0) tick(game);
  }
  world.unspent = Math.max(0, seconds - steps * STEP);
}

export function clearEvents({ world, anglers }: Game): void {
  world.events.count = 0;
  for (let i = 0; i < anglers.length; i++) anglers[i].events.count = 0;
}

function tick(game: Game): void {
  const { world, anglers } = game;
  stepWeather(world.weather, world.params, world.time, TICK);
  reshapeWaves(world.waves, world.params, world.weather, TICK, world.place.water.exposure);
  travel(game);
  for (let i = 0; i < anglers.length; i++) tendTackle(anglers[i], world);
  stepFreeFish(world, anglers);
  for (let i = 0; i < anglers.length; i++) tendFish(anglers[i], world);
  flyPennant(game);
}

function flyPennant({ world, anglers }: Game): void {
  stepPennant(world.pennant, world.stand.pennant, world.weather, anglers);
}

/** Each way. */
const FADE_SECONDS = 0.35;

/** Follows `world.spot` and the player's `player.stand` through a fade. Every fish that is on is seen out first. */
function travel(game: Game): void {
  const { world, anglers, player } = game;
  for (let i = 1; i < anglers.length; i++) if (mayChangeStand(game, anglers[i])) takeStand(world, anglers[i]);
  const isLeavingSpot = world.params['world.spot'] !== world.spot.id && !anglers.some(hasFishOn);
  const isLeaving = isLeavingSpot || mayChangeStand(game, player);
  if (!isLeaving || game.fade < 1) {
    game.fade = moveToward(game.fade, isLeaving ? 1 : 0, TICK / FADE_SECONDS);
    return;
  }
  if (isLeavingSpot) changeSpot(game);
  else takeStand(world, player);
  world.stand = player.stand;
}

/** Each keeps the number of the stand that they had. */
function changeSpot({ places, world, anglers }: Game): void {
  const { place, spot } = findSpot(places, world.params['world.spot']);
  for (const angler of anglers) {
    // Alone, there is nobody to be in the way of the stand that is wanted.
    const number = anglers.length > 1 ? numberOfStand(world.spot, angler.stand) : angler.params['player.stand'];
    angler.stand = standNumbered(spot, number);
    startAfresh(angler);
  }
  moveWorld(world, place, spot);
}

function mayChangeStand({ world, anglers }: Game, angler: Angler): boolean {
  return !angler.fishOn && !isTaken(anglers, standNumbered(world.spot, angler.params['player.stand']));
}

function takeStand({ spot }: World, angler: Angler): void {
  angler.stand = standNumbered(spot, angler.params['player.stand']);
  startAfresh(angler);
}

export function isTaken(anglers: readonly Pick<Angler, 'stand'>[], stand: Stand): boolean {
  for (let i = 0; i < anglers.length; i++) if (anglers[i].stand === stand) return true;
  return false;
}

function hasFishOn({ fishOn }: Angler): boolean {
  return fishOn !== null;
}

function findSpot(places: readonly Place[], id: string): { place: Place; spot: Spot } {
  const spots = places.flatMap((place) => place.spots.map((spot) => ({ id: spot.id, place, spot })));
  return byId(spots, id);
}
