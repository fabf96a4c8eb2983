/** Every page of the menu on a phone, by a finger and by the keys alone. */
import { outingOf } from '../src/progress/outings/outing';
import { Panels } from './panels';
import type { Stop } from './panels/reader';
import type * as Probe from './probes/messages';
import { expect, test } from './support';

/** Each page, and the tabs on it after the one that it opens at. */
const PAGES = {
  Map: [],
  'Today’s outing': [],
  'Casting lesson': [],
  Stands: [],
  'Tackle box': [],
  Journal: ['Giants', 'Catches', 'Photos', 'Challenges', 'File', 'Species'],
  Keepsakes: ['Floats', 'Rods', 'Pennants', 'Hats'],
  Workshop: [
    'Line',
    'Reel and cast',
    'Fly',
    'Waves',
    'Colours',
    'Wind and hour',
    'Player',
    'Headset',
    'X-ray',
    'Files',
    'Rod',
  ],
  Settings: ['Headset', 'Feedback', 'Game'],
  Help: ['How to fish', 'Controls'],
  // Its pages in a room are in roomPages.spec.ts.
  'Fish together': [],
};

const UPRIGHT = { width: 360, height: 640, insets: { left: 0, top: 24, right: 0, bottom: 20 } };
const SIDEWAYS = { width: 740, height: 340, insets: { left: 47, top: 0, right: 47, bottom: 21 } };

/** Of the days of one year. */
function noonOfLongestTask(): number {
  const noons = Array.from({ length: 365 }, (_, day) => Date.UTC(2027, 0, 1 + day, 12));
  const lengths = noons.map((noon) => {
    const { tasks } = outingOf(new Date(noon).toISOString().slice(0, 10));
    return Math.max(...tasks.map(({ words }) => words('imperial').length));
  });
  return noons[lengths.indexOf(Math.max(...lengths))];
}

test.use({ viewport: UPRIGHT, hasTouch: true });

