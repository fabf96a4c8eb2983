import { Color3 } from '@babylonjs/core/Maths/math.color';
import { smoothstep, TAU } from '../math/scalar';
import { vec3, type Vec3 } from '../math/vec3';
import type { Game } from '../sim/state';
import type { Wave } from '../sim/water/waves';
import { moonDirection, sunDirection } from './sky/heavens';
import { blendPalette, cloudCover, createPalette, darknessAt, PALETTE_COLOURS } from './sky/palette';
import type { Frame } from './view';

/** The uniforms that shaders/lighting.glsl and shaders/waves.glsl declare. */
export const ATMOSPHERE_UNIFORMS = ['atmosphere', 'waves'];

/** The rows of the `atmosphere` uniform. */
const ROW = { eye: 0, wind: 1, light: 2, sun: 3, lantern: 4, palette: 5, shallow: 12, deep: 13, count: 14 } as const;
/** Radians a second. */
const SWAY_RATE = 0.5;
/** The sine of the sun's elevation at which the moon takes over. Neither gives any direct light just then. */
const HANDOVER = -0.05;
/** Extinction at the water's level, per metre, in the thickest mist and the heaviest rain. */
const MIST_DENSITY = 0.03;
const RAIN_DENSITY = 0.003;

/** The light, air, wind and waves that every material shares, laid out as shaders/lighting.glsl reads them. */
export class Atmosphere {
  /** Where the flame is that lights the player's surroundings after dark. Whoever draws the lantern sets it. */
  readonly lantern = vec3();
  readonly sun = vec3(0, 1, 0);
  readonly moon = vec3(0, 1, 0);
  /** Set while the shore is drawn into the water's mirror. */
  capturing = false;

  private darkness = 0;
  private readonly rows = new Float32Array(4 * ROW.count);
  private readonly waves = new Float32Array(4 * 5);
  private readonly palette = createPalette();
  private readonly waterHex = { shallow: '', deep: '' };

  update({ weather, params, time, waves }: Game, frame: Pick<Frame, 'detail'>): void {
    const { hour, wind, rain, mist } = weather;
    sunDirection(this.sun, hour);
    moonDirection(this.moon, hour);
    const byDay = this.sun.y > HANDOVER;
    const risen = smoothstep(0, byDay ? 0.1 : 0.14, Math.abs(this.sun.y - HANDOVER));
    const strength = risen * (1 - 0.85 * cloudCover(rain)) * (1 - 0.45 * mist);

    this.darkness = Math.max(darknessAt(hour), 0.3 * cloudCover(rain));
    this.setRow(ROW.wind, wind.x, wind.z, (time * SWAY_RATE) % TAU, rain);
    this.setPoint(ROW.light, byDay ? this.sun : this.moon, strength);
    this.setPoint(ROW.sun, this.sun, MIST_DENSITY * mist * mist + RAIN_DENSITY * rain);

    blendPalette(this.palette, weather);
    for (let i = 0; i < PALETTE_COLOURS.length; i++) {
      this.palette[PALETTE_COLOURS[i]].toArray(this.rows, 4 * (ROW.palette + i));
    }
    this.setWaterColour('shallow', params['water.shallow']);
    this.setWaterColour('deep', params['water.deep']);
    this.rows[4 * ROW.deep + 3] = frame.detail;
    this.setWaves(waves);
  }

  /** Each eye of a headset binds its own position, which gives highlights and reflections their depth. */
  bind(effect: { setFloatArray4(name: string, values: Float32Array): unknown }, eye: Vec3): void {
    this.setPoint(ROW.eye, eye, this.darkness);
    this.setPoint(ROW.lantern, this.lantern, Number(this.capturing));
    effect.setFloatArray4('atmosphere', this.rows);
    effect.setFloatArray4('waves', this.waves);
  }

  private setRow(row: number, x: number, y: number, z: number, w: number): void {
    this.rows[4 * row] = x;
    this.rows[4 * row + 1] = y;
    this.rows[4 * row + 2] = z;
    this.rows[4 * row + 3] = w;
  }

  private setPoint(row: number, point: Vec3, w: number): void {
    this.setRow(row, point.x, point.y, point.z, w);
  }

  private setWaterColour(name: 'shallow' | 'deep', hex: string): void {
    if (this.waterHex[name] === hex) return;
    this.waterHex[name] = hex;
    Color3.FromHexString(hex).toArray(this.rows, 4 * ROW[name]);
  }

  /** One row a quantity and one column a wave, so that the shader works on all four at once. */
  private setWaves(waves: readonly Wave[]): void {
    for (let i = 0; i < waves.length; i++) {
      this.waves[i] = waves[i].directionX;
      this.waves[4 + i] = waves[i].directionZ;
      this.waves[8 + i] = waves[i].wavenumber;
      this.waves[12 + i] = waves[i].amplitude;
      this.waves[16 + i] = waves[i].phase;
    }
  }
}
