import { readFileSync, writeFileSync } from 'node:fs';
import { SPECIES } from '../src/content/places';
import { DOCK, POINT } from '../src/content/places/lake/spots';
import { addScaled, UP, vec3, type Vec3 } from '../src/math/vec3';
import { BLUEGILL } from '../testing/journals';
import { RELEASED_STORAGE, releasedEntries, restoreStorage } from '../testing/releasedStorage';
import { Panels } from './panels';
import { aimAt, cast, hold, hookOne, mouseButtons, watchFor } from './screenPlay';
import { stockLoneFish } from './stocking';
import { expect, test } from './support';
import { GamePage } from './support/gamePage';

const SAMPLE = 'testing/fixtures/journal-format-1.json';
const SIZE = /[\d.]+ cm · [\d.]+ k?g/;

async function importFile(game: GamePage, panels: Panels, path: string) {
  await game.page.keyboard.press('KeyJ');
  await panels.press('File');
  const choosing = game.page.waitForEvent('filechooser');
  await panels.press('Import');
  await (await choosing).setFiles(path);
}

async function exportFile(game: GamePage, panels: Panels) {
  await panels.press('File');
  const downloading = game.page.waitForEvent('download');
  await panels.press('Export');
  return JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
}

/** It stops winding in time, or a small fish would be lifted out before the net reached it. */
async function netWithMouse(game: GamePage) {
  const buttons = mouseButtons(game);
  await aimAt(game, 0.5, 0.5);
  await cast(game, buttons, 0.5);
  await hookOne(game, buttons);
  for (let scoops = 0; scoops < 20 && (await game.state()).phase === 'fighting'; scoops++) {
    await buttons.wind(true);
    await watchFor(game, ({ lure, phase }) => phase !== 'fighting' || Math.hypot(lure[0], lure[2]) < 3, 120);
    await buttons.wind(false);
    await hold(game, (down) => buttons.net(down), 0.8);
  }
}

test('a fish netted with the mouse is in the journal after a reload, beside another tab’s', async ({
  game,
  context,
}) => {
  const panels = await Panels.attach(game);
  await game.play('seed=1');
  expect(await panels.text()).toContain('Hold the left button');

  await test.step('another tab adds three catches while this one is open', async () => {
    const other = await GamePage.attach(await context.newPage(), game.url);
    await other.spare();
    const otherPanels = await Panels.attach(other);
    await other.play('seed=2');
    await importFile(other, otherPanels, SAMPLE);
    await expect.poll(() => otherPanels.text()).toContain('Added 3 catches');
    await other.page.close();
  });

  await netWithMouse(game);
  // The card comes once the fish has left the net and been looked at.
  await game.run(6);
  const card = await panels.text();
  expect(card).toMatch(SIZE);
  expect(card).toContain('In the net');

  await game.play('seed=3');
  expect(await panels.text(), 'the hints have been outgrown').not.toContain('Hold the left button');
  await game.page.keyboard.press('KeyJ');
  await panels.press('Catches');
  expect(await panels.text()).toContain(SIZE.exec(card)![0]);

  await panels.press('cm, kg');
  expect(await panels.text(), 'the sample’s pike').toContain('34.3 in · 10 lb 3 oz');

  const { catches } = await exportFile(game, panels);
  expect(catches).toHaveLength(4);
  expect(catches).toEqual(expect.arrayContaining(JSON.parse(readFileSync(SAMPLE, 'utf8')).catches));
});

