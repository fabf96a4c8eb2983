import { forwardOf, pose, toWorld, type Pose } from '../../math/pose';
import { copyQuat, fromTo, fromYawPitch, multiply, quat, rotate } from '../../math/quat';
import { clamp, DEGREE, square } from '../../math/scalar';
import {
  addScaled,
  copy,
  distance,
  dot,
  mix,
  normalize,
  set,
  subtract,
  vec3,
  X_AXIS,
  yawTo,
  ZERO,
  type Vec3,
} from '../../math/vec3';
import type { AnglerPose } from '../../sim/angler/pose';
import {
  ANKLE_HEIGHT,
  ARM,
  EYES,
  FIGURE_SKELETON,
  HEAD,
  hipOf,
  LEG,
  LIP,
  LIP_TRAVEL,
  NECK,
  PELVIS,
  shoulderOf,
  SIDES,
  TRUNK,
  type Limb,
} from './layout';

/** What a figure is posed from. */
export type Bearing = Pick<AnglerPose, 'head' | 'rodHand' | 'otherHand' | 'floor' | 'phase' | 'voice'>;

/** Where a joint is in the world, and how many times its modelled length the piece that hangs from it is. */
export interface PlacedJoint extends Pose {
  stretch: number;
}

/** The shoulders face the hands, but no further than this from the way that the head faces. */
const MOST_TWIST = 55 * DEGREE;
/** Metres ahead of the neck that the head's own way counts for, so that hands which hang idle turn nothing. */
const GAZE_PULL = 0.25;
/** The trunk leans forward by this many radians for each metre that the head is lowered, up to the most. */
const LEAN_PER_METRE = 1.1;
const MOST_LEAN = 65 * DEGREE;
/** Where a right elbow and a knee would like to point, and where a right ankle stands, in the body's frame. */
const ELBOW_WAY = vec3(0.9, -1, 0.35);
const KNEE_WAY = vec3(0.25, 0.2, -1);
const STANCE = vec3(0.13, 0, 0.03);
const TOES = { left: fromYawPitch(quat(), 12 * DEGREE, 0), right: fromYawPitch(quat(), -12 * DEGREE, 0) };
/** How far the mouth is open when nothing is being said, from 0 to 1. */
const GRINS: Record<AnglerPose['phase'], number> = { ready: 0, flying: 0, fishing: 0, fighting: 0.3, landed: 1 };

const DOWN = vec3(0, -1, 0);
const NECK_FROM_EYES = subtract(vec3(), NECK, EYES);

const body = quat();
const turn = quat();
const ahead = vec3();
const point = vec3();
const along = vec3();
const aside = vec3();
const ankle = vec3();

/** Finds a whole body from a head, two wrists and a floor. It keeps nothing from one frame to the next. */
export class Posture {
  /** In the order of `FIGURE_SKELETON`. */
  readonly joints: PlacedJoint[] = FIGURE_SKELETON.map(() => ({ ...pose(), stretch: 1 }));

  /** Places the head and the trunk, and stands them on their legs. */
  stand(angler: Bearing): void {
    const { joints } = this;
    const head = joints[HEAD];
    toWorld(head.position, angler.head, NECK_FROM_EYES);
    copyQuat(head.rotation, angler.head.rotation);

    const shut = 1 - Math.max(GRINS[angler.phase], angler.voice);
    toWorld(joints[LIP].position, head, addScaled(point, ZERO, LIP_TRAVEL, shut));
    copyQuat(joints[LIP].rotation, head.rotation);

    turnBody(angler, head.position);
    copy(joints[TRUNK].position, head.position);
    lean(joints[TRUNK], angler);
    for (let i = 0; i < SIDES.length; i++) this.plantLeg(SIDES[i], angler);
  }

  /** After `stand`: bends the arm of that side, 1 being the right, to end at a point. Returns where its elbow is. */
  reach(side: number, wrist: Vec3): Vec3 {
    const way = rotate(aside, this.joints[TRUNK].rotation, mirrored(aside, ELBOW_WAY, side));
    this.bend(shoulderOf(side), ARM, wrist, way);
    return this.joints[shoulderOf(side) + 1].position;
  }

  /** The feet stay under the body's weight, half-way between the neck and the pelvis. */
  private plantLeg(side: number, { floor }: Bearing): void {
    const trunk = this.joints[TRUNK];
    const foot = this.joints[hipOf(side) + 2];
    mix(ankle, trunk.position, toWorld(point, trunk, subtract(point, PELVIS, NECK)), 0.5);
    addScaled(foot.position, ankle, rotate(point, body, mirrored(point, STANCE, side)), 1).y = floor + ANKLE_HEIGHT;
    multiply(foot.rotation, body, side > 0 ? TOES.right : TOES.left);
    this.bend(hipOf(side), LEG, foot.position, rotate(aside, body, mirrored(aside, KNEE_WAY, side)));
  }

  /** Two pieces from the trunk to `end`, bent toward `way`. They stretch to what is out of reach. */
  private bend(joint: number, limb: Limb, end: Vec3, way: Vec3): void {
    const upper = this.joints[joint];
    const lower = this.joints[joint + 1];
    toWorld(upper.position, this.joints[TRUNK], subtract(point, FIGURE_SKELETON[joint].pivot, NECK));
    normalize(along, subtract(along, end, upper.position));
    normalize(way, addScaled(way, way, along, -dot(way, along)));
    placeMiddleJoint(lower.position, upper.position, end, limb, way);
    hang(upper, lower.position);
    hang(lower, end);
    upper.stretch /= limb.upper;
    lower.stretch /= limb.lower;
  }
}

/** By the law of cosines it is x = (a² − b² + d²) / 2d of the way `along` the span, and √(a² − x²) off it. */
function placeMiddleJoint(out: Vec3, start: Vec3, end: Vec3, limb: Limb, way: Vec3): void {
  const span = Math.max(distance(start, end), 1e-6);
  const stretch = Math.max(1, span / (limb.upper + limb.lower));
  const a = stretch * limb.upper;
  const x = Math.min((square(a) - square(stretch * limb.lower) + square(span)) / (2 * span), a);
  addScaled(out, addScaled(point, start, along, x), way, Math.sqrt(square(a) - square(x)));
}

/** Sets `body` to the yaw of the shoulders. */
function turnBody({ head, rodHand, otherHand }: Bearing, neck: Vec3): void {
  // The line through the ears gives the head's yaw even when it looks straight down.
  const gaze = yawTo(ZERO, rotate(ahead, head.rotation, X_AXIS)) + Math.PI / 2;
  addScaled(point, mix(point, rodHand.position, otherHand.position, 0.5), forwardOf(ahead, head), GAZE_PULL);
  // The sine brings the shoulders back as the hands pass behind, where the angle itself would jump.
  fromYawPitch(body, gaze + MOST_TWIST * Math.sin(yawTo(neck, point) - gaze), 0);
}

function lean(trunk: Pose, { floor }: Bearing): void {
  const stoop = floor + NECK.y - trunk.position.y;
  multiply(trunk.rotation, body, fromYawPitch(turn, 0, -clamp(LEAN_PER_METRE * stoop, 0, MOST_LEAN)));
}

/** Points a piece that is modelled hanging from its joint at `end`, and stretches it as if it were a metre long. */
function hang(joint: PlacedJoint, end: Vec3): void {
  joint.stretch = distance(joint.position, end);
  multiply(joint.rotation, fromTo(turn, DOWN, normalize(point, subtract(point, end, joint.position))), body);
}

function mirrored(out: Vec3, right: Vec3, side: number): Vec3 {
  return set(out, side * right.x, right.y, right.z);
}
