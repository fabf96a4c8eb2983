import { Panels } from './panels';
import { aimAt, cast, hold, hookOne, mouseButtons, netIt, type Buttons } from './screenPlay';
import { expect, test, type GamePage } from './support';

/** No fish wants a popper at midnight, and the reel takes up none of its slack unasked. */
const UNDISTURBED = 'seed=1&rig.kind=popper&world.hour=0';

const pitchOf = ({ rodButt, rodTip }) =>
  Math.atan2(rodTip[1] - rodButt[1], Math.hypot(rodTip[0] - rodButt[0], rodTip[2] - rodButt[2]));

/** What every device must do: a full cast goes over 20 m, and winding brings line in. */
async function castAndRetrieve(game: GamePage, buttons: Buttons) {
  expect(await cast(game, buttons, 1)).toBeGreaterThan(20);
  await game.run(1);
  const { lineOut } = await game.state();
  await hold(game, (down) => buttons.wind(down), 2);
  expect(lineOut - (await game.state()).lineOut).toBeCloseTo(2 * 0.8, 0);
}

test('with a mouse: a whole catch, a release, and another cast', async ({ game }) => {
  const panels = await Panels.attach(game);
  await game.play('seed=1');
  const buttons = mouseButtons(game);
  await aimAt(game, 0.5, 0.2);
  const raised = pitchOf(await game.state());
  await aimAt(game, 0.5, 0.5);
  expect(raised - pitchOf(await game.state())).toBeGreaterThan(0.3);

  await aimAt(game, 0.55, 0.47);
  const { aim } = await game.state();
  await cast(game, buttons, 1);
  const { lure } = await game.state();
  expect(Math.hypot(lure[0] - aim[0], lure[2] - aim[2])).toBeLessThan(1.5);
  await hookOne(game, buttons);
  await test.step('a spot that is chosen with a fish on waits for it, and says so', async () => {
    await game.page.keyboard.press('Escape');
    await panels.press('Map');
    await panels.press('Reed bay');
    expect(await panels.text()).toContain('as soon as this fish is off');
    await aimAt(game, 0.55, 0.47);
    expect(await game.state()).toMatchObject({ spot: 'dock', phase: 'fighting' });
  });
  await netIt(game, buttons);
  expect((await game.state()).catches).toBe(1);

  await game.run(3);
  await game.page.keyboard.press('KeyF');
  await game.until('ready', 1);
  await game.run(0.5);
  await game.untilBuilt();
  await game.run(1);
  expect((await game.state()).spot).toBe('bay');
  await aimAt(game, 0.5, 0.35);
  expect(await cast(game, buttons, 1)).toBeGreaterThan(20);
});

test('with keys alone, and with a trackpad', async ({ game }) => {
  await game.play(UNDISTURBED);
  const { keyboard, mouse } = game.page;
  const key = (code) => (down) => keyboard[down ? 'down' : 'up'](code);
  await aimAt(game, 0.5, 0.5);

  const { rodTip } = await game.state();
  await hold(game, key('ArrowRight'), 0.3);
  await game.run(0.5);
  expect((await game.state()).rodTip[0]).toBeGreaterThan(rodTip[0] + 0.3);
  await hold(game, key('ArrowLeft'), 0.3);
  await hold(game, key('KeyE'), 0.5);
  expect((await game.params())['reel.drag']).toBeGreaterThan(13);
  await castAndRetrieve(game, { action: key('Space'), wind: key('KeyW'), net: key('KeyF') });

  await test.step('many small scrolls slow the winding', async () => {
    for (let i = 0; i < 10; i++) await mouse.wheel(0, 40);
    await game.run(0.5);
    const { lineOut } = await game.state();
    await hold(game, key('KeyW'), 2);
    expect(lineOut - (await game.state()).lineOut).toBeCloseTo(0.8, 0);
  });

  await test.step('losing focus pauses, and lets go of a held key', async () => {
    await keyboard.down('KeyW');
    await game.run(0.2);
    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    await game.step();
    expect((await game.state()).paused).toBe(true);
    await game.page.evaluate(() => dispatchEvent(new Event('focus')));
    await game.run(0.5);
    const { lineOut } = await game.state();
    await game.run(1);
    expect(await game.state()).toMatchObject({ paused: false, lineOut: expect.closeTo(lineOut, 2) });
  });

  await test.step('keys go by place: on a French keyboard the key marked A is the one called Q', async () => {
    const drag = (await game.params())['reel.drag'];
    await hold(
      game,
      (down) => game.page.dispatchEvent('body', down ? 'keydown' : 'keyup', { code: 'KeyQ', key: 'a' }),
      0.5,
    );
    expect((await game.params())['reel.drag']).toBeLessThan(drag);
  });

  await keyboard.press('KeyR');
  await game.until('ready', 1);

  await test.step('losing focus also lets go of a cast that was being wound up', async () => {
    await game.run(1);
    await keyboard.down('Space');
    await game.run(0.8);

    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    const paused = await game.state();
    expect(paused.paused).toBe(true);
    await game.run(1);
    expect(await game.state()).toEqual(paused);

    await game.page.evaluate(() => dispatchEvent(new Event('focus')));
    await game.run(0.5);
    await keyboard.up('Space');
    await game.run(1);
    expect(await game.state()).toMatchObject({ paused: false, phase: 'ready' });
  });
});

