import { test as base, expect, type JSHandle } from '@playwright/test';
import { GamePage } from './gamePage';
import { openModule } from './openModule';

export { expect };
export type { GamePage };

/** What Babylon says when a test takes its context away, and gives it back. */
export const LOST_CONTEXT = /WebGL context (lost|successfully restored)/;

interface Fixtures {
  game: GamePage;
  /** For a test that looks at pixels. Otherwise canvases and textures stay blank. */
  paints: boolean;
  /** For a test whose pictures also need what earlier frames drew unseen, such as the lake's mirror. It is slow. */
  drawsUnseen: boolean;
  /**
   * Opens an empty page, with the real clock and real draws, and imports a source file there, named from the
   * project's root. Call its exports with `handle.evaluate((module) => module.something())`.
   */
  loadModule: <Module>(path: string) => Promise<JSHandle<Module>>;
  /** Excuses the console errors that match. Any other fails the test, as does a request to another origin. */
  allowErrors: (pattern: RegExp) => void;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(process.env.TIGHTLINE_URL),

  allowErrors: [
    async ({ context, baseURL }, use) => {
      const allowed: RegExp[] = [];
      const errors: string[] = [];
      const strangers: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack ?? error.error())));
      context.on('console', (message) => {
        // Chromium reports a bad WebGL call as a mere warning, and so does Babylon a bad use of itself.
        const isFault =
          message.type() === 'error' || (message.type() === 'warning' && /INVALID_[A-Z]+|^BJS/.test(message.text()));
        if (isFault) errors.push(message.text());
      });
      context.on('request', (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol !== 'data:' && origin !== new URL(baseURL!).origin) strangers.push(request.url());
      });

      await use((pattern) => allowed.push(pattern));

      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect([...new Set(unexpected)], 'console errors').toEqual([]);
      expect(strangers, 'requests to other origins').toEqual([]);
    },
    { auto: true },
  ],

  drawsUnseen: [false, { option: true }],

  paints: [false, { option: true }],

  game: async ({ page, baseURL, paints, drawsUnseen }, use) => {
    const game = await GamePage.attach(page, baseURL!);
    await game.spare({ paints, drawsUnseen });
    await use(game);
  },

  loadModule: ({ page, baseURL }, use) => use((path) => openModule(page, baseURL!, path)),
});
