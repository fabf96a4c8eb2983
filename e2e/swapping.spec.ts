import type * as Probe from './probes/swapping';
import { expect, test } from './support';

test('two anglers are drawn from their poses, and swapping place and angler 20 times leaks nothing', async ({
  loadModule,
}) => {
  const probe = await loadModule<typeof Probe>('e2e/probes/swapping.ts');
  for (const { pixels, offRod } of await probe.evaluate((p) => p.findAnglers())) {
    expect(pixels).toBeGreaterThan(30);
    // They stand over a third of the picture's width apart.
    expect(offRod).toBeLessThan(0.065);
  }

  await test.step('each keepsake is drawn from the pose, a friend’s too', async () => {
    const dress = (...change: Parameters<typeof Probe.dress>) =>
      probe.evaluate((p, [a, k, id]) => p.dress(a, k, id), change);
    expect(await dress(1, 'hat', 'bucket'), 'no change').toBe(0);
    for (const change of [
      [1, 'hat', 'pike'],
      [1, 'wrap', 'gilt'],
      [1, 'pennant', 'moon'],
      [0, 'pennant', 'moon'],
      [0, 'float', 'firefly'],
    ] as const)
      expect(await dress(...change), change.join(' ')).toBeGreaterThan(3);
  });

  const before = await probe.evaluate((p) => p.swap(2));
  expect(before.glObjects).toBeGreaterThan(50);
  expect(await probe.evaluate((p) => p.swap(20))).toEqual(before);

  await test.step('scenery that could not be fetched is asked for again', async () => {
    const { cameFrom, meshes } = await probe.evaluate((p) => p.loseScenery());
    expect(cameFrom).toEqual(['pond']);
    expect(meshes[0]).toBeLessThan(before.meshes);
    expect(meshes[1]).toBe(before.meshes);
  });
});
