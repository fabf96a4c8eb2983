import { expect, test } from 'vitest';
import { COAST } from '../content/places/coast';
import { BEACH, HEADLAND } from '../content/places/coast/spots';
import { LAKE } from '../content/places/lake';
import { levelDistance } from '../math/vec3';
import { defaultParams } from '../params/table';
import { shallowsOf } from '../sim/water/shallows';
import { createWaves, stepWaves, surfaceHeight } from '../sim/water/waves';
import { findSectors, listenTo } from './surf';

const swell = (windSpeed: number) =>
  createWaves(defaultParams(), { windSpeed, windDirection: 0 }, 1, shallowsOf(COAST));

test('the surf ahead swells and falls with each breaker, and at its loudest comes from where a crest is', () => {
  const waves = swell(2);
  const ahead = findSectors(COAST, BEACH)[1];
  const moments = Array.from({ length: 300 }, () => {
    stepWaves(waves, 0.1);
    const { level, position } = listenTo(ahead, waves);
    return { level, height: surfaceHeight(waves, position.x, position.z), depth: -COAST.ground(position) };
  }).sort((a, b) => b.level - a.level);
  expect(moments[15].level).toBeGreaterThan(4 * moments[285].level);
  for (const { height, depth } of moments.slice(0, 15)) {
    expect(height).toBeGreaterThan(0.1);
    expect(depth).toBeLessThan(2.4);
  }
});

test('at the headland it is the rocks that are heard, and on a lake nothing is', () => {
  const sectors = findSectors(COAST, HEADLAND);
  const nearest = sectors
    .flatMap(({ sites }) => sites)
    .filter(({ point }) => levelDistance(point, HEADLAND.floor) < 30);
  expect(nearest.length).toBeGreaterThan(3);
  expect(nearest.every(({ isRock }) => isRock)).toBe(true);
  expect(findSectors(LAKE, LAKE.spots[0]).flatMap(({ sites }) => sites)).toEqual([]);
});
