import { expect, test } from './support';

test.use({ paints: true });

test('the start screen fits a phone either way up, and a 4K monitor', async ({ page }) => {
  // The program never arrives, which holds the page as it first appears.
  await page.route('**/*.js', () => {});
  await page.goto('.', { waitUntil: 'commit' });
  await expect(page.getByText('Fetching the game')).toBeVisible();
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    const parts = [page.getByRole('heading', { name: 'Tightline', exact: true }), page.locator('#start .card')];
    const [title, card] = await Promise.all(parts.map(async (part) => (await part.boundingBox())!));
    for (const box of [title, card]) {
      expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
    }
    expect(title.y + title.height).toBeLessThanOrEqual(card.y);
    for (const name of ['Play', 'Enter VR', 'Fish together']) {
      const button = await page.getByRole('button', { name, exact: true }).boundingBox();
      expect(button!.height).toBeGreaterThanOrEqual(Math.max(44, height / 20));
    }
  }
});

test('a program that does not load gets a plain message', async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED|SyntaxError|^$/); // A syntax error is reported with an empty stack.
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('.');
  await expect(page.getByRole('alert')).toContainText('did not load');

  await page.route('**/*.js', (route) =>
    route.fulfill({ body: 'newer than this browser', contentType: 'text/javascript' }),
  );
  await page.goto('.');
  await expect(page.getByRole('alert')).toContainText('up to date');
});

test('a failure is shown as text, whatever the address held', async ({ page }) => {
  await page.goto('?view=<b>nowhere</b>');
  await expect(page.getByRole('alert')).toContainText('There is no view "<b>nowhere</b>"');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the page says so', async ({ page }) => {
    await page.goto('.');
    await expect(page.getByRole('heading', { name: 'Tightline needs JavaScript' })).toBeVisible();
  });
});

test('loading shows its progress, the title scatters from the pointer, and Play clears the page', async ({
  game,
  page,
  allowErrors,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const progress: number[] = [];
  await page.exposeFunction('noteProgress', (done: number) => progress.push(done));
  await page.addInitScript(`new MutationObserver(([{ target }]) => noteProgress(target.value))
    .observe(document, { subtree: true, attributeFilter: ['value'] })`);
  await game.open('seed=1&world.hour=23');
  expect(new Set(progress).size).toBeGreaterThan(5);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));

  // At night nothing else in the middle of the heading is as bright as its letters.
  const lettering = async () => {
    const pixels = await game.pixels(160, 90);
    let bright = 0;
    for (let y = 18; y < 28; y++) for (let x = 85; x < 95; x++) bright += Number(pixels[4 * (160 * y + x)] > 200);
    return bright;
  };
  await expect(page.locator('h1')).toHaveCSS('opacity', '0');
  const atRest = await lettering();
  expect(atRest).toBeGreaterThan(25);
  await game.gl.runUnseenDraws();
  await page.mouse.move(360, 90);
  await game.run(0.5);
  expect(await lettering()).toBeLessThan(atRest / 4);

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('#start :visible')).toHaveCount(0);

  // A game that can no longer draw gives up, and the page that Play cleared comes back to say so.
  allowErrors(/The driver is gone/);
  await page.evaluate(
    `WebGL2RenderingContext.prototype.useProgram = () => { throw new Error('The driver is gone'); }; 0`,
  );
  await game.step(20);
  await expect(page.getByRole('alert')).toContainText('The driver is gone');
  await page.getByRole('link', { name: 'Reload the game' }).click({ trial: true });
});
