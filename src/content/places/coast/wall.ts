/** The harbour wall: a quay that runs out from the shore, and an arm that turns from its end to keep off the swell. */
import { box, type Box } from '../../../math/collision/shapes';
import { planLength } from '../../../math/plan';
import { fromYawPitch, quat } from '../../../math/quat';
import { vec3, type Vec3 } from '../../../math/vec3';
import { TOE_ROOM } from '../obstacles';
import { nearSpot } from '../spot';
import { HARBOUR } from './spots';

/** A length of it, in metres to the right of the harbour's first stand and ahead of it. */
export interface Reach {
  left: number;
  right: number;
  back: number;
  front: number;
}

export const QUAY: Reach = { left: -21, right: 88, back: -6, front: TOE_ROOM };
export const ARM: Reach = { left: -21, right: -15.5, back: TOE_ROOM, front: 29 };

/** The middle of the arm's end, on the water. */
export const PIER_HEAD: Readonly<Vec3> = nearSpot(HARBOUR, (ARM.left + ARM.right) / 2, -HARBOUR.floor.y, ARM.front);

/** Metres from its top to its footing. */
const WALL_HEIGHT = 8;
const [SIN, COS] = [Math.sin(HARBOUR.yaw), Math.cos(HARBOUR.yaw)];

export const WALLS: readonly Box[] = [QUAY, ARM].map(({ left, right, back, front }) =>
  box(
    nearSpot(HARBOUR, (left + right) / 2, -WALL_HEIGHT / 2, (back + front) / 2),
    vec3((right - left) / 2, WALL_HEIGHT / 2, (front - back) / 2),
    fromYawPitch(quat(), HARBOUR.yaw, 0),
  ),
);

/** These two are `offsetFrom(HARBOUR, …)` in plain numbers, for the inner loops of the charts. */
export function rightOfHarbour(x: number, z: number): number {
  return (x - HARBOUR.floor.x) * COS - (z - HARBOUR.floor.z) * SIN;
}

export function aheadOfHarbour(x: number, z: number): number {
  return -(x - HARBOUR.floor.x) * SIN - (z - HARBOUR.floor.z) * COS;
}

/** Metres from its faces: negative inside it. */
export function distanceFromWall(x: number, z: number): number {
  const right = rightOfHarbour(x, z);
  const ahead = aheadOfHarbour(x, z);
  return Math.min(distanceFrom(QUAY, right, ahead), distanceFrom(ARM, right, ahead));
}

/** The arm is measured from the back of the quay, so that there is no seam where they join. */
function distanceFrom(reach: Reach, right: number, ahead: number): number {
  const across = Math.max(reach.left - right, right - reach.right);
  const along = Math.max(QUAY.back - ahead, ahead - reach.front);
  return across > 0 && along > 0 ? planLength(across, along) : Math.max(across, along);
}