test('on a phone, every page can be read, touched, and worked from the keys alone', async ({ game }) => {
  const { page } = game;
  const panels = await Panels.attach(game);
  const screen = await page.context().newCDPSession(page);
  await page.addInitScript((noon) => (Date.now = () => noon), noonOfLongestTask());
  await game.plugInHeadset();
  await game.open('seed=1&player.hand=left&wind.speed=3');
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await game.step(2);

  const touch = async (type, ...touchPoints) => {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await game.step(2);
  };
  const swipe = async ({ screenX: x, screenY: y }, right: number, down: number) => {
    await touch('touchStart', { x, y });
    if (right || down) await touch('touchMove', { x: x + right, y: y + down });
    await touch('touchEnd');
    await game.run(0.5);
  };
  const placeOf = async (text: string, label?: string) => panels.locate(await panels.find(text, label));
  const boxOf = async (name: string) => (await page.getByRole('button', { name, exact: true }).boundingBox())!;

  for (const { width, height, insets } of [SIDEWAYS, UPRIGHT]) {
    await screen.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => document.querySelector('canvas')!.width)).toBe(width);
    const isSafe = ({ left, top, right, bottom }) =>
      left >= insets.left && top >= insets.top && right <= width - insets.right && bottom <= height - insets.bottom;

    /** Goes once round all that Tab stops at. */
    const inspect = async (name: string): Promise<Stop[]> => {
      const { stops, words } = await page.evaluate(() => window.panelReader.tabRound());
      const where = `${name}, ${width} by ${height}`;
      const isFit = ({ left, top, right, bottom }: Stop) => Math.min(right - left, bottom - top) > 39.99;
      const isLegible = ({ pixels, isCut, text }) =>
        pixels >= 14 && !isCut && !/\w…$/.test(text.replace(/(preset|rod)…/, ''));
      expect.soft(stops.length, where).toBeGreaterThan(0);
      expect
        .soft(
          stops.filter((stop) => !isFit(stop) || !isSafe(stop) || stop.beyond !== 0),
          where,
        )
        .toEqual([]);
      expect
        .soft(
          words.filter((each) => !isLegible(each)),
          where,
        )
        .toEqual([]);
      return stops;
    };
    const enter = async (name: string): Promise<void> => {
      await page.evaluate((name) => window.panelReader.tabTo(name), name);
      await page.keyboard.press('Enter');
    };

    await test.step('the buttons are mirrored, in the safe area, and clear of the gauge', async () => {
      // They are put away while the keys are in use.
      await swipe({ screenX: width / 2, screenY: height / 2 }, 0, 0);
      await page.getByRole('button', { name: 'Tighten the drag' }).tap();
      await game.run(0.3);
      const gauge = await panels.locate((await panels.words()).find(({ text }) => text.startsWith('Drag '))!);
      for (const button of await page.locator('.touch-pad button').all()) {
        const { x, y, width: across, height: down } = (await button.boundingBox())!;
        expect(isSafe({ left: x, top: y, right: x + across, bottom: y + down })).toBe(true);
        const isBeside = x + across < width / 2 - 118 || x > width / 2 + 118;
        expect(isBeside || y + down < gauge.screenY - 18).toBe(true);
      }
      expect((await boxOf('Cast or strike')).x).toBeLessThan((await boxOf('Wind')).x);
    });

    await test.step('Enter VR covers no words and no other button', async () => {
      const vr = await boxOf('Enter VR');
      const meetsIt = ({ x, y, width: across, height: down }) =>
        x < vr.x + vr.width && x + across > vr.x && y < vr.y + vr.height && y + down > vr.y;
      for (const words of await panels.words()) {
        const { screenX, screenY } = await panels.locate({ ...words, x: words.x - words.width / 2 });
        expect(meetsIt({ x: screenX, y: screenY - 8, width: words.width, height: 16 }), words.text).toBe(false);
      }
      for (const button of await page.locator('.touch-pad button').all())
        expect(meetsIt((await button.boundingBox())!)).toBe(false);
    });
    await inspect('the first hint');

    await page.keyboard.press('Escape');
    await game.step();
    const home = await inspect('the menu');
    for (const [title, tabs] of Object.entries(PAGES)) {
      await enter(title);
      await expect.poll(() => panels.text(), 'it has been fetched').not.toContain('One moment');
      if (tabs.length === 0) await inspect(title);
      for (const tab of tabs) {
        await enter(tab);
        const stops = await inspect(`${title}: ${tab}`);
        if (title !== 'Workshop' || width > height) continue;
        expect(Math.min(...stops.map(({ top }) => top)), 'the scene shows above').toBeGreaterThan(0.4 * height);
      }
      await enter('‹ Menu');
    }
    const isListed = ({ text }: Stop) => Object.keys(PAGES).some((title) => text.startsWith(title));
    expect(
      home.filter((stop) => stop.text.endsWith('›') && !isListed(stop)),
      'every page is listed',
    ).toEqual([]);
    await enter('Close');
    await game.step(2);
  }

  await test.step('a finger scrolls past a slider, and moves one only along it', async () => {
    await swipe({ screenX: UPRIGHT.width / 2, screenY: UPRIGHT.height / 2 }, 0, 0);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await game.run(0.5);
    await swipe(await placeOf('Workshop'), 0, 0);
    const [track] = await panels.alongSlider('Length', [0.1]);
    await swipe(await panels.locate(track), 0, -40);
    const [scrolled] = await panels.alongSlider('Length', [0.1]);
    expect([track.y - scrolled.y, (await game.params())['rod.length']]).toEqual([expect.closeTo(40, 6), 1.8]);
    await swipe(await panels.locate(scrolled), 250, 0);
    expect((await game.params())['rod.length']).toBe(2.8);
    await swipe(await placeOf('Undo rod length'), 0, 0);
    expect((await game.params())['rod.length']).toBe(1.8);
  });
});

test('every hint and loss fits its card on every device, as do any 150 letters of plain words', async ({
  loadModule,
}) => {
  const probe = await loadModule<typeof Probe>('e2e/probes/messages.ts');
  const messages = await probe.evaluate((module) => module.everyMessage());
  const [full, overfull] = [150, 300].map((letters) => ({
    title: 'Going for cover: rod to the right!',
    body: 'Swing the rod somewhere downwind, and keep winding. '.repeat(6).slice(0, letters),
  }));
  const tooLong = await probe.evaluate((module, all) => module.tooLong(all), [...messages, full, overfull]);
  expect(tooLong).toEqual([overfull, overfull]);
});
