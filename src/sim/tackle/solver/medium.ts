import type { Vec3 } from '../../../math/vec3';

/** What the chain hangs in. Water and ground differ from node to node, and are in the chain's own arrays. */
export interface Medium {
  /** m/s² */
  gravity: number;
  /** kg/m³ */
  airDensity: number;
  wind: Vec3;
}

/** Drag coefficients of a thin cylinder: across it, on its diameter, and along it, on its circumference. */
export const CROSS_DRAG = 1.1;
export const SKIN_DRAG = 0.015;
