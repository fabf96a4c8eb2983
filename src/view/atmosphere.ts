import type { Effect } from '@babylonjs/core/Materials/effect';
import type { Game } from '../sim/state';
import type { Frame } from './view';

/** The uniforms that shaders/lighting.glsl declares. */
export const ATMOSPHERE_UNIFORMS = ['atmosphere'];

/** The light, fog and wind that every material shares, laid out as shaders/lighting.glsl reads them. */
export class Atmosphere {
  private readonly values = new Float32Array(8);

  update(game: Game, frame: Frame): void {
    this.values.set([frame.eye.x, frame.eye.y, frame.eye.z, 0, game.weather.wind.x, game.weather.wind.z]);
    this.values[6] = (game.time * 0.5) % (2 * Math.PI);
  }

  bind(effect: Effect): void {
    effect.setFloatArray4('atmosphere', this.values);
  }
}