test('with a gamepad', async ({ game }) => {
  await game.play(UNDISTURBED);
  await game.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { connected: true, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    dispatchEvent(new Event('gamepadconnected'));
  });
  const button = (index) => (down) =>
    game.page.evaluate(
      `Object.assign(navigator.getGamepads()[1].buttons[${index}], { pressed: ${down}, value: ${Number(down)} })`,
    );

  const before = pitchOf(await game.state());
  await hold(game, (down) => game.page.evaluate(`navigator.getGamepads()[1].axes[3] = ${-Number(down)}`), 0.3);
  await game.run(1.5);
  expect(pitchOf(await game.state())).toBeGreaterThan(before + 0.15);
  await hold(game, button(13), 0.5);
  expect((await game.params())['reel.drag']).toBeLessThan(9);
  await castAndRetrieve(game, { action: button(7), wind: button(6), net: button(0) });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true });

  test('with a finger', async ({ game }) => {
    const { page } = game;
    await game.open(UNDISTURBED);
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await game.step(2);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const button = (name) => async (down) => {
      const { x, y, width, height } = (await page.getByRole('button', { name, exact: true }).boundingBox())!;
      expect(x + width).toBeLessThan(390);
      await (down ? touch('touchStart', { x: x + width / 2, y: y + height / 2 }) : touch('touchEnd'));
    };

    await touch('touchStart', { x: 200, y: 400 });
    await game.step(3);
    await touch('touchMove', { x: 200, y: 340 });
    await touch('touchEnd');
    await game.run(2);
    expect(await game.state()).toMatchObject({ phase: 'ready' });
    expect(pitchOf(await game.state())).toBeGreaterThan(0.6);
    await castAndRetrieve(game, {
      action: button('Cast or strike'),
      wind: button('Wind'),
      net: button('Net or release'),
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test('embedded in a page that forbids gamepads, it plays, and that page does not move', async ({ game, page }) => {
  const frame = `<iframe src="${game.url}?${UNDISTURBED}" allow="gamepad 'none'" width="640" height="360"></iframe>`;
  await page.route('**/host.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<body style="height: 4000px">${frame}</body>` }),
  );
  await page.goto(new URL('host.html', game.url).href);
  const [embedded] = page.mainFrame().childFrames();
  const run = (seconds) => embedded.evaluate((seconds) => window.harness.clock.run(seconds), seconds);
  await embedded.evaluate(async () => {
    const painting = setInterval(() => window.harness.clock.flush(), 10);
    await window.tightline.ready.finally(() => clearInterval(painting));
  });
  await embedded.getByRole('button', { name: 'Play', exact: true }).click();
  await run(0.6);

  await page.mouse.wheel(0, 300);
  for (const key of ['ArrowDown', 'PageDown', 'End', 'Space']) await page.keyboard.press(key);
  await run(2);
  expect(await embedded.evaluate(() => window.tightline.state().phase)).not.toBe('ready');
  expect(await page.evaluate(() => scrollY)).toBe(0);

  // The same turn of the wheel beside the game does move the page.
  await page.mouse.move(900, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});
