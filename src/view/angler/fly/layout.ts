/** The fly rod and its reel at rest, in the rod hand's frame: what the script that models them and the game agree on. */
import type { Joint } from '../../../content/modelling/part';
import { vec3, type Vec3 } from '../../../math/vec3';
import { PARAMETERS } from '../../../params/table';
import { BUTT_AHEAD_OF_HAND, FLY_REEL, STRIPPING_GUIDE } from '../../../sim/tackle/dimensions';
import { BARE_ROD, blankRadiusAt, HANDLE, MODELLED_LENGTH, onBlank } from '../rod/layout';

/** Its blank is modelled as long as the spinning rod's, and is stretched by this much at its usual length. */
const STRETCH = PARAMETERS['fly.length'].default / MODELLED_LENGTH;

export const FRAME = HANDLE + 1;
export const SPOOL = HANDLE + 2;
export const AXLE = vec3(0, FLY_REEL.y, FLY_REEL.z);

export const FLY_ROD_SKELETON: readonly Joint[] = [
  ...BARE_ROD,
  { name: 'frame', parent: HANDLE, pivot: AXLE },
  { name: 'spool', parent: FRAME, pivot: AXLE },
];

/** The radius of the line on the spool, which it leaves at the bottom, forward. */
export const COILED = 0.034;
export const OFF_THE_SPOOL = vec3(0, AXLE.y - 0.8 * COILED, AXLE.z - 0.6 * COILED);
/** For a right-handed angler. */
export const KNOB = vec3(-FLY_REEL.knobOffset, AXLE.y + FLY_REEL.knobRadius, AXLE.z);

export const FIRST_GUIDE = onBlank((-STRIPPING_GUIDE.z - BUTT_AHEAD_OF_HAND) / STRETCH, -STRIPPING_GUIDE.y);
export const SNAKE_RADIUS = 0.0038;
/** The middle of each snake guide's coil, which touches the blank. */
export const SNAKES: readonly Vec3[] = [0.6, 0.81, 1, 1.17, 1.32, 1.46, 1.585, 1.7].map((along) =>
  onBlank(along, blankRadiusAt(-BUTT_AHEAD_OF_HAND - along) + 0.7 * SNAKE_RADIUS),
);
export const TIP_RING = onBlank(MODELLED_LENGTH, 0.003);
