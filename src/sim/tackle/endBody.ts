import type { Hull } from '../../content/rigs/rig';
import { vec3, type Vec3 } from '../../math/vec3';

/** What is on the end of the line: a lure, or a fish. */
export interface EndBody extends Hull {
  /** A unit vector. */
  axis: Vec3;
  /** Any other force on it, in newtons: a fish's swimming, or its tug at a bait. */
  force: Vec3;
  /** The acceleration of the water round it, in m/s²: the pressure that drives that water drives the body too. */
  surge: Vec3;
  /** The level that a swell has carried the surface over it to, in metres. It is 0 under a lake's waves. */
  swell: number;
  /** The most that weed holds it with, the m/s at which it gives half of that, and whether a bare hook is drawn into it. */
  grip: { newtons: number; slipSpeed: number; isCaught: boolean };
  /** Metres above the ground at which it rests. */
  clearance: number;
}

export function createEndBody(hull: Hull): EndBody {
  return {
    ...hull,
    axis: vec3(0, 1, 0),
    force: vec3(),
    surge: vec3(),
    swell: 0,
    grip: { newtons: 0, slipSpeed: 1, isCaught: false },
    clearance: 0,
  };
}
