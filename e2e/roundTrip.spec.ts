import { Panels } from './panels';
import { expect, test } from './support';

/** At another spot of the coast each time, and by night, when its lighthouse is lit. */
const COAST_SPOTS = ['The harbour', 'The headland', 'The beach'];
/** After the first, which loads the code. Each takes about 7 s. */
const ROUNDS = Number(process.env.ROUNDS ?? 1);

test('going round the three places leaks nothing, and the menu names the tide by the sea alone', async ({
  game,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 640, height: 480 });
  const panels = await Panels.attach(game);
  const devTools = await page.context().newCDPSession(page);
  await game.play('seed=1&world.hour=22');

  const holdings: { glObjects: number; textureBytes: number; megabytes: number }[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const spot of ['Meadow pool', COAST_SPOTS[round % COAST_SPOTS.length], 'The dock']) {
      await page.keyboard.press('Escape');
      await game.step(2);
      expect((await panels.text()).includes('Ebb tide'), `on the way to ${spot}`).toBe(spot === 'The dock');
      expect((await panels.travelTo(spot)).join()).toContain('To the ');
    }
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    holdings.push({
      glObjects: await game.gl.liveObjects(),
      textureBytes: await game.gl.textureBytes(),
      megabytes: (usedSize + backingStorageSize) / 1e6,
    });
  }

  console.log(`megabytes held after each round: ${holdings.map(({ megabytes }) => megabytes.toFixed(1)).join(', ')}`);
  const [first, last] = [holdings[0], holdings[ROUNDS]];
  expect([last.glObjects, last.textureBytes]).toEqual([first.glObjects, first.textureBytes]);
  // Code is still being compiled in the first rounds. One place's scenery alone is 8 MB.
  expect(last.megabytes - holdings[Math.floor(ROUNDS / 2)].megabytes).toBeLessThan(4);
});
