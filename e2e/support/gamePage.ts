import type { Page } from '@playwright/test';
import type { PageApi, PageState } from '../../src/app/pageApi';
import type { Phase } from '../../src/sim/angler/angler';
import { bundle } from './bundle';
import type { Clock } from './inPage/clock';
import type { GlCounts, GlMeter } from './inPage/glMeter';
import type { Headset } from './inPage/headset';
import type { VrAngler } from './inPage/vrAngler';
import { remote, type Remote } from './remote';

/** The built game in a browser page whose clock stands still between calls. */
export class GamePage {
  readonly clock: Remote<Clock>;
  readonly gl: Remote<GlMeter>;
  readonly headset: Remote<Headset>;
  readonly angler: Remote<VrAngler>;
  private paints = true;

  private constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.clock = remote(page, 'clock');
    this.gl = remote(page, 'gl');
    this.headset = remote(page, 'headset');
    this.angler = remote(page, 'angler');
  }

  static async attach(page: Page, url: string): Promise<GamePage> {
    await page.addInitScript(await bundle('e2e/support/inPage/harness.ts', 'iife'));
    return new GamePage(page, url);
  }

  /** In every page opened from now on, no sound is mixed, and the work on pictures that is not asked for is left out. */
  async spare({ paints = false, drawsUnseen = false } = {}): Promise<void> {
    this.paints = paints || drawsUnseen;
    // A worker that has already gone has nothing to be spared.
    if (!this.paints) this.page.on('worker', (worker) => worker.evaluate(paintNoFish).catch(() => {}));
    await this.page.addInitScript(
      (asked) => {
        const { harness } = window;
        harness.muteSpeakers();
        harness.gl.runsUnseenDraws = asked.drawsUnseen;
        if (!asked.paints) harness.paintNothing();
      },
      { paints: this.paints, drawsUnseen },
    );
  }

  /** Every page opened from now on finds an emulated Quest. */
  async plugInHeadset(): Promise<void> {
    await this.page.addInitScript('window.harness.headset.plugIn()');
  }

  /** Loads the game as far as its start screen. `query` is such as `seed=1&wind.speed=0`. */
  async open(query = 'seed=1'): Promise<void> {
    await this.page.goto(`${this.url}?${query}`);
    await this.untilReady();
  }

  async untilReady(): Promise<void> {
    await this.page.evaluate(async () => {
      const painting = setInterval(() => window.harness.clock.flush(), 10);
      await window.tightline.ready.finally(() => clearInterval(painting));
    });
  }

  /** Lets no time pass until the place and the stand that the game is at have been built. */
  async untilBuilt(): Promise<void> {
    await this.page.waitForFunction(() => (window.harness.clock.flush(), !window.tightline.state().loading), null, {
      polling: 10,
    });
  }

  /** Loads the game and presses Play. */
  async play(query?: string): Promise<void> {
    await this.open(query);
    await this.page.getByRole('button', { name: 'Play', exact: true }).click();
    await this.step();
  }

  /** Loads the game with a headset and presses Enter VR. */
  async playInVr(query?: string): Promise<void> {
    await this.plugInHeadset();
    await this.open(query);
    await this.enterVr();
  }

  async enterVr(): Promise<void> {
    await this.page.getByRole('button', { name: 'Enter VR' }).click();
    await this.headset.untilPresenting();
  }

  step(frames = 1): Promise<void> {
    return this.clock.step(frames);
  }

  run(seconds: number): Promise<void> {
    return this.clock.run(seconds);
  }

  /** Plays until the game is in one of these phases, and fails if that takes over `seconds` of its time. */
  until(phases: Phase | Phase[], seconds = 30): Promise<PageState> {
    return this.page.evaluate(
      ({ wanted, limit }) => {
        const { clock } = window.harness;
        for (let time = 0; !wanted.includes(window.tightline.state().phase); time += clock.period) {
          if (time > limit)
            throw new Error(`Still ${window.tightline.state().phase} after ${limit} s, not ${wanted.join(' or ')}.`);
          clock.step();
        }
        return window.tightline.state();
      },
      { wanted: [phases].flat(), limit: seconds },
    );
  }

  state(): Promise<PageState> {
    return this.page.evaluate(() => window.tightline.state());
  }

  params(): Promise<ReturnType<PageApi['params']>> {
    return this.page.evaluate(() => window.tightline.params());
  }

  /** What WebGL was asked to do since the last call, or since the page began to load. */
  counts(): Promise<GlCounts> {
    return this.gl.take();
  }

  /** Plays one frame, and says what it cost. */
  frameCounts(): Promise<GlCounts> {
    return this.page.evaluate(() => {
      const { clock, gl } = window.harness;
      // A fixed view draws again only when its window changes.
      if (location.search.includes('view=')) dispatchEvent(new Event('resize'));
      gl.take();
      clock.step();
      return gl.take();
    });
  }

  /** Plays one frame that is really drawn, and returns the page as a PNG. With a name, it is kept in shots/. */
  async look(name?: string): Promise<Buffer> {
    if (!this.paints) throw new Error('There is nothing to see without `test.use({ paints: true })`.');
    await this.page.evaluate(() => {
      const { clock, gl } = window.harness;
      if (location.search.includes('view=')) dispatchEvent(new Event('resize'));
      gl.drawing = true;
      clock.step();
      gl.drawing = false;
    });
    return this.page.screenshot({ path: name && `shots/${name}.png` });
  }

  /** Like `look`, as rows of RGBA bytes from the top left, averaged down to the given size. */
  async pixels(width = 160, height = 90): Promise<number[]> {
    const png = (await this.look()).toString('base64');
    return this.page.evaluate(
      async ({ png, width, height }) => {
        const file = new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]);
        const image = await createImageBitmap(file, {
          resizeWidth: width,
          resizeHeight: height,
          resizeQuality: 'high',
        });
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        return [...context.getImageData(0, 0, width, height).data];
      },
      { png, width, height },
    );
  }
}

/** Runs in a worker. */
function paintNoFish(): void {
  const { prototype } = OffscreenCanvasRenderingContext2D;
  prototype.fill = prototype.fillRect = prototype.stroke = () => {};
}
