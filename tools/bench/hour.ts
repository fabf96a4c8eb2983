import { stockPerch } from '../../e2e/stocking';
import type { GamePage } from '../../e2e/support/gamePage';
import type { Lab } from './lab';
import { scoutMenu } from './menu';
import { travel } from './travel';

export interface HourFigures {
  /** Bytes that stay after a full collection, array buffers included, at the end of each ten minutes. */
  heap: number[];
  /** Buffers, textures and the like, at the same times. */
  glObjects: number[];
  catches: number;
}

const SPANS = 6;
const SPAN_SECONDS = 600;
/** Each span is one round of these, with a third of its time at each. */
const ROUND = ['meadow', 'harbour', 'dock'];
/** At the dock. A fish that has been landed is shy for a long time, so with more the stocked perch would run out. */
const CATCHES_A_SPAN = 4;
/** For which a cast lies, where no bite is waited for. */
const LYING_SECONDS = 15;

/** An hour of the game's time in the headset, going round the three places. Fish are landed at the dock. */
export async function benchHour(lab: Lab): Promise<HourFigures> {
  const places = await scoutMenu(lab);
  const game = await lab.newHeadsetPage();
  const devTools = await game.page.context().newCDPSession(game.page);
  await stockPerch(game);
  await game.open('');
  await game.enterVr();

  const figures: HourFigures = { heap: [], glObjects: [], catches: 0 };
  for (let stay = 1; stay <= SPANS * ROUND.length; stay++) {
    const spot = ROUND[(stay - 1) % ROUND.length];
    await travel(game, places, spot);
    await fishUntil(game, (stay * SPAN_SECONDS) / ROUND.length, spot === 'dock' ? CATCHES_A_SPAN : 0);
    if (spot !== ROUND.at(-1)) continue;
    // The emulated headset keeps every vibration until it is asked for them.
    await game.page.evaluate(() => void window.harness.headset.takePulses());
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    figures.heap.push(usedSize + backingStorageSize);
    figures.glObjects.push(await game.gl.liveObjects());
  }
  return { ...figures, catches: (await game.state()).catches };
}

async function fishUntil(game: GamePage, seconds: number, catches: number): Promise<void> {
  for (let casts = 0; (await game.page.evaluate(() => performance.now())) < 1000 * seconds; casts++) {
    if (casts < catches) await game.angler.hookFish();
    else await game.angler.cast().then(() => game.run(LYING_SECONDS));
    await game.page.evaluate(() => window.stopwatch.finishRound());
  }
}
