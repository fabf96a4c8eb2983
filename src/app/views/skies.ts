import { nearSpot, SPOTS } from '../../sim/lake/spots';
import type { Game } from '../../sim/state';
import { lookFrom, type FixedView } from './fixedView';

/** Stands at the spot, and looks at the point so many metres to the right of its floor and above it, 20 m out. */
function looking(right: number, up: number): (game: Game) => void {
  return (game) => lookFrom(game, nearSpot(SPOTS[game.spot], 0, 1.65, -1.2), nearSpot(SPOTS[game.spot], right, up, 20));
}

export const SKY_VIEWS: Record<string, FixedView> = {
  dawn: { params: { 'world.hour': 5.6, 'world.mist': 0.4, 'wind.speed': 0.5 }, arrange: looking(10, 0.5) },
  night: { params: { 'world.hour': 23 }, arrange: looking(2, 0.5) },
  rain: { params: { 'world.hour': 15, 'world.rain': 1, 'wind.speed': 4 }, arrange: looking(-4, -2) },
};
