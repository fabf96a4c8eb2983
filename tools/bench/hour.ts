import type { Lab } from './lab';

export interface HourFigures {
  /** Bytes that stay after a full collection, array buffers included, at the end of each ten minutes. */
  heap: number[];
  /** Buffers, textures and the like, at the same times. */
  glObjects: number[];
  catches: number;
}

const SPANS = 6;
const SPAN_MILLISECONDS = 600_000;

/** An hour of the game's time in the headset: cast, wait, strike, fight, land and let go, over and over. */
export async function benchHour(lab: Lab): Promise<HourFigures> {
  const game = await lab.newHeadsetPage();
  const { page } = game;
  const devTools = await page.context().newCDPSession(page);
  await game.open();
  await game.enterVr();

  const figures: HourFigures = { heap: [], glObjects: [], catches: 0 };
  for (let span = 1; span <= SPANS; span++) {
    while ((await page.evaluate(() => performance.now())) < span * SPAN_MILLISECONDS) {
      await page.evaluate(() => window.stopwatch.prepare('fight'));
      await page.evaluate(() => window.stopwatch.finishRound());
    }
    // The emulated headset keeps every vibration until it is asked for them.
    await page.evaluate(() => void window.harness.headset.takePulses());
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    figures.heap.push(usedSize + backingStorageSize);
    figures.glObjects.push(await game.gl.liveObjects());
  }
  return { ...figures, catches: (await game.state()).catches };
}
