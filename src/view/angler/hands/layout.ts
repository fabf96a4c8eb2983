/**
 * A flat right hand and its arm: what the script that models them and the game agree on. The wrist is at the origin,
 * the fingers point along −Z, the back of the hand faces +Y and the thumb lies toward −X.
 */
import type { Joint } from '../../../content/modelling/part';
import { cross, normalize, subtract, UP, vec3, type Vec3 } from '../../../math/vec3';
import { DIGIT_NAMES, JOINTS_PER_DIGIT } from '../../../sim/angler/fingers';

const mm = (x: number, y: number, z: number): Vec3 => vec3(x / 1000, y / 1000, z / 1000);

export type DigitName = (typeof DIGIT_NAMES)[number];

/** Each digit's three joints, and the middle of its rounded tip. */
export const DIGITS: Record<DigitName, readonly Vec3[]> = {
  thumb: [mm(-15, -5, -22), mm(-44, -9, -54), mm(-62, -11, -82), mm(-73, -12, -102)],
  index: [mm(-27, 2, -88), mm(-31, 2, -130), mm(-33.4, 2, -155), mm(-35, 2, -172)],
  middle: [mm(-6, 4, -92), mm(-6, 4, -137), mm(-6, 4, -165), mm(-6, 4, -183)],
  ring: [mm(14, 2, -87), mm(17.4, 2, -129), mm(19.5, 2, -155), mm(21, 2, -173)],
  little: [mm(31, -1, -77), mm(37.5, -1, -110), mm(41.4, -1, -130), mm(44.4, -1, -145)],
};

/** The radius at each of those, in millimetres. */
export const GIRTH: Record<DigitName, readonly number[]> = {
  thumb: [17, 13, 11.6, 10.2],
  index: [12, 10.6, 9.6, 8.6],
  middle: [12, 10.8, 9.8, 8.8],
  ring: [11.6, 10.3, 9.4, 8.4],
  little: [10.8, 9.4, 8.6, 7.8],
};

/** From the middle of the hand to the skin of its palm, in metres. */
export const PALM_DEPTH = 0.014;
export const FOREARM_LENGTH = 0.27;
export const UPPER_ARM_LENGTH = 0.31;

export const PALM = 0;
export const FOREARM = 1;
export const UPPER_ARM = 2;

/** The joint at a digit's base. Its other two follow. */
export function knuckleOf(digit: DigitName): number {
  return UPPER_ARM + 1 + JOINTS_PER_DIGIT * DIGIT_NAMES.indexOf(digit);
}

/** The thumb swings in under the palm from its base, and its other joints fold it toward the fingers. */
const THUMB_SWING = normalize(vec3(), vec3(-0.3, 0, 1));
const THUMB_PAD = vec3(0.75, -0.55, -0.45);

/** The axis that each joint of each digit closes about, in the order of `Bends`. */
export const HINGES: readonly Vec3[] = DIGIT_NAMES.flatMap((digit) => {
  const along = subtract(vec3(), DIGITS[digit][2], DIGITS[digit][1]);
  const hinge = normalize(vec3(), digit === 'thumb' ? cross(vec3(), along, THUMB_PAD) : cross(vec3(), UP, along));
  return [digit === 'thumb' ? THUMB_SWING : hinge, hinge, hinge];
});

export const HAND_SKELETON: readonly Joint[] = [
  { name: 'palm', parent: -1, pivot: vec3() },
  { name: 'forearm', parent: PALM, pivot: vec3() },
  { name: 'upperArm', parent: FOREARM, pivot: vec3(0, 0, FOREARM_LENGTH) },
  ...DIGIT_NAMES.flatMap((digit) =>
    [0, 1, 2].map((i) => ({
      name: `${digit}${i + 1}`,
      parent: i === 0 ? PALM : knuckleOf(digit) + i - 1,
      pivot: DIGITS[digit][i],
    })),
  ),
];

export const NET_GRIP = 0;
export const NET_HEAD = 1;

export const NET_SKELETON: readonly Joint[] = [
  { name: 'grip', parent: -1, pivot: vec3() },
  { name: 'head', parent: -1, pivot: vec3() },
];
