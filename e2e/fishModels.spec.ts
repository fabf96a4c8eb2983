import type { Fish } from '../src/sim/world/fish';
import type * as Probe from './probes/smallLife';
import { expect, LOST_CONTEXT, test } from './support';

test('a fish bends from its mouth as its state says, and outlives a lost context', async ({
  loadModule,
  allowErrors,
}) => {
  const probe = await loadModule<typeof Probe>('e2e/probes/smallLife.ts');
  await probe.evaluate((p) => p.addFish());
  const measure = async (pose: Partial<Fish>) => {
    const outline = await probe.evaluate((p, pose) => p.outlineOfFish(pose), pose);
    const byReach = outline.map(({ x, z }) => ({ x, z, reach: Math.hypot(x, z) })).sort((a, b) => a.reach - b.reach);
    return { mouth: byReach[0], tail: byReach[byReach.length - 1], area: outline.length };
  };
  // Seen from above an upright tail is an edge, so the last of the fish that shows is its wrist.
  const straight = await measure({});
  expect(straight.tail.z).toBeGreaterThan(0.8);
  expect(Math.abs(straight.tail.x)).toBeLessThan(0.04);
  expect((await measure({ yaw: Math.PI / 2 })).tail.x).toBeGreaterThan(0.8);

  const onItsSide = await measure({ roll: Math.PI / 2 });
  expect(onItsSide.tail.z).toBeCloseTo(1, 1);
  expect(onItsSide.area).toBeGreaterThan(1.5 * straight.area);

  const curledLeft = await measure({ curl: 1 });
  expect(curledLeft.tail.x).toBeLessThan(-0.3);
  expect(Math.abs(curledLeft.area / straight.area - 1)).toBeLessThan(0.15);

  const beat = [await measure({ effort: 1, tailPhase: 2.5 }), await measure({ effort: 1, tailPhase: 2.5 + Math.PI })];
  expect(beat[0].tail.x * beat[1].tail.x).toBeLessThan(-(0.05 ** 2));
  for (const { mouth } of [straight, curledLeft, ...beat]) expect(mouth.reach).toBeLessThan(0.03);
  expect(await probe.evaluate((p) => p.lateCompiles())).toBe(0);

  allowErrors(LOST_CONTEXT);
  await probe.evaluate((p) => p.loseAndRestoreContext());
  expect(await measure({ roll: Math.PI / 2 })).toEqual(onItsSide);
});
