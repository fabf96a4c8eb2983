/** Frames with Chromium's CPU slowed to about a headset's. */
import type { Page } from '@playwright/test';
import { HAND } from '../../e2e/panels';
import { stockPerch } from '../../e2e/stocking';
import type { GamePage } from '../../e2e/support/gamePage';
import { idle, warmStockScene } from './frames';
import type { Lab } from './lab';
import { openMenu, press, scoutMenu, type MenuPlaces } from './menu';
import { Scene, type Timing } from './scenes';
import { queryOf, SETTINGS } from './settings';
import { median, percentile } from './statistics';

/** Milliseconds. */
export interface Spread {
  median: number;
  p99: number;
  worst: number;
  frames: number;
  /** Of the stock scene alone: its median when it is not slowed. On a busy machine the throttle overshoots, and this shows it. */
  unslowed?: number;
}

export type SlowedFigures = Record<
  'cast' | 'fight' | 'flyCast' | 'catch' | 'workshop' | 'slider' | 'stockScene',
  Spread
>;

export const SLOWDOWN = 5;
const PLAY_SECONDS = 15;
const WORKSHOP_SECONDS = 10;
const CATCHES = 3;
/** Metres of line. */
const NEARLY_IN = 5;

export async function benchSlowed(lab: Lab): Promise<SlowedFigures> {
  const [lake, river] = [await Scene.warm(lab, 'lake'), await Scene.warm(lab, 'river')];
  const { page } = lake.game;
  const places = await scoutMenu(lab, queryOf(SETTINGS.lake.params));
  const slowly = await slowDown(page);

  const fight = spreadOf(await lake.play(PLAY_SECONDS, slowly));
  const cast = spreadOf(await lake.play(PLAY_SECONDS, slowly, 'cast'));
  const flyCast = spreadOf(await river.play(PLAY_SECONDS, await slowDown(river.game.page)));
  await page.evaluate(() => window.stopwatch.finishRound());
  const workshop = await useWorkshop(lake.game, places, slowly);
  return { cast, fight, flyCast, catch: await slowCatches(lab), ...workshop, stockScene: await slowStockScene(lab) };
}

/** Of small fish, which the scripted angler does not lose. The first is the game's first, when none of that code has run. */
async function slowCatches(lab: Lab): Promise<Spread> {
  const { game } = await Scene.open(lab, { params: {}, activity: 'cast', stock: stockPerch });
  const slowly = await slowDown(game.page);
  const times: number[] = [];
  for (let caught = 0; caught < CATCHES; caught++) {
    await game.page.evaluate(() => window.stopwatch.finishRound());
    let { phase, lineOut } = await game.angler.hookFish();
    for (; phase === 'fighting' && lineOut > NEARLY_IN; { phase, lineOut } = await game.state())
      await game.angler.wind(1);
    times.push(...(await slowly(() => game.page.evaluate(() => window.stopwatch.land()))));
  }
  await game.page.close();
  return spreadOf(times);
}

/** Its frames are all alike, so their spread is the machine's own. */
async function slowStockScene(lab: Lab): Promise<Spread> {
  const stock = await warmStockScene(lab);
  const unslowed = median(await idle(stock, PLAY_SECONDS));
  const times = await (await slowDown(stock.page))(() => idle(stock, PLAY_SECONDS));
  await stock.page.close();
  return { ...spreadOf(times), unslowed };
}

export async function slowDown(page: Page): Promise<Timing> {
  const devTools = await page.context().newCDPSession(page);
  return async (play) => {
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const times = await play();
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return times;
  };
}

/** The ray wanders along a slider, and then drags it, which keeps changing the panel. */
async function useWorkshop(
  game: GamePage,
  { workshop, slider }: MenuPlaces,
  slowly: Timing,
): Promise<Pick<SlowedFigures, 'workshop' | 'slider'>> {
  const { page, headset } = game;
  const sweep = (seconds: number): Promise<number[]> =>
    page.evaluate((args) => window.stopwatch.sweep(...args), [HAND, slider[0], slider[1], seconds] as const);
  await openMenu(game);
  await press(game, workshop);
  await sweep(WORKSHOP_SECONDS);
  const looking = await slowly(() => sweep(WORKSHOP_SECONDS));

  const before = (await game.params())['rod.eiButt'];
  await headset.press('right', 'trigger');
  await sweep(WORKSHOP_SECONDS);
  const dragging = await slowly(() => sweep(WORKSHOP_SECONDS));
  await headset.press('right', 'trigger', 0);
  if ((await game.params())['rod.eiButt'] === before) throw new Error('The workshop’s slider was not dragged.');
  return { workshop: spreadOf(looking), slider: spreadOf(dragging) };
}

function spreadOf(times: number[]): Spread {
  return { median: median(times), p99: percentile(times, 0.99), worst: percentile(times, 1), frames: times.length };
}
