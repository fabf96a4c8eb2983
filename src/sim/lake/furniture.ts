import type { Pose } from '../../math/pose';
import { fromYawPitch, quat } from '../../math/quat';
import { vec3, type Vec3 } from '../../math/vec3';
import { nearSpot, SPOTS, type Spot, type SpotName } from './spots';

/** The top of the pennant's pole, which stands in the water ahead and to the left, within the rod's reach. */
export const PENNANTS = atEachSpot((spot): Vec3 => nearSpot(spot, -1.6, 2, 2));
/** Metres. */
export const PENNANT_POLE_RADIUS = 0.018;

/** The middle of the tackle box's underside. Its latches are on its own +Z side, toward the player. */
export const TACKLE_BOXES = atEachSpot((spot): Pose => ({
  position: nearSpot(spot, -0.85, 0, 0.25),
  rotation: fromYawPitch(quat(), spot.yaw + 0.6, 0),
}));
/** Its width, height and depth, in metres. */
export const TACKLE_BOX_SIZE: Readonly<Vec3> = vec3(0.46, 0.24, 0.26);

/** The flame of the lantern, which stands on the front right post, or on a cairn. */
export const LANTERNS = atEachSpot((spot): Vec3 => nearSpot(spot, 1.3, 0.5, 0.55));

function atEachSpot<T>(place: (spot: Spot) => T): Record<SpotName, T> {
  return { dock: place(SPOTS.dock), bay: place(SPOTS.bay), point: place(SPOTS.point) };
}
