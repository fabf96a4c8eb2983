import { RIVER } from '../src/content/places/river';
import { dot, length, subtract, vec3 } from '../src/math/vec3';
import { Panels } from './panels';
import { cast, mouseButtons } from './screenPlay';
import { expect, test } from './support';

test.use({ paints: true });

test('the map leads to the river, whose current carries a float, and going to and fro leaks nothing', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 480 });
  const panels = await Panels.attach(game);
  await game.play('seed=1&world.hour=10&wind.speed=0&river.shallow=%23FF00FF&river.deep=%23FF00FF');
  const travelTo = async (spot: string): Promise<string[]> => {
    await page.keyboard.press('Escape');
    return panels.travelTo(spot);
  };
  await travelTo('Meadow pool');
  const objects = await game.gl.liveObjects();

  expect((await travelTo('The dock')).join()).toContain('To the lake');
  const said = await travelTo('Meadow pool');
  expect(said.join()).toContain('To the river');
  expect(said.length, 'steps of loading that were shown').toBeGreaterThan(2);
  expect(await game.state()).toMatchObject({ spot: 'meadow', phase: 'ready', paused: false });
  expect(await game.gl.liveObjects()).toBe(objects);

  await test.step('the water has the river’s own colours', async () => {
    const [red, green, blue] = (await game.pixels(8, 8)).slice(4 * (8 * 5 + 2));
    expect(Math.min(red, blue)).toBeGreaterThan(green + 20);
  });

  await cast(game, mouseButtons(game), 0.3);
  const from = vec3(...(await game.state()).lure);
  await game.run(2);
  const drift = subtract(vec3(), vec3(...(await game.state()).lure), from);
  const flow = RIVER.current(vec3(), from, 10);
  expect(dot(drift, flow) / length(flow)).toBeGreaterThan(0.2);
});
