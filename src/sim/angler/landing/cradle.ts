/** How hands bear a fish: it lies across one, or from one to the other, and turns as they do. */
import type { Terrain } from '../../../content/places/place';
import { isFlat } from '../../../content/species/look';
import { castRay, rayHit } from '../../../math/collision/tree';
import { forwardOf, mixPoses, pose, toWorld, type Pose } from '../../../math/pose';
import {
  copyQuat,
  fromAxisAngle,
  fromTo,
  fromYawPitch,
  invert,
  multiply,
  quat,
  rotate,
  slerp,
  type Quat,
} from '../../../math/quat';
import { clamp, DEGREE, ease, lerp, ramp, smoothstep } from '../../../math/scalar';
import {
  addScaled,
  dot,
  length,
  mix,
  normalize,
  set,
  subtract,
  UP,
  vec3,
  yawTo,
  Z_AXIS,
  type Vec3,
} from '../../../math/vec3';
import type { Fish, FishPose } from '../../world/fish';
import type { Angler } from '../angler';
import type { InputRecord } from '../inputRecord';
import { sideOf } from '../stance';
import { IN_ONE_HAND, setAttitude, spinePoint } from './spine';
import type { Landing } from './state';

/** Seconds that a fish takes to come to the hand, before which it cannot be let go. */
export const MOVE_SECONDS = 0.6;
/** A fish of this many metres or more takes two hands. */
export const TWO_HANDED_LENGTH = 0.36;
/** A fish that is held in the water has its spine this far under, in metres. */
export const REVIVING_DEPTH = 0.08;

/** A hand at ease points this far up, and the fish on it is then upright. */
const HAND_PITCH = 25 * DEGREE;
/** A bare hand's grip points this far toward the thumb from square across the fish that it bears. */
const GRIP_SLANT = 64 * DEGREE;
/** In shares of the fish's length: how far apart two hands are at ease, and at the least and the most. */
const SPAN = { easy: 0.42, least: 0.24, most: 0.5 };
/** The rod hand takes hold within this many metres of its easy place, and lets go beyond that many. */
const JOINS_WITHIN = 0.22;
const LEAVES_BEYOND = 0.34;
const JOINING_SECONDS = 0.09;
/** It trails the hands by the first at no weight, and by the second at this many kilograms or more. */
const LAG_SECONDS = [0.015, 0.075] as const;
const HEAVY = 8;
/**
 * The water lies below the player's real floor, where no hand can go. So between these heights above the floor, in
 * metres, hands that are out over the water carry the fish the rest of the way down.
 */
const DIPPING = { from: 1, to: 0.6, seconds: 0.15 };

const DOWN = vec3(0, -1, 0);
const STILL = quat();
const wanted = pose();
const turn = quat();
const heading = vec3();
const across = vec3();
const front = vec3();
const back = vec3();
const hit = rayHit();

/** From 0 for a fish of no weight to 1 for one that is a load. */
export function heavinessOf({ mass }: Fish): number {
  return Math.sqrt(ramp(0, HEAVY, mass));
}

/** Moves the seat after the hands. Returns how far it is left below them, in metres. */
export function followHands(angler: Angler, terrain: Terrain, fish: Fish, dt: number): number {
  const { landing, input } = angler;
  const { seat, lie } = landing;
  // Its head is toward the hand that does not fish.
  multiply(wanted.rotation, input.otherHand.rotation, fromHandToFish(sideOf(angler.params['player.hand'])));
  const span = joinSecondHand(landing, input, fish, dt);
  lie.front = lerp(IN_ONE_HAND.front, 0.5 - span / 2, landing.twoHanded);
  lie.back = lerp(IN_ONE_HAND.back, 0.5 + span / 2, landing.twoHanded);
  mix(wanted.position, input.otherHand.position, input.grip.position, landing.twoHanded / 2);
  dip(angler, terrain, dt);
  addScaled(wanted.position, wanted.position, rotate(across, wanted.rotation, UP), spineAboveHand(fish));
  wanted.position.y = lerp(wanted.position.y, -REVIVING_DEPTH, landing.dipped);
  // In the right hand its blind side would be toward the angler.
  if (isFlat(fish.species.look) && angler.params['player.hand'] === 'left') turnOver(wanted.rotation);

  const arrived = smoothstep(0, MOVE_SECONDS, landing.seconds);
  mix(wanted.position, landing.from, wanted.position, arrived);
  const lag = lerp(MOVE_SECONDS / 4, lerp(...LAG_SECONDS, heavinessOf(fish)), arrived);
  mixPoses(seat, seat, wanted, input.jumped ? 1 : ease(0, 1, lag, dt));
  return wanted.position.y - seat.position.y;
}

