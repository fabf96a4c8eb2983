/** Games to test with. */
import { byId } from '../src/content/ids';
import { SPECIES } from '../src/content/places';
import type { Vec3 } from '../src/math/vec3';
import { defaultParams, type Params } from '../src/params/table';
import type { Angler } from '../src/sim/angler/angler';
import type { EventKind } from '../src/sim/events';
import { createGame, type Game } from '../src/sim/game';
import { hookFish } from '../src/sim/scripts/scenarios';
import { play, type Script } from '../src/sim/scripts/script';
import type { Fish } from '../src/sim/world/fish';

/** A game in still air on flat water with no fish, but for `params`. */
export function emptyLake(params: Partial<Params> = {}, seed = 1): Game {
  const flat = { 'wind.speed': 0, 'waves.height': 0, 'sea.height': 0 };
  const game = createGame({ ...defaultParams(), ...flat, ...params }, seed);
  game.world.fishes.length = 0;
  return game;
}

/** Plays as `play` does, and returns the kinds of the events in order. */
export function eventsOf(
  game: Game,
  script: Script,
  seconds: number,
  until?: (player: Angler) => boolean,
): EventKind[] {
  const kinds: EventKind[] = [];
  const note = (player: Angler): boolean => {
    for (const { items, count } of [game.world.events, player.events])
      kinds.push(...items.slice(0, count).map(({ kind }) => kind));
    return until?.(player) ?? false;
  };
  play(game, script, seconds, { until: note });
  return kinds;
}

/** The player has just hooked a fresh fish of that species. */
export function hookById({ world, player }: Game, species: string, length: number, point: Vec3): Fish {
  return hookFish(world, player, byId(SPECIES, species), length, point);
}
