import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/chromium.js';

/** These do not fit in the time that `npm test` has, and are run by `npm run test:long`. */
const LONG = '**/{fight,ordinaryMeshes,ownRod,parameters,photograph,snag,sound,swapping,vrFaults,vrPicture}.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/globalSetup.ts',
  workers: 1,
  retries: 0,
  forbidOnly: true,
  // Only a guard against a hang: the tests own the clock, so a slow machine changes no result.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'main', testIgnore: LONG },
    { name: 'long', testMatch: LONG },
  ],
  use: {
    serviceWorkers: 'block',
    actionTimeout: 45_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
  },
});
