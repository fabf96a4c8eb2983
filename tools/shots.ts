/**
 * Writes a PNG of each fixed view into shots/, or of those named. A name may carry parameters:
 *
 *     npm run shots -- dock 'dock&world.hour=12'
 */
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { FIXED_VIEWS } from '../src/app/views';

const asked = process.argv.slice(2);
const views = asked.length > 0 ? asked : [...FIXED_VIEWS.keys()];

await build({ logLevel: 'warn' });
const server = await preview({ preview: { port: 0, host: 'localhost' } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
});
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(90_000);
  page.on('console', (message) => message.type() === 'log' || console.error(message.text()));
  for (const view of views) {
    const path = `shots/${view.replaceAll(/[^\w.-]/g, '_')}.png`;
    await page.goto(`${server.resolvedUrls!.local[0]}?view=${view}`);
    await page.waitForFunction('window.tightline?.ready.then(() => true)');
    await page.screenshot({ path });
    console.log(path);
  }
} finally {
  await browser.close();
  await server.close();
}
