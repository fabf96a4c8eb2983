import { readFileSync } from 'node:fs';
import { Panels } from './panels';
import { expect, test, type GamePage } from './support';

async function save({ page }: GamePage, panels: Panels) {
  await expect.poll(() => panels.text()).not.toContain('Fetching');
  const downloading = page.waitForEvent('download');
  await panels.press('Save');
  const download = await downloading;
  return { name: download.suggestedFilename(), jpeg: readFileSync(await download.path()) };
}

/** Its size, and its red, green and blue at points that run from 0 to 1, from the top left. */
function inspect({ page }: GamePage, jpeg: Buffer, points: [x: number, y: number][]) {
  return page.evaluate(
    async ({ base64, points }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
      );
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
      context.drawImage(image, 0, 0);
      return {
        width,
        height,
        colours: points.map(([x, y]) => [...context.getImageData(x * width, y * height, 1, 1).data]),
      };
    },
    { base64: jpeg.toString('base64'), points },
  );
}

test.use({ paints: true });

test('a photograph from VR is offered on leaving, is taken again at the screen, and is in the journal', async ({
  game,
  page,
}) => {
  const panels = await Panels.attach(game);
  await page.addInitScript(() => {
    const share = async ({ files, title }: ShareData) => void (document.title = `${title}: ${files![0].size} bytes`);
    Object.assign(navigator, { canShare: () => true, share });
  });
  await game.playInVr('seed=1');
  await game.angler.catchFish();
  await game.headset.press('left', 'squeeze', 0);
  await game.run(4);
  expect(await panels.text()).toContain('Take a photograph (A or X)');

  await game.counts();
  await game.gl.runUnseenDraws();
  await game.headset.click('right', 'lower');
  await expect.poll(() => panels.text()).toContain('Save or share it when you leave VR');
  expect(await game.counts()).toMatchObject({ offscreenPasses: 1, shaderCompiles: 0 });
  expect(await game.state()).toMatchObject({ phase: 'landed', inVr: true });

  await game.headset.quit();
  await expect.poll(() => panels.text()).toContain('You took 1 photograph in VR');
  const fromVr = await save(game, panels);
  expect(fromVr.name).toMatch(/^tightline-[a-z-]+-\d{4}-\d\d-\d\d-\d{4}\.jpg$/);
  const { width, height, colours } = await inspect(game, fromVr.jpeg, [
    [0.5, 0.22],
    [0.5, 0.06],
  ]);
  const [hat, sky] = colours;
  expect([width, height]).toEqual([1600, 1368]);
  expect(hat[0] - hat[2], 'the hat is yellow').toBeGreaterThan(80);
  expect(sky[2], 'the sky is above it').toBeGreaterThan(150);

  await panels.press('Close');
  expect(await panels.text()).toContain('Take a photograph (P)');
  await page.keyboard.press('KeyP');
  await expect.poll(() => panels.text()).toContain('It is in your journal');
  const retaken = await save(game, panels);
  expect(retaken.jpeg.equals(fromVr.jpeg)).toBe(false);
  await panels.press('Share');
  expect(await page.title()).toMatch(new RegExp(`cm · .*g: ${retaken.jpeg.length} bytes$`));
  expect((await game.state()).phase).toBe('landed');

  await page.keyboard.press('KeyJ');
  await panels.press('Photos');
  expect((await save(game, panels)).jpeg.equals(retaken.jpeg)).toBe(true);
  await panels.press('Delete');
  await panels.press('Really delete?');
  await expect.poll(() => panels.text()).toContain('No photographs yet');
});
