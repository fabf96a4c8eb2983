import type { Vec3 } from '../../math/vec3';
import type { Shallows } from './shallows';

/**
 * One Gerstner wave. With θ = k·d·p − phase, the water whose place at rest is p moves by A·d·cos θ across and
 * A·sin θ up. The shader is handed these very numbers, and never the time.
 */
export interface Wave {
  /** The unit direction of travel, d. */
  directionX: number;
  directionZ: number;
  /** k, in rad/m. */
  wavenumber: number;
  /** A, in metres. */
  amplitude: number;
  /** ωt, kept within 2π so that it is as precise after hours as at the start. */
  phase: number;
  /** The bed that a swell runs over: the numbers above are then those of deep water. A lake's waves feel none. */
  shallows: Shallows | null;
}

/** The surface over one place. */
export interface Surface {
  height: number;
  /** Of the water at the surface, in m/s and m/s². */
  velocity: Vec3;
  acceleration: Vec3;
}

/** The wind without its gusts: m/s, and where it blows to, in radians to the right of −Z. */
export interface MeanWind {
  windSpeed: number;
  windDirection: number;
}

/** Crests loop when ΣkA reaches 1. */
export const MAX_TOTAL_STEEPNESS = 0.8;
