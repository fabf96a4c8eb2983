import { describe, expect, it } from 'vitest';
import { sunDirection } from '../content/scenery/heavens';
import { DEGREE } from '../math/scalar';
import { vec3 } from '../math/vec3';
import { defaultParams } from '../params/table';
import { createGame } from '../sim/game';
import type { Weather } from '../sim/world/weather';
import { Atmosphere } from './atmosphere';
import { blendPalette, createPalette } from './sky/palette';

const game = createGame(defaultParams(), 1);
const atmosphere = new Atmosphere();

/** All that a shader is told of the light, but with its direction times its strength, as it falls on things. */
function lightAt(weather: Pick<Weather, 'hour' | 'rain' | 'mist'>): number[] {
  Object.assign(game.world.weather, weather);
  atmosphere.update(game.world, { detail: 1, pixelAngle: 0.001 });
  const rows = [...atmosphere.rows];
  for (const axis of [8, 9, 10]) rows[axis] *= rows[11];
  return rows;
}

function largestStep(lights: number[][]): number {
  return Math.max(...lights.slice(1).map((now, i) => Math.max(...now.map((v, k) => Math.abs(v - lights[i][k])))));
}

describe('the light never jumps', () => {
  it.each([
    [0, 0],
    [1, 0],
    [0.4, 1],
  ])('round the clock, with rain %f and mist %f', (rain, mist) => {
    // Ten seconds of the day are a third of a second of the running clock. The last step crosses midnight.
    const day = Array.from({ length: 8641 }, (_, i) => lightAt({ hour: (i / 360) % 24, rain, mist }));
    expect(largestStep(day)).toBeLessThan(0.01);
  });

  it.each([5.6, 12, 18, 23])('as rain and mist come on at hour %f', (hour) => {
    const onset = Array.from({ length: 401 }, (_, i) => lightAt({ hour, rain: i / 400, mist: i / 400 }));
    expect(largestStep(onset)).toBeLessThan(0.01);
  });
});

it('at hour 18 has the sun 12° high and 50° to the left, in the golden hour’s colours', () => {
  const sun = sunDirection(vec3(), 18);
  expect(Math.asin(sun.y) / DEGREE).toBeCloseTo(12);
  expect(Math.atan2(-sun.x, -sun.z) / DEGREE).toBeCloseTo(50);
  const { zenith, midSky, horizon, light } = blendPalette(createPalette(), { hour: 18, rain: 0, mist: 0 });
  const hex = [zenith, midSky, horizon, light].map((colour) => colour.toHexString());
  expect(hex).toEqual(['#4F7FC0', '#B7B5D9', '#FFD9B0', '#FFE2B0']);
});

it('gives the sea colours of its own', () => {
  const colours = { 'sea.shallow': '#102030', 'sea.deep': '#405060' };
  const { world } = createGame({ ...defaultParams(), ...colours, 'world.spot': 'beach' }, 1);
  atmosphere.update(world, { detail: 1, pixelAngle: 0.001 });
  expect(Object.values(atmosphere.waterColours).map((colour) => colour.toHexString())).toEqual(Object.values(colours));
});

it('keeps shadows coloured, and light enough to fish by, at every hour and in any weather', () => {
  for (let hour = 0; hour < 24; hour += 0.25) {
    for (const rain of [0, 1]) {
      const { shadow } = blendPalette(createPalette(), { hour, rain, mist: rain });
      expect(shadow.toLuminance()).toBeGreaterThan(0.2);
      expect(shadow.b - shadow.g).toBeGreaterThan(0.08);
    }
  }
});
