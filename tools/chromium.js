import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first has no window to keep up, so each page costs it a second less. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * Software rendering, so that every machine draws alike, and none of the browser's own traffic. A 2D canvas and the
 * page are painted directly, which is quicker than through a GPU that is itself software.
 */
const FLAGS = [
  '--use-angle=swiftshader',
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  // A microphone that beeps, and needs no leave.
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
];

/**
 * The browser named by `CHROMIUM_PATH`, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is "${named}", but there is no such file.`);
  if (named) return named;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {import('@playwright/test').LaunchOptions} */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Set CHROMIUM_PATH, or run `npm test` to install one.');
  return { executablePath, args: FLAGS };
}
