import { appendFileSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { serve } from '../tools/serve/server.js';
import { cast, mouseButtons } from './screenPlay';
import { expect, test } from './support';

const gameFolder = () => test.info().outputPath('site/games/tightline');

test.use({
  serviceWorkers: 'allow',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use, info) => {
    cpSync('dist', gameFolder(), { recursive: true });
    writeFileSync(info.outputPath('site/index.html'), 'Something else lives here.');
    const server = await serve(info.outputPath('site'), { port: 0, host: '127.0.0.1' });
    await use(`http://localhost:${server.port}/games/tightline/`);
    server.close();
  },
});

test('under any path it can be installed, never updates in play, and plays offline after one visit', async ({
  game,
  page,
}) => {
  const stateOf = (worker) => page.evaluate(async (name) => (await navigator.serviceWorker.ready)[name]?.state, worker);
  await game.open('seed=1');
  await expect.poll(() => stateOf('active')).toBe('activated');
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Tightline', startUrl: game.url, scope: game.url });
  expect(manifest.icons).toHaveLength(2);

  await test.step('the page of the first visit finds its late parts when they have left the server', async () => {
    const late = readdirSync('dist/assets').find((name) => name.startsWith('readRod'));
    rmSync(gameFolder(), { recursive: true });
    expect(await page.evaluate(`import('./assets/${late}').then(Object.keys)`)).toContain('readRod');
  });

  await test.step('offline', async () => {
    await game.open('seed=2&world.spot=falls');
    expect((await game.state()).spot).toBe('falls');
    await game.playInVr('seed=2&wind.speed=1');
    expect(await game.angler.cast()).toBeGreaterThan(15);
    await game.headset.setInputMode('hand');
    await game.run(1);
    expect(await game.state()).toMatchObject({ inVr: true, paused: false });
  });

  await test.step('a newer release waits', async () => {
    cpSync('dist', gameFolder(), { recursive: true });
    appendFileSync(`${gameFolder()}/sw.js`, '\n// A newer release.');
    const playing = await page.evaluateHandle(() => navigator.serviceWorker.controller);
    await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {}));
    await expect.poll(() => stateOf('waiting')).toBe('installed');
    expect(await playing.evaluate((worker) => worker.state)).toBe('activated');
    expect((await game.state()).phase).toBe('fishing');
  });
});

test('it plays on when a self-signed certificate blocks the service worker, and with no audio', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      Object.assign(window, { refused: true });
      return Promise.reject(new DOMException('An SSL certificate error occurred.', 'SecurityError'));
    };
  });
  await page.addInitScript('delete window.AudioContext');
  const warning = page.waitForEvent('console', (message) => message.text().includes('without sound'));
  await game.play('seed=1');
  await warning;
  expect(await page.evaluate('window.refused')).toBe(true);
  expect(await cast(game, mouseButtons(game), 1)).toBeGreaterThan(20);
});
