/** What every stand of every place must offer. */
import { describe, expect, it } from 'vitest';
import { closest, closestToSegment } from '../../math/collision/closest';
import { DEGREE, wrapAngle } from '../../math/scalar';
import { distance, levelDistance, vec3, yawTo, type Vec3 } from '../../math/vec3';
import { PLACES } from './index';
import type { Obstacle } from './obstacles';
import { nearSpot, type Footing } from './spot';

/** The open water that lies straight out. A river is narrower than a long cast, and its boulders are what is cast at. */
const LANES = { lake: { range: 30, degrees: 6 }, river: { range: 16, degrees: 3 }, coast: { range: 90, degrees: 6 } };
/** Metres. At the coast a floor must clear the swell, and the net is a long one. */
const HIGHEST_FLOOR = { lake: 0.6, river: 0.6, coast: 2 };

/** The point on the water that is `range` metres out, and `degrees` to the right of straight ahead. */
function outFrom(stand: Footing, range: number, degrees = 0): Vec3 {
  return nearSpot(stand, range * Math.sin(degrees * DEGREE), -stand.floor.y, range * Math.cos(degrees * DEGREE));
}

function gapTo(obstacles: readonly Obstacle[], from: Vec3, to = from): number {
  return Math.min(...obstacles.map(({ shape }) => closestToSegment(closest(), shape, from, to).gap));
}

describe.each(PLACES.flatMap((place) => place.spots.map((spot) => [spot.id, spot, place] as const)))(
  'the %s',
  (spot, { stands }, { id, obstacles, weeds, groundHeight }) => {
    const lane = LANES[id];
    const isBeach = spot === 'beach';
    const floors = obstacles.filter(({ kind }) => kind === 'deck' || kind === 'ledge');
    const depthAt = ({ x, z }: Vec3): number => -groundHeight(x, z);
    const weedAt = (point: Vec3) => weeds.find(({ x, z, radius }) => levelDistance(point, vec3(x, 0, z)) < radius);

    it('has eight stands, each with room for its rod and within hail of another', () => {
      expect(stands.length).toBeGreaterThanOrEqual(8);
      for (const stand of stands) {
        const gaps = stands.filter((other) => other !== stand).map(({ floor }) => distance(floor, stand.floor));
        expect(Math.min(...gaps)).toBeGreaterThan(4);
        expect(Math.min(...gaps)).toBeLessThan(7);
      }
    });

    describe.each(stands.map((stand, i) => [i + 1, stand] as const))('stand %d', (_, stand) => {
      it.runIf(isBeach)('is on level sand, a few paces from the water', () => {
        for (const point of [stand.tackleBox.position, nearSpot(stand, 1, 0, 0.6), nearSpot(stand, -1, 0, -1)])
          expect(depthAt(point)).toBeCloseTo(-stand.floor.y);
        expect(depthAt(outFrom(stand, 4))).toBeLessThan(0);
        expect(depthAt(outFrom(stand, 5))).toBeGreaterThan(0);
      });

      it.runIf(!isBeach)('has a level floor that nothing comes through, low enough to net from', () => {
        for (const right of [-1, 0, 1]) {
          for (const ahead of [-1, 0, 0.6]) {
            const point = nearSpot(stand, right, 0, ahead);
            expect(gapTo(floors, point)).toBeCloseTo(0);
            expect(gapTo(obstacles, nearSpot(stand, right, 0.2, ahead))).toBeGreaterThan(0.19);
            expect(groundHeight(point.x, point.z)).toBeLessThan(point.y);
          }
        }
        expect(gapTo(floors, stand.tackleBox.position)).toBeCloseTo(0);
        expect(stand.floor.y).toBeLessThanOrEqual(HIGHEST_FLOOR[id]);
      });

      it.runIf(!isBeach)('has an edge of its own, with open water as far as a net reaches', () => {
        for (let degrees = -45; degrees <= 45; degrees += 15) {
          expect(gapTo(obstacles, outFrom(stand, 1.6, degrees), outFrom(stand, 2.6, degrees))).toBeGreaterThan(0.2);
          expect(weedAt(outFrom(stand, 2.6, degrees))).toBeUndefined();
          expect(depthAt(outFrom(stand, 1.6, degrees))).toBeGreaterThan(0.5);
        }
        expect(depthAt(outFrom(stand, 1))).toBeGreaterThan(0.8);
      });

      it(`has no bank, rock, timber or reed within ${lane.degrees}° of a ${lane.range} m cast, and no lily under it`, () => {
        for (let degrees = -lane.degrees; degrees <= lane.degrees; degrees++) {
          expect(gapTo(obstacles, outFrom(stand, 1, degrees), outFrom(stand, lane.range, degrees))).toBeGreaterThan(
            0.2,
          );
          for (let range = isBeach ? 10 : 1; range <= lane.range; range += 0.5) {
            const point = outFrom(stand, range, degrees);
            expect(depthAt(point)).toBeGreaterThan(0.8);
            expect([undefined, degrees === 0 ? undefined : 'lilies']).toContain(weedAt(point)?.kind);
          }
        }
      });

      it('casts toward no other stand', () => {
        for (const { floor } of stands.filter((other) => other !== stand))
          expect(Math.abs(wrapAngle(yawTo(stand.floor, floor) - stand.yaw))).toBeGreaterThan(30 * DEGREE);
      });

      it('leaves room for a back-cast', () => {
        for (const right of [-1, 0, 1]) {
          const behind = nearSpot(stand, right, 1, -3);
          expect(gapTo(obstacles, nearSpot(stand, right, 1, 0), behind)).toBeGreaterThan(0.4);
          expect(groundHeight(behind.x, behind.z)).toBeLessThan(behind.y - 0.5);
          expect(weedAt(behind)?.kind).not.toBe('reeds');
        }
      });

      it('has its pennant aside, and within the reach of an arm and a rod', () => {
        expect(Math.abs(wrapAngle(yawTo(stand.floor, stand.pennant) - stand.yaw))).toBeGreaterThan(45 * DEGREE);
        expect(distance(nearSpot(stand, 0, 1.4, 0), stand.pennant)).toBeLessThan(2.7);
      });
    });
  },
);