/** Half a turn about a fish's length, which shows its other side. */
export function turnOver(rotation: Quat): void {
  multiply(rotation, rotation, fromAxisAngle(turn, Z_AXIS, Math.PI));
}

/** Turns `wanted` along the line between the hands, if both are on. Returns their span, in lengths of the fish. */
function joinSecondHand(landing: Landing, { grip, otherHand }: InputRecord, fish: Fish, dt: number): number {
  const apart = length(subtract(across, otherHand.position, grip.position));
  const isAft = dot(normalize(across, across), forwardOf(heading, wanted)) > 0;
  const reach = SPAN.easy * fish.length + (landing.twoHanded > 0.5 ? LEAVES_BEYOND : JOINS_WITHIN);
  const isOn = fish.length >= TWO_HANDED_LENGTH && isAft && apart < reach;
  landing.twoHanded = ease(landing.twoHanded, isOn ? 1 : 0, JOINING_SECONDS, dt);
  if (apart > 0) {
    slerp(turn, STILL, fromTo(turn, heading, across), landing.twoHanded);
    multiply(wanted.rotation, turn, wanted.rotation);
  }
  return clamp(apart / fish.length, SPAN.least, SPAN.most);
}

/** A fish that comes from the net to a hand that is still low is first raised, or it would be gone before it was seen. */
function dip({ landing, stand }: Angler, terrain: Terrain, dt: number): void {
  const lowness = smoothstep(DIPPING.from, DIPPING.to, wanted.position.y - stand.floor.y);
  landing.raised ||= lowness === 0;
  const dips = lowness > 0 && landing.raised && isOverWater(terrain, wanted.position);
  landing.dipped = ease(landing.dipped, dips ? lowness : 0, DIPPING.seconds, dt);
}

function isOverWater(terrain: Terrain, point: Vec3): boolean {
  return (
    terrain.ground(point) < -2 * REVIVING_DEPTH && !castRay(hit, terrain.solids, point, DOWN, Math.max(point.y, 0))
  );
}

/** Lays the fish so that the two points that are borne stay on the seat, however its head and tail are flung about. */
export function layOnSeat(fish: FishPose, { seat, lie }: Pick<Landing, 'seat' | 'lie'>): void {
  spinePoint(front, fish, lie, lie.front);
  spinePoint(back, fish, lie, lie.back);
  setAttitude(fish, multiply(turn, seat.rotation, fromAxisAngle(turn, UP, -yawTo(back, front))));
  subtract(fish.position, seat.position, rotate(front, turn, mix(front, front, back, 0.5)));
}

/** Writes where hands must be for a fish to lie with its middle at `middle`. A small one leaves `rodHand` as it is. */
export function placeHandsUnder(otherHand: Pose, rodHand: Pose, middle: Pose, side: number, fish: FishPose): void {
  const isBig = fish.length >= TWO_HANDED_LENGTH;
  const ahead = fish.length * (isBig ? SPAN.easy / 2 : 0.5 - IN_ONE_HAND.front);
  toWorld(otherHand.position, middle, set(across, 0, -spineAboveHand(fish), -ahead));
  multiply(otherHand.rotation, middle.rotation, invert(turn, fromHandToFish(side)));
  if (!isBig) return;
  toWorld(rodHand.position, middle, set(across, 0, -spineAboveHand(fish), ahead));
  copyQuat(rodHand.rotation, otherHand.rotation);
}

/** A controller bears a fish as it is held at ease, but a bare hand on its upturned palm. This turns the second into the first. */
export function bearOnPalm({ rotation }: Pose, side: number): void {
  multiply(rotation, rotation, fromAxisAngle(turn, Z_AXIS, (-side * Math.PI) / 2));
  multiply(rotation, rotation, fromYawPitch(turn, -side * GRIP_SLANT, HAND_PITCH));
}

const toFish = quat();

function fromHandToFish(side: number): Quat {
  return multiply(toFish, fromYawPitch(toFish, 0, -HAND_PITCH), fromYawPitch(turn, (side * Math.PI) / 2, 0));
}

/** Metres. A hand's pose is at the middle of what it grips, and a fish's belly lies a little below that. */
function spineAboveHand({ species, length: metres }: FishPose): number {
  const { belly } = species.look.body;
  let deepest = 0;
  for (let i = 0; i < belly.length; i++) deepest = Math.min(deepest, belly[i]);
  return (-deepest / 100) * metres - 0.01;
}
