import { vec3, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';

export type SpotName = Params['world.spot'];

/** A place to fish from. */
export interface Spot {
  label: string;
  /** The point between the player's feet. */
  floor: Vec3;
  /** The way to open water, in radians to the left of −Z. */
  yaw: number;
}

export const SPOTS: Record<SpotName, Spot> = {
  dock: { label: 'The dock', floor: vec3(0, 0.5, 0), yaw: 0 },
  bay: { label: 'Reed bay', floor: vec3(-50, 0.4, -10), yaw: -0.6 },
  point: { label: 'Rocky point', floor: vec3(50, 0.5, -15), yaw: 0.6 },
};
