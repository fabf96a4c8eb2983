/** Shared by the simulation's tests. */
import { defaultParams, type Params } from '../params/table';
import type { EventKind } from './events';
import { createGame } from './game';
import type { Game } from './state';
import { play, type Angler } from './anglers/angler';

/** A game in still air on flat water with no fish, but for `params`. */
export function emptyLake(params: Partial<Params> = {}, seed = 1): Game {
  const game = createGame({ ...defaultParams(), 'wind.speed': 0, 'waves.height': 0, ...params }, seed);
  game.fishes.length = 0;
  return game;
}

/** Plays as `play` does, and returns the kinds of the events in order. */
export function eventsOf(game: Game, angler: Angler, seconds: number, until?: (game: Game) => boolean): EventKind[] {
  const kinds: EventKind[] = [];
  const note = ({ events }: Game): boolean => {
    for (let i = 0; i < events.count; i++) kinds.push(events.items[i].kind);
    return until?.(game) ?? false;
  };
  play(game, angler, seconds, { until: note });
  return kinds;
}
