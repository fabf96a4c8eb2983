import { moveToward } from '../../math/scalar';
import type { Game } from '../state';
import { startAfresh } from './phases';

/** Each way. */
const FADE_SECONDS = 0.35;

/** Follows `world.spot` through a fade. A fish that is on is seen out first. */
export function stepTravel(game: Game, dt: number): void {
  const leaving = game.params['world.spot'] !== game.spot && !game.fishOn;
  if (leaving && game.fade === 1) {
    game.spot = game.params['world.spot'];
    startAfresh(game);
    return;
  }
  game.fade = moveToward(game.fade, leaving ? 1 : 0, dt / FADE_SECONDS);
}
