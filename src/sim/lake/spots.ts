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
  bay: { label: 'Reed bay', floor: vec3(-84, 0.4, -16), yaw: -0.3 },
  point: { label: 'Rocky point', floor: vec3(68, 0.55, -65.1), yaw: 0.65 },
};

/** The point that lies so many metres to the right of a spot's floor, above it, and ahead of it. */
export function nearSpot(spot: Spot, right: number, up: number, ahead: number): Vec3 {
  const sin = Math.sin(spot.yaw);
  const cos = Math.cos(spot.yaw);
  return vec3(spot.floor.x + right * cos - ahead * sin, spot.floor.y + up, spot.floor.z - right * sin - ahead * cos);
}
