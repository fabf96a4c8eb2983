import { NodeIO } from '@gltf-transform/core';
import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { FIXED_VIEWS } from '../src/app/fixedViews';
import { SCREEN_FIELD_OF_VIEW } from '../src/input/screenView';
import { toLocal, toWorld } from '../src/math/pose';
import { distance, load, vec3, type Vec3 } from '../src/math/vec3';
import { defaultParams } from '../src/params/table';
import { createGame } from '../src/sim/game';
import { BUTT, TIP } from '../src/sim/tackle/chain';
import { glbOf, PLAIN_ROD, rodPieces } from '../testing/rodModels';
import { Panels } from './panels';
import { expect, test, type GamePage } from './support';

const BLENDER_ROD = 'e2e/fixtures/blender-rod.glb';
const [WIDTH, HEIGHT] = [640, 360];

test.use({ viewport: { width: WIDTH, height: HEIGHT } });

/** As from the desktop: the browser itself makes the events, and opens the file instead unless the page takes it. */
async function drop(page: Page, name: string, bytes: Uint8Array) {
  const path = test.info().outputPath(name);
  writeFileSync(path, bytes);
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: WIDTH - 20, y: HEIGHT / 2, data });
}

/** Plays on while it waits, since a new shader is readied between frames. */
async function expectNotice(game: GamePage, words: RegExp) {
  await expect.poll(() => game.step().then(() => game.page.getByRole('log').textContent())).toMatch(words);
}

async function blenderRodTexturedWith(image: Uint8Array) {
  const io = new NodeIO();
  const document = await io.read(BLENDER_ROD);
  const texture = document.createTexture().setMimeType('image/png').setImage(image);
  const material = document.createMaterial().setBaseColorTexture(texture).setMetallicFactor(0);
  document.getRoot().listMeshes()[0].listPrimitives()[0].setMaterial(material);
  return io.writeBinary(document);
}

/** Nothing else at the lake is this colour. */
async function magentaPng(page: Page) {
  const url = await page.evaluate(() => {
    const context = document.createElement('canvas').getContext('2d')!;
    context.fillStyle = '#f0f';
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    return context.canvas.toDataURL();
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

test.describe(() => {
  test.use({ paints: true });

  test('a dropped Blender rod bends under a fish, through the simulated nodes', async ({ game, page }) => {
    const fight = FIXED_VIEWS.get('fight')!;
    const twin = createGame({ ...defaultParams(), ...fight.params }, 1);
    fight.arrange(twin);
    const node = (index: number) => load(vec3(), twin.player.tackle.chain.position, index);

    await game.open('view=fight');
    expect(distance(vec3(...(await game.state()).rodTip), node(TIP))).toBeLessThan(0.01);
    await drop(page, 'magenta.glb', await blenderRodTexturedWith(await magentaPng(page)));
    await expectNotice(game, /fishing with "magenta.glb"/);
    const pixels = await game.pixels(WIDTH, HEIGHT);

    const isMagentaNear = (point: Vec3) => {
      const { x, y, z } = toLocal(vec3(), twin.player.input.head, point);
      const focal = HEIGHT / 2 / Math.tan(SCREEN_FIELD_OF_VIEW / 2);
      const middle = Math.floor(HEIGHT / 2 + (focal * y) / z) * WIDTH + Math.floor(WIDTH / 2 - (focal * x) / z);
      const around = [-2, -1, 0, 1, 2].flatMap((row) =>
        [-2, -1, 0, 1, 2].map((column) => middle + row * WIDTH + column),
      );
      return around.some((at) => Math.min(pixels[4 * at], pixels[4 * at + 2]) > pixels[4 * at + 1] + 50);
    };
    for (let index = BUTT + 1; index < TIP; index++) expect(isMagentaNear(node(index)), `node ${index}`).toBe(true);

    const unbent = toWorld(vec3(), twin.player.input.grip, vec3(0, 0, -1.56));
    expect(distance(unbent, node(TIP - 2))).toBeGreaterThan(0.3);
    expect(isMagentaNear(unbent)).toBe(false);
  });
});

test('a chosen rod outlasts a new release, bad files and a reload, and one click restores ours', async ({
  game,
  page,
  allowErrors,
}) => {
  const panels = await Panels.attach(game);
  const openFiles = async () => {
    await game.play();
    await page.keyboard.press('t');
    await panels.press('Files');
  };
  const storedKeys = () =>
    page.evaluate(async () => {
      const settled = <T>(request: IDBRequest<T>) =>
        new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
      const database = await settled(indexedDB.open('tightline'));
      return settled(database.transaction('records').objectStore('records').getAllKeys());
    });

  await page.addInitScript(() => {
    const { showPicker } = HTMLInputElement.prototype as any;
    HTMLInputElement.prototype.showPicker = function () {
      Object.assign(window, { pickerOpenedIn: window.event?.type });
      showPicker.call(this);
    };
  });
  await openFiles();
  allowErrors(/404/);
  await page.route('**/readRod-*.js', (route) => route.fulfill({ status: 404 }));
  const chooser = page.waitForEvent('filechooser');
  await panels.press('Use my own rod…');
  expect(await page.evaluate('window.pickerOpenedIn')).toBe('pointerup');
  const stick = await glbOf(rodPieces({ ...PLAIN_ROD, bend: 0.4 }));
  await (await chooser).setFiles({ name: 'stick.glb', mimeType: '', buffer: Buffer.from(stick) });

  const reload = page.getByRole('dialog').getByRole('button', { name: 'Reload the game' });
  await expect(reload).toBeVisible();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), reload.click()]);
  await game.untilReady();
  await expectNotice(game, /fishing with "stick.glb"\./);

  await drop(page, 'half.glb', readFileSync(BLENDER_ROD).subarray(0, 9000));
  await drop(page, 'rod.fbx', Buffer.from('Kaydara FBX Binary'));
  await drop(page, 'smudged.glb', await blenderRodTexturedWith((await magentaPng(page)).subarray(0, 40)));
  await expectNotice(game, /"half.glb".*cut short.*"rod.fbx".*not a \.glb.*"smudged.glb".*textures cannot be read/);
  await drop(page, 'mine.json', readFileSync('testing/fixtures/journal-format-1.json'));
  await expectNotice(game, /Added 3 catches and 2 challenges/);

  await openFiles();
  expect(await panels.text()).toContain('stick.glb');
  expect(await storedKeys()).toContain('rod');
  await panels.press('Turn the reel');
  await panels.press('Restore our rod');
  await expect.poll(storedKeys).not.toContain('rod');
  expect(await panels.text()).not.toContain('stick.glb');
});
