import { describe, expect, test } from 'vitest';
import { COAST } from '../../content/places/coast';
import { BEACH, HARBOUR, HEADLAND } from '../../content/places/coast/spots';
import { nearSpot } from '../../content/places/spot';
import { DEGREE, TAU } from '../../math/scalar';
import { addScaled, vec3, type Vec3 } from '../../math/vec3';
import { defaultParams, type Params } from '../../params/table';
import { GRAVITY } from '../constants';
import { shallowsOf } from './shallows';
import { createSwash, sampleSwash } from '../../../testing/swash';
import {
  createSurface,
  createWaves,
  sampleSurface,
  sampleWater,
  stepWaves,
  surfaceHeight,
  waveReach,
  type Wave,
} from './waves';

/** A plane beach of 1 in 20, whose waterline is z = 0. */
const SLOPE = 0.05;
const PLANE = shallowsOf({
  charted: { west: -175, north: -340, side: 350 },
  groundHeight: (_, z) => SLOPE * z,
  distanceInland: (_, z) => z,
  water: { colours: 'sea', murk: 1, exposure: 1, swell: () => 1 },
});
const where = (depth: number): Vec3 => vec3(0, 0, -depth / SLOPE);

function swell(params: Partial<Params>, windSpeed = 2, shallows = shallowsOf(COAST)): Wave[] {
  return createWaves({ ...defaultParams(), ...params }, { windSpeed, windDirection: 0 }, 1, shallows);
}

/** One wave over the plane beach, so many metres from trough to crest in deep water. */
function oneWave(wavelength: number, height: number, direction = 0): Wave[] {
  const others = { 'sea.share2': 0, 'sea.share3': 0, 'sea.share4': 0 };
  const first = { 'sea.wavelength1': wavelength, 'sea.direction1': direction, 'sea.height': height * Math.SQRT2 };
  return swell({ ...others, ...first }, 2, PLANE);
}

/** What `read` gives at each of 360 moments of so many seconds, or of the first wave's period. */
function watch(waves: Wave[], read: () => number, seconds = TAU / Math.sqrt(GRAVITY * waves[0].wavenumber)): number[] {
  return Array.from({ length: 360 }, () => (stepWaves(waves, seconds / 360), read()));
}

const levels = (waves: Wave[], { x, z }: Vec3, seconds?: number): number[] =>
  watch(waves, () => surfaceHeight(waves, x, z), seconds);
const range = (values: number[]): number => Math.max(...values) - Math.min(...values);

/** ω² = g·k·tanh kh, by bisection. */
function wavenumberIn(depth: number, wavelength: number): number {
  let k = 4;
  for (let step = 2; step > 1e-9; step /= 2) k += k * Math.tanh(k * depth) > TAU / wavelength ? -step : step;
  return k;
}

/** Radians a metre, from how much later the wave passes a point that is a little further on. */
function wavenumberAlong(waves: Wave[], point: Vec3, x: number, z: number): number {
  const [before, after] = [-0.5, 0.5].map((metres) => {
    const heights = levels(waves, vec3(point.x + metres * x, 0, point.z + metres * z));
    const part = (of: (angle: number) => number): number => heights.reduce((sum, y, i) => sum + y * of(i * DEGREE), 0);
    return Math.atan2(part(Math.sin), part(Math.cos));
  });
  return Math.asin(Math.sin(after - before));
}

describe('against linear theory, on a plane beach', () => {
  test.each([
    [32, 0.02],
    [20, 0.07],
    [38, 0.04],
    [13, 0.13],
    [60, 0.15],
  ])('a wave of %f m keeps to the dispersion relation within %f', (wavelength, tolerance) => {
    for (const depth of [12, 8, 4, 2, 1]) {
      const found = wavenumberAlong(oneWave(wavelength, 0.01), where(depth), 0, 1);
      expect(Math.abs(found / wavenumberIn(depth, wavelength) - 1), `${depth} m deep`).toBeLessThan(tolerance);
    }
  });

  test('its height follows the shoaling coefficient within 1%, which dips to 0.913 and tends to Green’s law', () => {
    const coefficient = (depth: number, wavelength: number): number =>
      range(levels(oneWave(wavelength, 0.1), where(depth))) / 0.1;
    for (const wavelength of [8, 20, 38, 60])
      for (const depth of [12, 6, 3, 1.5, 0.9]) {
        const kh = depth * wavenumberIn(depth, wavelength);
        const exact = 1 / Math.sqrt(Math.tanh(kh) * (1 + (2 * kh) / Math.sinh(2 * kh)));
        expect(Math.abs(coefficient(depth, wavelength) / exact - 1)).toBeLessThan(0.01);
      }
    expect(coefficient(0.157 * 38, 38)).toBeCloseTo(0.913, 2);
    expect(Math.abs(coefficient(0.9, 60) / coefficient(1.8, 60) / 2 ** 0.25 - 1)).toBeLessThan(0.03);
  });

  test('a slanting wave turns toward the shore by Snell’s law, within 2°', () => {
    for (const depth of [6, 3, 1.5]) {
      const waves = oneWave(32, 0.01, 25);
      const bearing = Math.atan2(
        -wavenumberAlong(waves, where(depth), 1, 0),
        wavenumberAlong(waves, where(depth), 0, 1),
      );
      const exact = Math.asin((Math.sin(25 * DEGREE) * TAU) / 32 / wavenumberIn(depth, 32));
      expect(Math.abs(bearing - exact)).toBeLessThan(2 * DEGREE);
    }
  });

  test('a wave breaks at 0.78 of the depth, and its front is then several times as steep as its back', () => {
    for (const depth of [1, 1.4, 1.8]) {
      const heights = levels(oneWave(38, 1.5), where(depth));
      expect(range(heights) / depth).toBeCloseTo(0.78, 2);
      const rises = heights.slice(1).map((y, i) => y - heights[i]);
      expect(rises.filter((rise) => rise > 0).length).toBeLessThan(90);
    }
    expect(range(levels(oneWave(38, 1.5), where(2.5))) / 2.5).toBeLessThan(0.65);
  });

  test('the surge at the bed is A·ω / sinh kh within 8%, so it is felt only in the shallows, and nothing heaves there', () => {
    const water = createSurface();
    const atBed = (depth: number, wavelength: number, axis: 'y' | 'z'): number => {
      const waves = oneWave(wavelength, 0.1);
      const bed = { ...where(depth), y: -depth };
      return range(watch(waves, () => sampleWater(water, waves, bed).velocity[axis])) / 2;
    };
    for (const depth of [1.5, 4, 10]) {
      const amplitude = range(levels(oneWave(32, 0.1), where(depth))) / 2;
      const exact = (amplitude * Math.sqrt((GRAVITY * TAU) / 32)) / Math.sinh(depth * wavenumberIn(depth, 32));
      expect(Math.abs(atBed(depth, 32, 'z') / exact - 1)).toBeLessThan(0.08);
      expect(atBed(depth, 32, 'y')).toBeLessThan(1e-4);
    }
    expect(atBed(15, 32, 'z')).toBeLessThan(0.1 * atBed(1.5, 32, 'z'));
  });
});

