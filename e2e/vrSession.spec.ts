import { Panels } from './panels';
import { expect, test } from './support';

test('VR asks for 72 Hz and foveation, and draws both eyes within the budget with nothing to compile', async ({
  game,
  context,
}) => {
  const panels = await Panels.attach(game);
  await game.plugInHeadset();
  await game.open('seed=1&world.rain=1');
  await game.counts();
  await game.enterVr();
  await game.run(1);

  expect(await game.headset.session()).toEqual({ frameRate: 72, foveation: 0.5, layerScale: 1 });
  expect((await game.counts()).shaderCompiles).toBe(0);
  const { draws, triangles, offscreenPasses } = await game.frameCounts();
  console.log(`${draws} draws, ${triangles / 2} triangles an eye`);
  expect(draws).toBeLessThanOrEqual(60);
  expect(triangles / 2).toBeLessThanOrEqual(150_000);
  expect(offscreenPasses).toBe(0);

  await test.step('late frames shed detail and pixels and raise foveation, and smooth ones take it back', async () => {
    await game.clock.setRate(36);
    await game.run(4);
    expect((await game.frameCounts()).triangles).toBeLessThan(triangles);
    expect(await game.headset.session()).toMatchObject({ foveation: 1, layerScale: 0.7 });

    await game.clock.setRate(72);
    await game.run(8);
    expect((await game.headset.session()).foveation).toBeCloseTo(5 / 6);
    expect((await game.headset.session()).layerScale).toBeCloseTo(0.8);
  });

  await test.step('a browser that can shrink the viewports keeps its layer, and the menu tells the player', async () => {
    await game.headset.quit();
    await game.headset.obeyViewportScale();
    await game.enterVr();
    await game.clock.setRate(36);
    await game.run(4.2);
    expect(await game.headset.session()).toMatchObject({ foveation: 1, layerScale: 1 });

    await game.headset.click('right', 'upper');
    await game.step(2);
    await panels.press('Settings');
    await panels.press('Feedback');
    // Each eye has half of 1280 by 720 pixels, scaled by 0.7.
    const line = /3\d frames a second, 1\d\d missed in the last [45] s, 448 × 504 an eye/;
    expect(String(await panels.text())).toMatch(line);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await panels.press('Copy the frame rate');
    await expect.poll(() => game.page.evaluate(() => navigator.clipboard.readText())).toMatch(line);
  });
});

test('VR can be refused, clicked twice and entered ten times, and leaks nothing; failing frames end it', async ({
  game,
  page,
  allowErrors,
}) => {
  await game.plugInHeadset();
  await game.open();
  const button = page.getByRole('button', { name: 'Enter VR' });

  await game.headset.refuseNextSession();
  await button.click();
  await expect(page.getByText(/VR did not start \(The user said no\)/)).toBeVisible();

  await button.evaluate((element) => [element.click(), element.click()]);
  await game.headset.untilPresenting();
  const leave = async () => {
    await game.headset.quit();
    await game.run(0.2);
    expect(await game.state()).toMatchObject({ inVr: false, paused: true });
    return { loops: await game.clock.waiting(), objects: await game.gl.liveObjects(), frame: await game.frameCounts() };
  };
  const afterOne = await leave();
  expect(afterOne.frame.draws).toBeGreaterThan(5);

  for (let visit = 2; visit <= 10; visit++) {
    await game.enterVr();
    expect(await game.state()).toMatchObject({ inVr: true, paused: false });
    expect(await leave()).toEqual(afterOne);
  }

  await test.step('one frame that throws is reported and passed over; many end VR with a message', async () => {
    allowErrors(/The driver gave up/);
    await game.enterVr();

    const reported = page.waitForEvent('console', (message) => message.text().includes('The driver gave up'));
    await game.gl.failDraws(1);
    await game.run(0.5);
    await reported;
    expect((await game.frameCounts()).draws).toBeGreaterThan(10);
    await expect(page.getByRole('alert')).toBeHidden();

    await game.gl.failDraws(Infinity);
    await game.run(0.5);
    await expect(page.getByRole('alert')).toContainText('The driver gave up');
    expect(await game.headset.session()).toBeNull();
  });
});
