import { chromium, type Browser, type Page } from '@playwright/test';
import { bundle } from '../../e2e/support/bundle';
import { GamePage } from '../../e2e/support/gamePage';
import { FINE_TIMER_HEADERS } from '../../e2e/support/openModule';
import { serveFreshBuild, type Site } from '../../e2e/support/site';
import { Installation } from '../../testing/rooms/servers';
import { launchOptions } from '../chromium.js';
import type { SceneName } from './settings';

/** The game is built as it ships, with source maps beside it, and away from the build that `npm start` serves. */
export const BUILD_FOLDER = 'node_modules/.cache/tightline-bench';

/** The built game and a browser. Each page is in a process of its own, and an error in any of them ends the run. */
export class Lab {
  private readonly errors: string[] = [];
  private readonly closers: (() => void)[] = [];

  private constructor(
    readonly site: Site,
    readonly browser: Browser,
    readonly scenes: SceneName[],
    /** Seconds of play before any is timed. */
    readonly warmUp: number,
  ) {}

  static async open(scenes: SceneName[], warmUp: number): Promise<Lab> {
    const options = launchOptions();
    const site = await serveFreshBuild({ outDir: BUILD_FOLDER, sourcemap: 'hidden' });
    return new Lab(site, await chromium.launch(options), scenes, warmUp);
  }

  async newPage(): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    return page;
  }

  async newTimedPage(url = this.site.url): Promise<Page> {
    const page = await this.newPage();
    // The browser takes a page that was routed for one from afar, which may not open a socket to this machine unasked.
    await page.context().grantPermissions(['local-network-access']);
    await page.route(`${url}**`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), ...FINE_TIMER_HEADERS } });
    });
    return page;
  }

  /** A page with the test harness, the emulated headset and `window.stopwatch`, in which no draw is run. */
  async newHeadsetPage(url = this.site.url): Promise<GamePage> {
    const game = await GamePage.attach(await this.newTimedPage(url), url);
    await game.page.addInitScript(await bundle('tools/bench/inPage/stopwatch.ts', 'iife'));
    await game.page.addInitScript('window.harness.gl.runsUnseenDraws = false');
    // The same calls are made, but no other thread is kept busy with mixing them.
    await game.page.addInitScript('window.harness.muteSpeakers()');
    await game.plugInHeadset();
    return game;
  }

  /** The `tightline` command, serving the same build. */
  async startRoomServer(): Promise<URL> {
    const installation = await Installation.create(BUILD_FOLDER);
    this.onClose(() => installation.remove());
    return (await installation.run(['--port', '0'])).url;
  }

  onClose(close: () => void): void {
    this.closers.unshift(close);
  }

  /** A figure from a page that reported an error would mean nothing. */
  throwPageErrors(): void {
    if (this.errors.length > 0) throw new Error(`The page reported an error: ${this.errors[0]}`);
  }

  async close(): Promise<void> {
    await this.browser.close();
    for (const close of this.closers) close();
    this.site.close();
  }
}