describe('at the coast', () => {
  const OPEN_SEA = vec3(-30, 0, -250);
  const significant = (waves: Wave[], point: Vec3): number =>
    4 * Math.sqrt(levels(waves, point, 400).reduce((sum, y) => sum + y * y, 0) / 360);

  test('the swell has the height that is asked for, follows the wind, and is a fifth of that in the harbour', () => {
    expect(significant(swell({ 'sea.height': 1.5 }), OPEN_SEA) / 1.5).toBeCloseTo(0.97, 1);
    expect(significant(swell({}, 0), OPEN_SEA) / 0.8).toBeCloseTo(0.5, 1);
    expect(significant(swell({}, 11), OPEN_SEA) / 0.8).toBeGreaterThan(2.9);
    for (const stand of HARBOUR.stands) expect(significant(swell({}), nearSpot(stand, 0, 0, 12))).toBeLessThan(0.16);
    expect(significant(swell({}), nearSpot(HEADLAND, 0, 0, 12))).toBeGreaterThan(0.7);
  });

  test('the highest sea that can be asked for wets no stand, and keeps within `waveReach`', () => {
    for (const wavelength of [12, 38, 60]) {
      const waves = swell({ 'sea.height': 3, 'sea.wavelength1': wavelength }, 12);
      for (const { floor } of COAST.spots.flatMap(({ stands }) => stands))
        expect(Math.max(...levels(waves, floor, 97))).toBeLessThan(floor.y);
      const slight = swell({ 'sea.height': 0.5, 'sea.wavelength1': wavelength, 'sea.share2': 0, 'sea.share3': 0 });
      for (const z of [2, 0, -3, -8, -35])
        expect(Math.max(...levels(slight, vec3(0, 0, z), 97))).toBeLessThan(waveReach(slight));
    }
  });

  test('what goes with the surface’s velocity rises as the surface does, within a tenth, even through a breaker', () => {
    const surface = createSurface();
    for (const z of [-70, -36, -9]) {
      const waves = swell({ 'sea.height': 1.5 });
      const speck = vec3(0, 0, z);
      const dt = 0.004;
      let [misses, heaves] = [0, 0];
      for (let step = 0; step < 1250; step++) {
        const { velocity, height } = sampleSurface(surface, waves, speck);
        addScaled(speck, speck, velocity, dt);
        stepWaves(waves, dt);
        misses += ((surfaceHeight(waves, speck.x, speck.z) - height) / dt - velocity.y) ** 2;
        heaves += velocity.y ** 2;
      }
      expect(Math.sqrt(misses / heaves)).toBeLessThan(0.1);
    }
  });

  test('the swash runs up the sand faster than it runs back, and the water goes the way that its edge does', () => {
    const waves = swell({});
    const swash = createSwash();
    const speeds: number[] = [];
    const reaches = watch(
      waves,
      () => (speeds.push(sampleSwash(swash, waves, COAST, BEACH.floor).speed), swash.reach),
      40,
    );
    expect(Math.max(...reaches)).toBeGreaterThan(2);
    expect(Math.min(...reaches)).toBeLessThan(-1);
    expect(swash.uphill.z).toBeCloseTo(1);
    expect(swash.depth).toBe(0);
    expect(Math.max(...speeds)).toBeGreaterThan(-1.3 * Math.min(...speeds));
    const agreeing = reaches.slice(1).filter((reach, i) => (reach - reaches[i]) * speeds[i] > 0);
    expect(agreeing.length / 359).toBeGreaterThan(0.85);
  });
});