test('a fish netted in VR is in the journal after a reload, and the ray picks tackle and spots', async ({ game }) => {
  const { angler, headset } = game;
  const panels = await Panels.attach(game);
  // It is too heavy to be lifted out.
  await stockLoneFish(game, 'bluegill', 0.29);
  await game.playInVr('');
  expect(await panels.text()).toContain('Hold the trigger');

  await angler.catchFish();
  // The card comes once the fish has left the net and been looked at.
  await game.run(6);
  const card = await panels.text();
  expect(card).toContain('New species');
  expect(card).toContain('In the net');

  await game.open('seed=2');
  await game.enterVr();
  await headset.click('left', 'upper');
  await panels.press('Journal');
  expect(await panels.text()).toContain(`Caught 1. Best: ${SIZE.exec(card)![0]}`);
  await panels.press('Close');

  const pointAt = async (target: Vec3, seconds: number, hand: 'left' | 'right' = 'left') => {
    await headset.point(
      hand,
      vec3(hand === 'right' ? 0.2 : -0.2, 1.15, -0.35),
      addScaled(vec3(), target, DOCK.floor, -1),
    );
    await game.run(seconds);
  };

  await test.step('the tackle box opens, and changes the tackle', async () => {
    await pointAt(addScaled(vec3(), DOCK.stands[0].tackleBox.position, UP, 0.12), 0.6);
    await headset.click('left', 'trigger');
    for (const choice of ['Corn', 'Jig', 'Ultralight', 'Braid', 'Close']) await panels.press(choice);
    const tackle = { 'rod.eiButt': 7, 'line.material': 'braid', 'rig.bait': 'corn', 'rig.kind': 'jig' };
    expect(await game.params()).toMatchObject(tackle);
  });

  // Two and a half degrees over the far shore.
  const marker = addScaled(vec3(), POINT.floor, UP, 7.5);

  await test.step('the rod hand’s press casts, even at a marker', async () => {
    await pointAt(addScaled(vec3(), marker, UP, 6), 1, 'right');
    await pointAt(marker, 1.2, 'right');
    await headset.press('right', 'trigger');
    await game.run(0.6);
    await headset.press('right', 'trigger', 0);
    await game.until('flying', 1);
    await angler.retrieve();
  });

  await test.step('the other hand’s travels', async () => {
    await pointAt(marker, 1.2);
    expect(await panels.text()).toContain('Go to: Rocky point');
    await headset.click('left', 'trigger');
    await game.run(1);
    const { phase, rodButt } = await game.state();
    expect(phase).toBe('ready');
    expect(rodButt[0]).toBeCloseTo(POINT.floor.x, -1);
  });
});

test('what version 0.1.0 stored opens whole, and an unknown fish joins it unchanged', async ({ game, page }, info) => {
  const panels = await Panels.attach(game);
  const journal = () => page.evaluate(() => window.tightline.journal());
  await page.route('**/empty.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${game.url}empty.html`);
  await page.evaluate(restoreStorage, RELEASED_STORAGE);

  await game.play();
  const released = releasedEntries();
  expect(await journal()).toEqual(released);
  expect(await game.params()).toMatchObject({ 'player.units': 'imperial' });
  expect(await panels.text(), 'the hints have been outgrown').not.toContain('Hold the left button');
  await page.keyboard.press('KeyT');
  await panels.press('Files');
  expect(await panels.text()).toContain('blender-rod.glb');

  const stranger = {
    ...BLUEGILL,
    id: 'later',
    time: '2030-01-01T00:00:00.000Z',
    species: 'Coelacanth',
    spot: 'abyss',
    tag: [7],
  };
  const heading = { format: 'tightline-journal', version: 1 };
  writeFileSync(info.outputPath('later.json'), JSON.stringify({ ...heading, catches: [stranger], challenges: [] }));
  await importFile(game, panels, info.outputPath('later.json'));
  await expect.poll(() => panels.text()).toMatch(/Added 1 catch: .* "Coelacanth", .* "abyss", .* "tag"/);
  await panels.press('Species');
  expect(await panels.text()).toMatch(
    new RegExp(`1 catch has something unknown.* 6 catches · 4 of ${SPECIES.length} species`),
  );
  await panels.press('Catches');
  expect(await panels.text()).toMatch(/Coelacanth .* abyss, 18:00, worm/);

  const whole = { ...released, catches: [...released.catches, stranger] };
  expect(await journal()).toEqual(whole);
  expect(await exportFile(game, panels)).toEqual({ ...heading, ...whole });
});

test('with storage blocked the game says so, keeps a journal in memory, and plays on', async ({ game }) => {
  await game.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied.', 'SecurityError');
    };
  });
  const panels = await Panels.attach(game);
  await game.play('seed=1');
  expect(await panels.text()).toContain('Catches are not being saved');

  // The view follows the cursor up to the hint, and settles.
  await aimAt(game, 0.6, 0.05);
  await panels.press('Skip hints');
  expect(await panels.text()).not.toContain('Hold the left button');
  expect((await game.state()).phase).toBe('ready');

  await importFile(game, panels, SAMPLE);
  await expect.poll(() => panels.text()).toContain(`3 catches · 3 of ${SPECIES.length} species`);
  await panels.press('Close');

  const buttons = mouseButtons(game);
  await aimAt(game, 0.5, 0.5);
  await cast(game, buttons, 0.6);
  expect(await panels.text(), 'the cast’s distance').toMatch(/\b\d+ m\b/);
  expect(await panels.text()).toContain('Drag 11 N Breaks 38 N');

  const uploads = await panels.uploads();
  await hold(game, (down) => buttons.wind(down), 1);
  expect(await panels.uploads(), 'the gauge moves without being redrawn').toBe(uploads);
});
