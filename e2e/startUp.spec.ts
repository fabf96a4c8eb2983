import { gzipSync } from 'node:zlib';
import { expect, test } from './support';

test('at most 1 MB gzipped is fetched before the first playable frame', async ({ game, page }) => {
  const bodies = [];
  const keep = (response) => response.url().startsWith('http') && bodies.push(response.body());
  page.on('response', keep);
  await game.open();
  page.off('response', keep);

  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`${bodies.length} files, ${(bytes / 1e6).toFixed(2)} MB gzipped`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(1_000_000);
});

for (const [browser, missing] of Object.entries({
  'only WebGL1': ['webgl2', 'experimental-webgl2'],
  'no WebGL': ['webgl2', 'experimental-webgl2', 'webgl', 'experimental-webgl'],
})) {
  test(`a browser with ${browser} gets a plain message`, async ({ page }) => {
    await page.addInitScript((kinds) => {
      const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kinds.includes(kind) ? null : getContext.call(this, kind, options);
      };
    }, missing);
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText(/did not provide WebGL2.*hardware acceleration/);
  });
}

for (const [fault, answer] of Object.entries({
  'is missing': { status: 404 },
  'is damaged': { body: 'not a model' },
})) {
  test(`a model that ${fault} gets a plain message`, async ({ page, allowErrors }) => {
    allowErrors(/404|glb/);
    await page.route('**/*.glb', (route) => route.fulfill(answer));
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText(/model/i);
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
  });
}

test('plain HTTP on the local network says why VR is missing, and what to run', async ({ game, page }) => {
  // As a browser leaves a page that is not a secure context.
  await page.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    for (const name of ['xr', 'serviceWorker', 'clipboard', 'storage', 'locks']) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
  });
  await game.open();
  await expect(page.getByRole('button', { name: 'Enter VR' })).toBeDisabled();
  await expect(page.getByText(/plain HTTP.*npm start -- --lan/)).toBeVisible();

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await game.run(0.5);
  expect(await game.state()).toMatchObject({ phase: 'ready', paused: false });
});
