import { expect, it } from 'vitest';
import type { Mooring } from '../../content/places/mooring';
import { TAU } from '../../math/scalar';
import { levelDistance, stride, vec3 } from '../../math/vec3';
import { createRide, ride } from './riding';

const BOAT: Mooring = { craft: 'dinghy', position: vec3(), yaw: 0, length: 4, paint: 0 };

/** One wave of 10 cm, which at the origin is at its mean level and rises along the way that it runs. */
const wave = (metres: number, directionX: number, directionZ: number) => [
  { directionX, directionZ, wavenumber: TAU / metres, amplitude: 0.1, phase: 0 },
];

it('a boat takes the slope of a long wave, k·A: by the bow from ahead, and by the side from abeam', () => {
  const slope = (0.1 * TAU) / 80;
  expect(ride(createRide(), BOAT, wave(80, 0, -1), 0).pitch / slope).toBeCloseTo(1, 1);
  expect(ride(createRide(), BOAT, wave(80, 0, -1), 0).roll).toBeCloseTo(0, 5);
  expect(ride(createRide(), BOAT, wave(80, 1, 0), 0).roll / slope).toBeCloseTo(1, 1);
});

it('it takes little notice of a wave that is shorter than itself', () => {
  expect(Math.abs(ride(createRide(), BOAT, wave(3, 0, -1), 0).pitch)).toBeLessThan((0.2 * 0.1 * TAU) / 3);
});

it('one that is under way goes bow first', () => {
  const [now, soon] = [20, 21].map((time) => ride(createRide(), { ...BOAT, roams: 40 }, [], time));
  const made = levelDistance(now.position, soon.position);
  expect(made).toBeGreaterThan(1);
  expect(levelDistance(stride(vec3(), now.position, now.yaw, made), soon.position)).toBeLessThan(0.05);
});
