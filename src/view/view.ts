import type { Scene } from '@babylonjs/core/scene';
import type { Vec3 } from '../math/vec3';
import type { Game } from '../sim/state';
import type { Atmosphere } from './atmosphere';

/** What every view is built on. */
export interface Stage {
  scene: Scene;
  atmosphere: Atmosphere;
}

/** What a view needs to know of the frame beyond the game's state. */
export interface Frame {
  /** Seconds of play since the last frame: 0 while paused or frozen. */
  dt: number;
  /** The camera, or the point between the eyes. */
  eye: Vec3;
  /** The angle that one pixel covers, in radians. */
  pixelAngle: number;
  inVr: boolean;
  /** The start screen has been left. */
  playing: boolean;
  paused: boolean;
  /** From 1 (everything) down to 0, when frames run late. */
  detail: number;
}

/** Shows the game to eye, ear or hand. It reads the state and this frame's events, and changes neither. */
export interface View {
  update(game: Game, frame: Frame): void;
}

/** Meshes are drawn in rising order of `alphaIndex` if they blend; these are its values. */
export const BLEND_ORDER = { water: 1, onWater: 2, air: 3, panels: 4, fade: 5 } as const;
