import { BEACH, HARBOUR, HEADLAND } from '../src/content/places/coast/spots';
import { nearSpot } from '../src/content/places/spot';
import { STORM } from '../src/params/presets';
import type * as WaterSurface from './probes/waterSurface';
import { expect, test } from './support';

test('the sea that is drawn is the one that the float rides', async ({ loadModule }) => {
  const probe = await loadModule<typeof WaterSurface>('e2e/probes/waterSurface.ts');
  const survey = (asked: WaterSurface.Survey): Promise<WaterSurface.Findings> =>
    probe.evaluate((module, each) => module.survey(each), asked);

  await test.step('in a 1.5 m swell a float stays within 5 cm of it, out to 40 m', async () => {
    for (const { id } of [HARBOUR, HEADLAND, BEACH]) {
      const params = { 'world.spot': id, 'sea.height': 1.5 };
      // It is laid on a straight line, whose sag draws it in by a few metres.
      for (const range of [18, 47]) {
        const seen = await probe.evaluate((module, [a, b]) => module.followFloat(a, b, 5), [params, range] as const);
        const worst = Math.max(...seen.map(({ gap }) => Math.abs(gap)));
        const heights = seen.map(({ height }) => height);
        console.log(`${id}, ${seen[0].range.toFixed(0)} m out: the float is within ${(1000 * worst).toFixed(0)} mm`);
        expect(worst, `${id}, ${range} m out`).toBeLessThan(0.05);
        expect(seen[0].range).toBeGreaterThan(range - 7);
        expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(id === 'harbour' ? 0.04 : 0.3);
      }
    }
  });

  await test.step('in a storm the mesh keeps to it on the bar, and out to a ledger’s cast', async () => {
    for (const range of [40, 75]) {
      const asked = {
        params: { ...STORM.values, 'world.spot': 'beach' },
        hours: 0.01,
        centre: nearSpot(BEACH, 0, 0, range),
        fineMesh: false,
      };
      for (const hours of [0.0105, 0.0112])
        expect((await survey({ ...asked, hours, side: 0.2 })).error).toBeLessThan(0.05);
      const [atFloat, around] = [await survey({ ...asked, side: 0.2 }), await survey({ ...asked, side: 12 })];
      console.log(
        `${range} m out in a storm: ${(1000 * atFloat.error).toFixed(0)} mm, and ${(1000 * around.error).toFixed(0)} mm around`,
      );
      expect(Math.min(atFloat.covered, around.covered)).toBeCloseTo(1);
      expect(atFloat.error).toBeLessThan(0.05);
      expect(around.error / range).toBeLessThan(0.005);
    }
  });

  await test.step('the graph and the other shaders have its height within 1 mm after 8 hours of storm', async () => {
    for (const asOthersSeeIt of [false, true])
      for (const [spot, range] of [
        [BEACH, 9],
        [HEADLAND, 4],
      ] as const) {
        const params = { ...STORM.values, 'world.spot': spot.id };
        const found = await survey({
          params,
          hours: 8,
          centre: nearSpot(spot, 0, 0, range),
          side: 2,
          fineMesh: true,
          asOthersSeeIt,
        });
        console.log(`${spot.id}: the shader alone is within ${(1000 * found.error).toFixed(2)} mm`);
        expect(found.covered).toBeCloseTo(1);
        expect(found.crest).toBeGreaterThan(0.05);
        expect(found.error).toBeLessThan(0.001);
      }
  });
});
