import type { JSHandle } from '@playwright/test';
import { readdirSync } from 'node:fs';
import type * as Probe from './probes/ordinaryMeshes';
import type { Colour, Point } from './probes/ordinaryMeshes';
import { expect, test, type GamePage } from './support';
import { bundle } from './support/bundle';

/** Seen from the `dock` view, whose eye is at (0.1, 1.95, 2.3). The box is so near that the eyes see it well apart. */
const THINGS: Record<Probe.Thing, Point> = {
  box: [0, 1.95, 1.5],
  mirrored: [-0.5, 2.3, 0.5],
  instance: [-0.9, 2.3, 0.5],
  skinned: [-0.9, 1.9, 0.5],
  glass: [-0.9, 1.5, 0.5],
  buried: [0, 0.25, -0.3],
  sunk: [-1, -0.25, -3],
  sunkGlass: [-0.4, -0.25, -3],
};
/** On the plane of the box's near face, a centimetre to either side of its edges; and where it is raised to. */
const POINTS = {
  ...THINGS,
  insideLeft: [-0.04, 1.95, 1.55],
  insideRight: [0.04, 1.95, 1.55],
  outsideLeft: [-0.06, 1.95, 1.55],
  outsideRight: [0.06, 1.95, 1.45],
  raised: [0, 2.15, 1.5],
} satisfies Record<string, Point>;
const RED: Colour = [255, 0, 0];

test.use({ paints: true, viewport: { width: 800, height: 450 } });

async function openWithProbe(game: GamePage, query: string): Promise<JSHandle<typeof Probe>> {
  const body = await bundle('e2e/probes/ordinaryMeshes.ts', 'es');
  await game.page.route('**/assets/index-*.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  // That script comes without its workers, which are the built ones under other names.
  for (const worker of ['benchWorker', 'buildingWorker']) {
    const built = readdirSync('dist/assets').find((name) => name.startsWith(worker));
    const body = `import '/assets/${built}';`;
    const isRenamed = ({ pathname }: URL) => pathname.includes(worker) && !pathname.endsWith(built!);
    await game.page.route(isRenamed, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  }
  await game.plugInHeadset();
  await game.open(query);
  return game.page.evaluateHandle<typeof Probe>('import(document.querySelector("script[src]").src)');
}

function gap(a: Colour, b: Colour): number {
  return Math.max(...a.map((value, i) => Math.abs(value - b[i])));
}

test('ordinary Babylon meshes are drawn where they were put, on a screen and in both eyes', async ({ game }) => {
  const probe = await openWithProbe(game, 'view=dock');
  const look = () => probe.evaluate((module, points) => module.coloursAt(points), POINTS);
  const before = await look();
  await game.enterVr();
  before.push(...(await look()));
  expect(await probe.evaluate((module) => module.usesFastPass())).toBe(true);

  await probe.evaluate((module, things) => module.addThings(things), THINGS);
  await game.step(2);
  const eyes = await look();
  await game.headset.quit();
  const after = [...(await look()), ...eyes];

  expect(after).toHaveLength(3);
  for (const [i, eye] of ['screen', 'left eye', 'right eye'].entries()) {
    const [was, is] = [before[i], after[i]];
    for (const name of ['box', 'insideLeft', 'insideRight', 'instance', 'skinned'] as const) {
      expect.soft(is[name], `${name}, ${eye}`).toEqual(RED);
    }
    for (const name of ['outsideLeft', 'outsideRight', 'raised', 'buried'] as const) {
      expect.soft(gap(is[name], was[name]), `${name}, ${eye}`).toBeLessThan(3);
    }
    expect.soft(is.mirrored, `mirrored, ${eye}`).toEqual([0, 255, 0]);
    const halfRed = was.glass.map((value, channel) => (value + RED[channel]) / 2) as Colour;
    expect.soft(gap(is.glass, halfRed), `glass, ${eye}`).toBeLessThan(3);
    for (const name of ['sunk', 'sunkGlass'] as const) {
      expect.soft(is[name][0] - was[name][0], `${name} shows through the water, ${eye}`).toBeGreaterThan(20);
      expect.soft(gap(is[name], RED), `the water lies over ${name}, ${eye}`).toBeGreaterThan(20);
    }
  }

  await game.enterVr();
  await probe.evaluate((module) => module.raiseBox(0.2));
  await game.run(0.2);
  for (const [i, is] of (await look()).entries()) {
    expect(is.raised).toEqual(RED);
    expect(gap(is.box, before[i + 1].box)).toBeLessThan(3);
  }
});

test('Babylon’s pass gives the same picture of the game as the fast pass', async ({ game }) => {
  const probe = await openWithProbe(game, 'view=workshop&world.rain=1');
  await game.enterVr();
  expect(await probe.evaluate((module) => module.usesFastPass())).toBe(true);
  expect(await probe.evaluate((module) => module.shareAlteredByEmptyMesh())).toBeLessThan(1e-4);
  expect(await probe.evaluate((module) => module.usesFastPass())).toBe(false);
});
