/** The longest that a headset goes without a frame on a journey, with the CPU slowed. */
import { setTimeout as wait } from 'node:timers/promises';
import type { GamePage } from '../../e2e/support/gamePage';
import type { Lab } from './lab';
import { openMenu, press, scoutMenu, type MenuPlaces } from './menu';
import type { Timing } from './scenes';
import { slowDown } from './slowed';

/** By the spot that each journey ends at. */
export type TravelFigures = Record<string, { longestFrame: number; seconds: number }>;

/** From the dock. Each is a first visit, when none of the code has been compiled, but for the last. */
export const TOUR = ['point', 'meadow', 'falls', 'harbour', 'beach', 'dock'];

/** For so long the player looks at the map. */
const READING_SECONDS = 1.5;

export async function benchTravel(lab: Lab): Promise<TravelFigures> {
  const places = await scoutMenu(lab);
  const game = await lab.newHeadsetPage();
  await game.open();
  await game.enterVr();
  await game.run(10);
  const slowly = await slowDown(game.page);
  const figures: TravelFigures = {};
  for (const spot of TOUR) {
    const times = await travel(game, places, spot, slowly);
    figures[spot] = { longestFrame: Math.max(...times), seconds: times.reduce((sum, time) => sum + time) / 1000 };
  }
  await game.page.close();
  return figures;
}

export async function travel(
  game: GamePage,
  places: MenuPlaces,
  spot: string,
  timing: Timing = (play) => play(),
): Promise<number[]> {
  await openMenu(game);
  await press(game, places.map);
  await wait(1000 * READING_SECONDS);
  await press(game, places.spots[spot]);
  const times = await timing(() => game.page.evaluate((spot) => window.stopwatch.arriveAt(spot), spot));
  await game.headset.rest();
  return times;
}
