import { SPOTS } from '../src/content/places';
import { DOCK } from '../src/content/places/lake/spots';
import { COST_KINDS, PIXEL_BUDGET, pixelCost, vertexCost, watchDraws } from '../tools/pixelCost/viewCost';
import { Panels } from './panels';
import { expect, test, type GamePage } from './support';
import type { GlCounts } from './support/inPage/glMeter';

/** What a Quest 2 is asked to draw, at the most. */
const MOST_DRAWS = 60;
const MOST_TRIANGLES_AN_EYE = 150_000;
const MOST_TEXTURE_MEGABYTES = 64;
const MOST_VERTEX_OPERATIONS_AN_EYE = 200e6;

const WEATHERS = { 'by day': 'world.hour=18', 'in night rain': 'world.hour=23&world.rain=1' };

async function expectWithinBudget(game: GamePage, moment: string): Promise<void> {
  const { draws, triangles, offscreenPasses, shaderCompiles, passBreaks } = await game.frameCounts();
  const megabytes = (await game.gl.textureBytes()) / 1e6;
  console.log(`${moment}: ${draws} draws, ${triangles / 2} triangles an eye, ${megabytes.toFixed(1)} MB of textures`);
  expect.soft(megabytes, `textures ${moment}`).toBeLessThanOrEqual(MOST_TEXTURE_MEGABYTES);
  expect.soft(draws, `draws ${moment}`).toBeLessThanOrEqual(MOST_DRAWS);
  expect.soft(triangles / 2, `triangles an eye ${moment}`).toBeLessThanOrEqual(MOST_TRIANGLES_AN_EYE);
  expect.soft(offscreenPasses, `off-screen passes ${moment}`).toBe(0);
  expect.soft(shaderCompiles, `shaders compiled ${moment}`).toBe(0);
  expect.soft(passBreaks, `breaks in the eyes’ pass ${moment}`).toBe(0);
  // The water alone has more: the lake was really drawn.
  expect(triangles / 2).toBeGreaterThan(20_000);
  // So has its mirror: six faces of 448² texels, with mipmaps.
  expect(megabytes).toBeGreaterThan(6.4);
}

/** Plays on, and checks that nothing has been compiled since the counts were last taken. */
async function settle(game: GamePage, seconds: number): Promise<GlCounts> {
  await game.run(seconds);
  const counts = await game.counts();
  expect.soft(counts.shaderCompiles, 'shaders compiled after loading').toBe(0);
  expect.soft(counts.slowStates, 'coloured clears and anisotropic textures').toBe(0);
  return counts;
}

for (const [weather, query] of Object.entries(WEATHERS)) {
  test(`every spot keeps to a headset’s budget ${weather}`, async ({ game }) => {
    const panels = await Panels.attach(game);
    await game.plugInHeadset();
    await game.open(`seed=1&${query}&world.spot=point`);
    const loading = await game.counts();
    expect(loading.shaderCompiles, 'shaders compiled while loading').toBeGreaterThan(0);
    expect(loading.slowStates, 'coloured clears and anisotropic textures while loading').toBe(0);
    await game.page.getByRole('button', { name: 'Play', exact: true }).click();

    for (const { label, floor } of SPOTS) {
      await game.step(2);
      if (!(await panels.text()).includes('Map')) await game.page.keyboard.press('Escape');
      await game.step(2);
      // Another place compiles its shaders while it loads.
      if ((await panels.travelTo(label)).length > 0) await game.counts();
      expect(Math.abs((await game.state()).rodButt[0] - floor.x)).toBeLessThan(1.5);

      await game.enterVr();
      await settle(game, 0.3);
      await expectWithinBudget(game, `${weather}, ${label}`);
      await game.headset.click('right', 'upper');
      expect.soft((await settle(game, 0.1)).passBreaks, 'breaks in the eyes’ pass as the menu is painted').toBe(0);
      expect(await panels.text()).toContain('Map');
      await expectWithinBudget(game, `${weather}, ${label}, with the menu open`);
      await game.headset.click('right', 'upper');
      if (floor === DOCK.floor) {
        await game.angler.cast();
        await settle(game, 0.1);
        await expectWithinBudget(game, `${weather}, ${label}, as a cast splashes down`);
      }
      await game.headset.quit();
    }
  });
}

test('so does the headland in a night storm, with the surf rod', async ({ game }) => {
  await game.playInVr(`seed=1&${WEATHERS['in night rain']}&wind.speed=11&world.spot=headland&rig.kind=ledger`);
  await game.counts();
  await settle(game, 0.3);
  await expectWithinBudget(game, 'in a night storm');
});

test.describe(() => {
  test.use({ paints: true });

  test('the view with the most water in it is within the budget of a pixel, in night rain', async ({ game }) => {
    const drawsOf = await watchDraws(game);
    for (const spot of ['dock', 'falls', 'beach']) {
      const draws = await drawsOf(`shallows&world.spot=${spot}&${WEATHERS['in night rain']}`);
      const cost = pixelCost(draws);
      console.log(`a pixel at the ${spot}: ${COST_KINDS.map((kind) => `${cost[kind].toFixed(1)} ${kind}`).join(', ')}`);
      for (const kind of COST_KINDS)
        expect.soft(cost[kind], `${kind}, ${spot}`).toBeLessThanOrEqual(PIXEL_BUDGET[kind]);
      expect.soft(vertexCost(draws).plain, `vertices, ${spot}`).toBeLessThanOrEqual(MOST_VERTEX_OPERATIONS_AN_EYE);
      // The water alone has more: it was really counted.
      expect(cost.plain).toBeGreaterThan(150);
    }
  });
});
