/** What a friend is seen to do that their own pose does not say. Each viewer sees it done toward themselves. */
import { forwardOf, mixPoses, pose, type Pose } from '../math/pose';
import { fromAxisAngle, fromYawPitch, multiply, quat, rotate } from '../math/quat';
import { clamp, DEGREE, TAU, wrapAngle } from '../math/scalar';
import {
  add,
  copy,
  levelDistance,
  mix,
  pitchTo,
  stride,
  subtract,
  vec3,
  yawTo,
  Z_AXIS,
  ZERO,
  type Vec3,
} from '../math/vec3';
import type { AnglerPose } from '../sim/angler/pose';

/** Metres from the eyes back to the neck, about which the body turns. */
const NECK_BEHIND = 0.1;
/** A screen's player holds a fish before their own face, so to others it is shown this many metres lower. */
const LOWERED = 0.21;
/** They also hold a rod far out, where it shows. So their body is drawn this near to their hands, by a step of up to so many metres. */
const STEP_UP = { near: 0.4, longest: 0.3 };
/** While their rod is in its rest, their hands hang here from the eyes. */
const HANGING = { aside: 0.25, ahead: -0.02, down: 0.8, pitch: -15 * DEGREE };
/** With a rod in hand, the head turns no further than this. */
const FURTHEST_GLANCE = 100 * DEGREE;
/** The waving hand, in metres from the eyes; how far it swings to each side; and how often, in Hz. */
const WAVE = { aside: 0.36, up: 0.06, ahead: 0.16, swing: 0.09, rate: 2.2 };

const neck = vec3();
const ahead = vec3();
const turn = quat();
const wanted = pose();

/** A player at a screen has no body but what suits their own view. This gives them one that suits an onlooker's. */
export function standEasy({ head, rodHand, otherHand, rested, rodAside, side }: AnglerPose): void {
  mix(neck, rodHand.position, otherHand.position, 0.3);
  const step = clamp(levelDistance(head.position, neck) - STEP_UP.near, 0, STEP_UP.longest);
  stride(head.position, head.position, yawTo(head.position, neck), step * (1 - rested) * (1 - rodAside));
  hang(rodHand, head, side, rested);
  hang(otherHand, head, -side, rested);
}

function hang(hand: Pose, head: Pose, side: number, share: number): void {
  const yaw = yawTo(ZERO, forwardOf(ahead, head));
  stride(wanted.position, head.position, yaw, HANGING.ahead).y -= HANGING.down;
  stride(wanted.position, wanted.position, yaw - (side * Math.PI) / 2, HANGING.aside);
  fromYawPitch(wanted.rotation, yaw, HANGING.pitch);
  mixPoses(hand, hand, wanted, share);
}

/** Turns one who holds a fish to show it to `viewer`, by so much of the way, from 0 to 1. */
export function showFish(angler: AnglerPose, viewer: Vec3, share: number): void {
  const { head, rodHand, otherHand, fish } = angler;
  const facing = yawTo(ZERO, forwardOf(ahead, head));
  stride(neck, head.position, facing, -NECK_BEHIND);
  const angle = share * wrapAngle(yawTo(neck, viewer) - facing);
  fromYawPitch(turn, angle, 0);
  carry(head, 0);
  carry(rodHand, share * LOWERED);
  carry(otherHand, share * LOWERED);
  lookToward(head, viewer, share);
  if (!fish) return;
  swingRound(fish.position, share * LOWERED);
  fish.yaw += angle;
}

/** Raises the free hand and waves it at `viewer`. `seconds` have passed since it began. */
export function wave({ head, otherHand, side }: AnglerPose, viewer: Vec3, share: number, seconds: number): void {
  const yaw = lookToward(head, viewer, share);
  const swing = WAVE.swing * Math.sin(TAU * WAVE.rate * seconds);
  stride(wanted.position, head.position, yaw, WAVE.ahead).y += WAVE.up;
  stride(wanted.position, wanted.position, yaw + (side * Math.PI) / 2, WAVE.aside + swing);
  // A grip's handle runs across the palm, so with that pointing inward the fingers point up.
  fromYawPitch(wanted.rotation, yaw - (side * Math.PI) / 2, 3 * swing + 35 * DEGREE);
  multiply(wanted.rotation, wanted.rotation, fromAxisAngle(turn, Z_AXIS, Math.PI));
  mixPoses(otherHand, otherHand, wanted, share);
}

/** Returns the yaw that it would have, turned all the way. */
function lookToward(head: Pose, viewer: Vec3, share: number): number {
  const facing = yawTo(ZERO, forwardOf(ahead, head));
  const yaw = facing + clamp(wrapAngle(yawTo(head.position, viewer) - facing), -FURTHEST_GLANCE, FURTHEST_GLANCE);
  stride(wanted.position, stride(wanted.position, head.position, facing, -NECK_BEHIND), yaw, NECK_BEHIND);
  fromYawPitch(wanted.rotation, yaw, pitchTo(head.position, viewer));
  mixPoses(head, head, wanted, share);
  return yaw;
}

function carry({ position, rotation }: Pose, drop: number): void {
  swingRound(position, drop);
  multiply(rotation, turn, rotation);
}

function swingRound(position: Vec3, drop: number): void {
  copy(position, add(ahead, rotate(ahead, turn, subtract(ahead, position, neck)), neck)).y -= drop;
}
