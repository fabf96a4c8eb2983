import type { JSHandle, Page } from '@playwright/test';
import { bundle } from './bundle';

/** A page with these has a timer that ticks every 5 µs, not every 100. */
export const FINE_TIMER_HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

const EMPTY_PAGE = '<!doctype html><link rel="icon" href="data:,"><body>';

/** Opens an empty page of the site, and imports a source file there, named from the project's root. */
export async function openModule<Module>(page: Page, siteUrl: string, path: string): Promise<JSHandle<Module>> {
  const body = await bundle(path, 'es');
  await page.route('**/module.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.route('**/module.html', (route) =>
    route.fulfill({ body: EMPTY_PAGE, contentType: 'text/html', headers: FINE_TIMER_HEADERS }),
  );
  await page.goto(`${siteUrl}module.html`);
  return page.evaluateHandle<Module>('import(new URL("module.js", location.href).href)');
}
