/** Whole frames of the built game, played in the emulated headset through its controllers. */
import type { Page } from '@playwright/test';
import type { GamePage } from '../../e2e/support/gamePage';
import { openModule } from '../../e2e/support/openModule';
import type * as StockScene from './inPage/stockScene';
import type { Lab } from './lab';
import { profileGarbage, profileTime, Tally, type Profiler, type Spending } from './profilers';
import { compare, median, type Comparison } from './statistics';

export interface FrameFigures extends Comparison {
  ourDraws: number;
  peerDraws: number;
}

/** Seconds of play. The engine compiles a function that runs once a frame only after some thousands of frames. */
const WARM_UP = 300;
const TURN = 1;
const ROUNDS = 80;
const PROFILED = 60;
const FRAME_RATE = 72;

const warmGames = new WeakMap<Lab, GamePage>();

/** A game in the headset that has been fished in for a while. The measurements of one run share it. */
export async function warmGame(lab: Lab): Promise<GamePage> {
  const known = warmGames.get(lab);
  if (known) return known;
  const game = await lab.newHeadsetPage();
  await game.open();
  await game.enterVr();
  await fight(game.page, WARM_UP);
  warmGames.set(lab, game);
  return game;
}

export async function benchFrame(lab: Lab): Promise<FrameFigures> {
  const game = await warmGame(lab);
  const stock = await lab.newHeadsetPage();
  const module = await openModule<typeof StockScene>(stock.page, lab.site.url, 'tools/bench/inPage/stockScene.ts');
  await module.evaluate(({ presentStockScene }) => presentStockScene());
  for (let seconds = 0; seconds < WARM_UP; seconds += TURN) await idle(stock.page, TURN);

  const ours: number[] = [];
  const peer: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(...(await fight(game.page, TURN)));
    peer.push(...(await idle(stock.page, TURN)));
  }
  const [ourDraws, peerDraws] = [(await game.frameCounts()).draws, (await stock.frameCounts()).draws];
  await stock.page.close();
  return { ...compare(1000 * median(ours), 1000 * median(peer)), ourDraws, peerDraws };
}

/** Bytes a frame in a fight. */
export async function benchGarbage(lab: Lab): Promise<Spending> {
  return profileFight((await warmGame(lab)).page, profileGarbage);
}

/** Where a frame in a fight spends its time, and makes its garbage. */
export async function benchProfile(lab: Lab): Promise<Record<'microseconds' | 'bytes', Spending>> {
  return { microseconds: await profileFight((await warmGame(lab)).page, profileTime), bytes: await benchGarbage(lab) };
}

/** A profiler sees every frame, so it runs only while a fish is on, for as many fights as it takes. */
async function profileFight(page: Page, profile: Profiler): Promise<Spending> {
  const tally = new Tally();
  while (tally.frames < PROFILED * FRAME_RATE) {
    await page.evaluate(() => window.stopwatch.getFishOn());
    const stop = await profile(page);
    do tally.frames += (await page.evaluate((seconds) => window.stopwatch.fight(seconds), TURN)).length;
    while (tally.frames < PROFILED * FRAME_RATE && (await page.evaluate(() => window.stopwatch.isMidFight())));
    tally.add(await stop());
  }
  return tally.perFrame();
}

/** Runs a timed stretch of play. */
export type Timing = (play: () => Promise<number[]>) => Promise<number[]>;

export async function fight(page: Page, seconds: number, timing: Timing = (play) => play()): Promise<number[]> {
  const times: number[] = [];
  while (times.length < seconds * FRAME_RATE) {
    await page.evaluate(() => window.stopwatch.getFishOn());
    times.push(...(await timing(() => page.evaluate((turn) => window.stopwatch.fight(turn), TURN))));
  }
  return times;
}

function idle(page: Page, seconds: number): Promise<number[]> {
  return page.evaluate((turn) => window.stopwatch.idle(turn), seconds);
}
