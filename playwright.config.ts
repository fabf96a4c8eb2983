import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/chromium.js';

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
  use: {
    serviceWorkers: 'block',
    actionTimeout: 45_000,
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
  },
});
