/** Whole frames of the built game: against a stock scene, and under a profiler. */
import type { GamePage } from '../../e2e/support/gamePage';
import { openModule } from '../../e2e/support/openModule';
import type * as StockScene from './inPage/stockScene';
import type { Lab } from './lab';
import { profileGarbage, profileTime, Tally, type Profiler, type Spending } from './profilers';
import { FRAME_RATE, Scene, TURN } from './scenes';
import type { SceneName } from './settings';
import { compare, median, type Comparison } from './statistics';

export interface FrameFigures extends Comparison {
  ourDraws: number;
  peerDraws: number;
}

/** Seconds of play. */
const TIMED = 30;
const PROFILED = 30;

export async function benchFrames(lab: Lab): Promise<Partial<Record<SceneName, FrameFigures>>> {
  const stock = await warmStockScene(lab);
  const figures = await inEachScene(lab, (scene) => race(scene, stock));
  await stock.page.close();
  return figures;
}

export async function warmStockScene(lab: Lab): Promise<GamePage> {
  const stock = await lab.newHeadsetPage();
  const module = await openModule<typeof StockScene>(stock.page, lab.site.url, 'tools/bench/inPage/stockScene.ts');
  await module.evaluate(({ presentStockScene }) => presentStockScene());
  await idle(stock, lab.warmUp);
  return stock;
}

/** Bytes a frame. */
export function benchGarbage(lab: Lab): Promise<Partial<Record<SceneName, Spending>>> {
  return inEachScene(lab, (scene) => profileScene(scene, profileGarbage));
}

/** Where a frame spends its time, and makes its garbage. */
export function benchProfile(
  lab: Lab,
): Promise<Partial<Record<SceneName, Record<'microseconds' | 'bytes', Spending>>>> {
  return inEachScene(lab, async (scene) => ({
    microseconds: await profileScene(scene, profileTime),
    bytes: await profileScene(scene, profileGarbage),
  }));
}

async function inEachScene<Figures>(
  lab: Lab,
  measure: (scene: Scene) => Promise<Figures>,
): Promise<Partial<Record<SceneName, Figures>>> {
  const figures: Partial<Record<SceneName, Figures>> = {};
  for (const name of lab.scenes) figures[name] = await measure(await Scene.warm(lab, name));
  return figures;
}

/** They take turns, so that whatever else the machine does slows both. */
async function race(scene: Scene, stock: GamePage): Promise<FrameFigures> {
  const ours: number[] = [];
  const peer: number[] = [];
  while (ours.length < TIMED * FRAME_RATE) {
    const turn = await scene.play(TURN);
    ours.push(...turn);
    peer.push(...(await idle(stock, turn.length / FRAME_RATE)));
  }
  const [ourDraws, peerDraws] = [(await scene.game.frameCounts()).draws, (await stock.frameCounts()).draws];
  return { ...compare(1000 * median(ours), 1000 * median(peer)), ourDraws, peerDraws };
}

/** A profiler sees every frame, so it runs only while the scene's activity is under way. */
async function profileScene(scene: Scene, profile: Profiler): Promise<Spending> {
  const { page } = scene.game;
  const secondsPlayed = (): Promise<number> => page.evaluate(() => performance.now() / 1000);
  const tally = new Tally();
  while (tally.frames < PROFILED * FRAME_RATE) {
    await scene.prepare();
    const stop = await profile(page);
    const until = (await secondsPlayed()) + PROFILED - tally.frames / FRAME_RATE;
    do await scene.playTurn();
    while ((await secondsPlayed()) < until && (await scene.isUnderWay()));
    tally.add(await stop());
    tally.frames = Math.round(FRAME_RATE * (PROFILED + (await secondsPlayed()) - until));
  }
  return tally.perFrame();
}

export function idle({ page }: GamePage, seconds: number): Promise<number[]> {
  return page.evaluate((seconds) => window.stopwatch.idle(seconds), seconds);
}
