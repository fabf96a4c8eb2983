/** The net that a stand calls for, and how far from the feet a fish is landed there. */
import type { LandingWay } from '../../../content/places/spot';
import { copyPose, toWorld, type Pose } from '../../../math/pose';
import { fromYawPitch, multiply, quat } from '../../../math/quat';
import { DEGREE } from '../../../math/scalar';
import { copy, set, vec3 } from '../../../math/vec3';
import { NET_HINGE, NET_REACH } from '../../tackle/dimensions';

/** Metres from the player's feet within which a fish can be landed. */
export const LANDING_RANGE: Record<LandingWay, number> = { net: 3.2, 'long-net': 4, wave: 5 };

/** A long net's handle is drawn out by so many metres, and its head is tipped up, to lie level far below the hand. */
const LONG = { drawnOut: 1.6, tilt: 40 * DEGREE };
const TILT = fromYawPitch(quat(), 0, LONG.tilt);

const AHEAD = NET_HINGE + LONG.drawnOut + (NET_REACH - NET_HINGE) * Math.cos(LONG.tilt);
const ABOVE = (NET_REACH - NET_HINGE) * Math.sin(LONG.tilt);
/** It stands almost upright against a wall, so its handle is given this many metres of room to its side. */
const HANDLE_ROOM = 0.04;
const SHORT = { metres: NET_REACH, rise: 0, under: 0 };
/**
 * From the hand to the middle of the hoop: how far, and how many radians above the handle. The way that the handle
 * needs clear runs beside it, so many metres `under` the hoop.
 */
export const NET_SPAN: Record<LandingWay, typeof SHORT> = {
  net: SHORT,
  'long-net': { metres: Math.hypot(AHEAD, ABOVE), rise: Math.atan2(ABOVE, AHEAD), under: ABOVE + HANDLE_ROOM },
  wave: SHORT,
};

const point = vec3();

/** The frame of the net's head, in which the hoop is at `HOOP_CENTRE`. For a short net it is the hand's own. */
export function netHeadOf(out: Pose, hand: Pose, way: LandingWay): Pose {
  if (way !== 'long-net') return copyPose(out, hand);
  toWorld(out.position, hand, set(point, 0, 0, -NET_HINGE - LONG.drawnOut));
  multiply(out.rotation, hand.rotation, TILT);
  copy(out.position, toWorld(point, out, set(point, 0, 0, NET_HINGE)));
  return out;
}
