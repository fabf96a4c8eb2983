import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dot, length, vec3, type Vec3 } from '../../../math/vec3';
import { nearSpot, type Spot } from '../spot';
import { tideAt, tideFlow } from '../tide';
import { distanceInland, groundHeight } from './bed';
import { RACE_PACE } from './current';
import { COAST } from './index';
import { BEACH, HARBOUR, HEADLAND } from './spots';
import { ARM } from './wall';

const FULL_FLOOD = 16;
const off = (spot: Spot, right: number, ahead: number): Vec3 => nearSpot(spot, right, -spot.floor.y, ahead);
const depthAt = ({ x, z }: Vec3): number => -groundHeight(x, z);
const flowAt = (point: Vec3, hour = FULL_FLOOD): Vec3 => COAST.current(vec3(), point, hour);
const centimetres = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((whole) => whole / 100);
const anywhere = fc.tuple(centimetres(-200, 150), centimetres(-260, 30)).map(([x, z]) => vec3(x, 0, z));

describe('the bed', () => {
  it('shelves from the beach through a gully and over a bar, to about 4 m at 70 m', () => {
    const [gully, bar, far] = [24, 40, 74].map((range) => depthAt(off(BEACH, 0, range)));
    expect(gully - bar).toBeGreaterThan(0.7);
    expect(far).toBeCloseTo(4, 0);
  });

  it('is 3 to 5 m deep in the harbour, and over 8 m off the headland', () => {
    for (const range of [2, 15, 30]) expect(Math.abs(depthAt(off(HARBOUR, 5, range)) - 4)).toBeLessThan(1);
    for (const range of [12, 30, 50]) expect(depthAt(off(HEADLAND, 0, range))).toBeGreaterThan(8);
  });

  it('is charted to within 5 cm, clear of the rock and the wall', () => {
    const isCharted = (point) =>
      distanceInland(point.x, point.z) > -10 || Math.abs(COAST.ground(point) + depthAt(point)) < 0.05;
    fc.assert(fc.property(anywhere, isCharted), { seed: 1, numRuns: 3000 });
  });

  it('has its cover and its moorings in deep enough water', () => {
    for (const { x, z } of [...COAST.cover, ...COAST.seamarks!.moorings.map(({ position }) => position)])
      expect(groundHeight(x, z), `${x}, ${z}`).toBeLessThan(-1);
  });
});

describe('the tide', () => {
  it('goes twice a day through low water, flood, high water and ebb, with no jump at midnight', () => {
    const states = Array.from({ length: 240 }, (_, i) => tideAt(1 + i / 10)).filter(
      (state, i, all) => state !== all[i - 1],
    );
    const round = ['low-slack', 'flood', 'high-slack', 'ebb'];
    expect(states).toEqual([...round, ...round, 'low-slack']);
    expect(tideFlow(23.999)).toBeCloseTo(tideFlow(0));
  });

  it('is named for the way that it runs', () => {
    for (let hour = 0; hour < 24; hour += 0.1) {
      const flow = tideFlow(hour);
      expect({ flood: flow > 0.35, ebb: flow < -0.35 }[tideAt(hour)] ?? Math.abs(flow) < 0.4).toBe(true);
    }
  });
});

describe('the stream', () => {
  it('never runs on land or under the bed, nor faster than the race', () => {
    const keepsToTheWater = (point) =>
      length(flowAt(point)) <= (depthAt(point) < 0 ? 0 : 1.001 * RACE_PACE) &&
      length(flowAt({ ...point, y: -20 })) === 0;
    fc.assert(fc.property(anywhere, keepsToTheWater), { seed: 1, numRuns: 10_000 });
  });

  it('runs along the beach, stands at the turn, and runs back on the ebb', () => {
    const point = off(BEACH, 0, 30);
    expect(flowAt(point).x).toBeGreaterThan(0.2);
    expect(Math.abs(flowAt(point).z)).toBeLessThan(0.05);
    expect(length(flowAt(point, FULL_FLOOD + 3))).toBeCloseTo(0);
    expect(dot(flowAt(point), flowAt(point, FULL_FLOOD + 6))).toBeCloseTo(-(length(flowAt(point)) ** 2));
  });

  it('races off the headland and the wall’s end, and is all but still by the quay', () => {
    expect(length(flowAt(off(HEADLAND, 0, 20)))).toBeGreaterThan(0.5);
    expect(length(flowAt(off(HARBOUR, ARM.right, ARM.front + 10)))).toBeGreaterThan(0.5);
    expect(length(flowAt(off(HARBOUR, 0, 10)))).toBeLessThan(0.1);
  });
});
