import type { Page } from '@playwright/test';
import { expect, test } from './support';

/** What the page has sent to the speakers. */
interface Wiretap {
  context?: AudioContext;
  peak(): number;
}

declare global {
  interface Window {
    wiretap: Wiretap;
  }
}

/** Puts an analyser in the place of the speakers. */
function tapSpeakers(): void {
  const samples = new Float32Array(2048);
  let analyser: AnalyserNode | undefined;
  window.wiretap = {
    peak() {
      analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    },
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      analyser = new AnalyserNode(this);
      Object.defineProperty(this, 'destination', { value: analyser });
      window.wiretap.context = this;
    }
  };
}

/** Plays a few frames, and gives the level that is being put out. Sound runs on the real clock, so poll it. */
function levelAfterFrames(page: Page): Promise<number> {
  return page.evaluate(() => {
    window.harness.clock.step(20);
    return window.wiretap.peak();
  });
}

test('in VR the lake is heard and the rod is felt, and both stop for the system menu', async ({ game, page }) => {
  const warnings: string[] = [];
  page.on('console', (message) => /audio|sound/i.test(message.text()) && warnings.push(message.text()));
  await page.addInitScript(tapSpeakers);
  await game.plugInHeadset();
  await game.open();
  await game.step(5);
  expect(await page.evaluate(() => window.wiretap.context), 'before any gesture').toBeUndefined();

  await game.enterVr();
  await expect.poll(() => levelAfterFrames(page)).toBeGreaterThan(0.002);
  const { headset } = game;
  const handsThatFeel = async (seconds: number): Promise<string[]> => {
    await headset.takePulses();
    await game.run(seconds);
    return [...new Set((await headset.takePulses()).filter((pulse) => pulse.strength > 0).map((pulse) => pulse.side))];
  };
  expect(await handsThatFeel(0.3), 'at rest').toEqual([]);

  await headset.press('right', 'trigger');
  expect(await handsThatFeel(0.3), 'the bail opening').toEqual(['right']);
  await headset.press('right', 'trigger', 0);
  await game.run(1);
  await headset.press('left', 'trigger');
  await game.run(3);
  for (const kind of ['pulse', 'playEffect', 'absent', 'failing', 'pulse'] as const) {
    await headset.setHaptics(kind);
    const works = kind === 'pulse' || kind === 'playEffect';
    expect((await handsThatFeel(0.3)).includes('left'), `the gears, with haptics: ${kind}`).toBe(works);
  }

  await headset.setVisibility('visible-blurred', { keepSources: true });
  expect(await handsThatFeel(0.3), 'paused').toEqual([]);
  await expect.poll(() => levelAfterFrames(page)).toBeLessThan(1e-4);

  // As the system does to a sleeping headset.
  await page.evaluate(() => window.wiretap.context?.suspend());
  await headset.setVisibility('visible');
  await expect.poll(() => levelAfterFrames(page)).toBeGreaterThan(0.002);
  expect(warnings).toEqual([]);
});
