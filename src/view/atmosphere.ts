import { Color3 } from '@babylonjs/core/Maths/math.color';
import { moonDirection, sunDirection } from '../content/scenery/heavens';
import { smoothstep, TAU, wrap } from '../math/scalar';
import { vec3, type Vec3 } from '../math/vec3';
import { SURF_GAIN } from '../sim/water/surf';
import { shallowsUnder, type Wave } from '../sim/water/waves';
import type { Weather } from '../sim/world/weather';
import type { World } from '../sim/world/world';
import { blendPalette, cloudCover, createPalette, darknessAt, galeOf, PALETTE_COLOURS } from './sky/palette';

/** The rows of four floats that shaders/frame.glsl calls `atmosphere`, and then `waves`. */
const ROW = {
  moon: 0,
  wind: 1,
  light: 2,
  sun: 3,
  lantern: 4,
  palette: 5,
  shallow: 12,
  deep: 13,
  waves: 14,
  chart: 19,
  count: 20,
};
/** Radians a second. */
const SWAY_RATE = 0.5;
/** The sine of the sun's elevation at which the moon takes over. Neither gives any direct light just then. */
const HANDOVER = -0.05;
/** Extinction at the water's level, per metre, in the thickest mist and the heaviest rain. */
const MIST_DENSITY = 0.03;
const RAIN_DENSITY = 0.003;
const COLOUR_KEYS = {
  water: { shallow: 'water.shallow', deep: 'water.deep' },
  river: { shallow: 'river.shallow', deep: 'river.deep' },
  sea: { shallow: 'sea.shallow', deep: 'sea.deep' },
} as const;

/** The light, air, wind and waves that every material shares, laid out as shaders/lighting.glsl reads them. */
export class Atmosphere {
  /** Where the flame is that lights the player's surroundings after dark. Whoever draws the lantern sets it. */
  readonly lantern = vec3();
  readonly sun = vec3(0, 1, 0);
  readonly moon = vec3(0, 1, 0);
  /** Whichever of those two lights the scene. */
  light = this.sun;
  /** Set while the shore is drawn into the water's mirror. */
  capturing = false;
  /** Set while a photograph is being posed: the angler is then lit from the camera. */
  flash = false;
  /** From 0 by day to 1 at night: when windows are lit and the lantern burns. */
  darkness = 0;
  /** Seconds, wrapped at a whole turn of the sway phase, so that a shader is as precise after hours as at the start. */
  clock = 0;
  readonly waterColours = { shallow: new Color3(), deep: new Color3() };
  readonly rows = new Float32Array(4 * ROW.count);

  private readonly palette = createPalette();
  private readonly waterHex = { shallow: '', deep: '' };
  private readonly litFor = { hour: NaN, rain: NaN, mist: NaN, gale: NaN };

  update({ weather, params, time, waves, place }: World, frame: { detail: number; pixelAngle: number }): void {
    const { rows, litFor } = this;
    const isAsLit = weather.hour === litFor.hour && weather.rain === litFor.rain && weather.mist === litFor.mist;
    if (!isAsLit || galeOf(weather) !== litFor.gale) this.relight(weather);
    rows[4 * ROW.wind] = weather.wind.x;
    rows[4 * ROW.wind + 1] = weather.wind.z;
    this.clock = wrap(time, TAU / SWAY_RATE);
    rows[4 * ROW.wind + 2] = this.clock * SWAY_RATE;
    rows[4 * ROW.wind + 3] = weather.rain;
    this.setPoint(ROW.lantern, this.lantern);
    rows[4 * ROW.lantern + 3] = frame.pixelAngle;
    rows[4 * ROW.palette + 3] = this.flash ? 1 : 0;
    const { shallow, deep } = COLOUR_KEYS[place.water.colours];
    this.setWaterColour('shallow', params[shallow]);
    this.setWaterColour('deep', params[deep]);
    rows[4 * (ROW.palette + 1) + 3] = place.water.murk;
    rows[4 * ROW.deep + 3] = frame.detail;
    this.setWaves(waves);
  }

  /** All that follows from the hour, the rain, the mist and a gale. */
  private relight(weather: Weather): void {
    const { rows, litFor } = this;
    const { hour, rain, mist } = weather;
    litFor.hour = hour;
    litFor.rain = rain;
    litFor.mist = mist;
    litFor.gale = galeOf(weather);
    this.setPoint(ROW.sun, sunDirection(this.sun, hour));
    this.setPoint(ROW.moon, moonDirection(this.moon, hour));
    const byDay = this.sun.y > HANDOVER;
    const risen = smoothstep(0, byDay ? 0.1 : 0.14, Math.abs(this.sun.y - HANDOVER));
    this.light = byDay ? this.sun : this.moon;
    this.setPoint(ROW.light, this.light);
    this.darkness = Math.max(darknessAt(hour), 0.3 * cloudCover(rain));

    rows[4 * ROW.moon + 3] = this.darkness;
    rows[4 * ROW.light + 3] = risen * (1 - 0.85 * cloudCover(rain)) * (1 - 0.45 * mist);
    rows[4 * ROW.sun + 3] = MIST_DENSITY * mist * mist + RAIN_DENSITY * rain;
    rows[4 * ROW.shallow + 3] = (1 - cloudCover(rain)) * (1 - 0.6 * mist);
    blendPalette(this.palette, weather, litFor.gale);
    for (let i = 0; i < PALETTE_COLOURS.length; i++)
      this.palette[PALETTE_COLOURS[i]].toArray(rows, 4 * (ROW.palette + i));
  }

  private setPoint(row: number, { x, y, z }: Vec3): void {
    this.rows[4 * row] = x;
    this.rows[4 * row + 1] = y;
    this.rows[4 * row + 2] = z;
  }

  private setWaterColour(name: 'shallow' | 'deep', hex: string): void {
    if (this.waterHex[name] === hex) return;
    this.waterHex[name] = hex;
    this.waterColours[name].fromHexString(hex).toArray(this.rows, 4 * ROW[name]);
  }

  /** One row a quantity and one column a wave, so that the shader works on all four at once. */
  private setWaves(waves: readonly Wave[]): void {
    const { rows } = this;
    for (let i = 0, at = 4 * ROW.waves; i < waves.length; i++, at++) {
      rows[at] = waves[i].directionX;
      rows[at + 4] = waves[i].directionZ;
      rows[at + 8] = waves[i].wavenumber;
      rows[at + 12] = waves[i].amplitude;
      rows[at + 16] = waves[i].phase;
    }
    const shallows = shallowsUnder(waves);
    rows[4 * ROW.chart + 3] = shallows ? SURF_GAIN : 0;
    if (!shallows) return;
    rows[4 * ROW.chart] = shallows.west;
    rows[4 * ROW.chart + 1] = shallows.north;
    rows[4 * ROW.chart + 2] = 1 / shallows.spacing;
  }
}
