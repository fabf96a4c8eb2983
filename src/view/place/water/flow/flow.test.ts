import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { nullStage } from '../../../../../testing/nullStage';
import { varyingRows } from '../../../../../testing/varyingRows';
import { RIVER } from '../../../../content/places/river';
import { BOULDERS } from '../../../../content/places/river/obstacles';
import { FALLS, MEADOW } from '../../../../content/places/river/spots';
import { nearSpot } from '../../../../content/places/spot';
import { addScaled, distance, levelDistance, normalize, vec3 } from '../../../../math/vec3';
import { LEAF_COUNT, Leaves, sowStreaks } from './drift';
import { CHART_SIZE, chartFlow, SPEED_RANGE, whitenessAt } from './flowChart';
import { createFlowView } from './flowView';

const flowAt = (point) => RIVER.current(vec3(), point, 12);

it('charts the simulation’s own current for the shaders, to 1.5 cm/s', () => {
  const texels = chartFlow(RIVER);
  const { west, north, side } = RIVER.charted;
  expect(readFileSync('shaders/flow.glsl', 'utf8')).toContain(`(texel.xy - 128.0 / 255.0) * ${SPEED_RANGE}`);
  let worst = 0;
  for (let at = 0; at < CHART_SIZE ** 2; at += 3) {
    const [x, z] = [at % CHART_SIZE, Math.floor(at / CHART_SIZE)].map((texel) => (side * (texel + 0.5)) / CHART_SIZE);
    const [east, south] = [0, 1].map((axis) => ((texels[4 * at + axis] - 128) / 255) * SPEED_RANGE);
    worst = Math.max(worst, distance(vec3(east, 0, south), flowAt(vec3(west + x, 0, north + z))));
  }
  expect(worst).toBeLessThan(0.015);
});

it('whitens the water under the fall, in a riffle, before a boulder and along the seams behind it, and not in a pool', () => {
  const { centre, radius } = BOULDERS.find(({ centre: { z } }) => z > -72 && z < -68)!;
  const down = normalize(vec3(), flowAt(vec3(centre.x + 3, 0, centre.z - 3)));
  const near = (along, aside) =>
    addScaled(
      vec3(),
      addScaled(vec3(), { ...centre, y: 0 }, down, along * radius),
      vec3(down.z, 0, -down.x),
      aside * radius,
    );
  for (const point of [vec3(8, 0, -108), vec3(21, 0, 42), near(-1.4, 0), near(3, 1), near(3, -1)])
    expect(whitenessAt(RIVER, point), JSON.stringify(point)).toBeGreaterThan(0.25);
  expect(whitenessAt(RIVER, nearSpot(MEADOW, 0, -MEADOW.floor.y, 13.5))).toBeLessThan(0.03);
});

it('sows foam only on water, and more of it in the fast lane than in the slow', () => {
  const seeds = sowStreaks(RIVER, MEADOW).map(([x, z]) => vec3(x, 0, z));
  const countAt = (ahead) => seeds.filter((seed) => levelDistance(seed, nearSpot(MEADOW, 0, 0, ahead)) < 1.5).length;
  expect(seeds.every((seed) => RIVER.ground(seed) < 0)).toBe(true);
  expect(countAt(7)).toBeGreaterThan(3 * countAt(13.5));
});

it.each([MEADOW, FALLS])(
  'at the $id, leaves go at the current’s pace, keep afloat, and come and go only when shrunk',
  (spot) => {
    const dt = 0.05;
    const leaves = new Leaves(RIVER);
    leaves.strew(spot);
    leaves.step(spot, 0);
    const faults = new Set();
    let renewed = 0;
    for (let step = 0; step < 120 / dt; step++) {
      const before = leaves.values.slice();
      leaves.step(spot, dt);
      for (let at = 0; at < 4 * LEAF_COUNT; at += 4) {
        const [from, to] = [before, leaves.values].map((values) => vec3(values[at], 0, values[at + 1]));
        if (RIVER.ground(to) > 0) faults.add('aground');
        if (distance(addScaled(vec3(), from, flowAt(from), dt), to) < 1e-3) continue;
        renewed++;
        if (Math.max(before[at + 3], leaves.values[at + 3]) > 0.05) faults.add('jumps');
      }
    }
    expect([...faults]).toEqual([]);
    expect(renewed).toBeGreaterThan(LEAF_COUNT);
  },
);

it('hands the pixels of running water no more than the 15 vectors that WebGL2 promises', async () => {
  const view = await createFlowView(nullStage(), RIVER);
  const { compiledShaders } = await view.createMaterial();
  expect(compiledShaders).toContain('findRunningSlope');
  expect(varyingRows(compiledShaders)).toBeLessThanOrEqual(15);
});
