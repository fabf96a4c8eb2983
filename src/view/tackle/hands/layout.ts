/** A right hand closed round a rod, in the grip's frame: what the script that models it and the game agree on. */
import { vec3, type Vec3 } from '../../../math/vec3';
import type { Joint } from '../joints';

const mm = (x: number, y: number, z: number): Vec3 => vec3(x / 1000, y / 1000, z / 1000);

export const WRIST = mm(23, 55, 75);

/** Each digit's three joints and its tip. The reel's stem passes between the middle and ring fingers. */
export const DIGITS = {
  thumb: [mm(10, 50, 48), mm(-4, 39, 8), mm(-4, 26, -24), mm(-1, 22.5, -48)],
  index: [mm(32, 23, -17), mm(26, -14, -39), mm(2, -24, -41), mm(-16, -16, -37)],
  middle: [mm(36, 14, 3), mm(23, -23, -15), mm(-4, -25, -16), mm(-20, -11, -14)],
  ring: [mm(35, 5, 22), mm(17, -26, 15), mm(-9, -23, 14), mm(-21, -6, 14)],
  little: [mm(32, -4, 39), mm(12, -25, 35), mm(-8, -22, 33), mm(-19, -9, 33)],
} as const;

export type DigitName = keyof typeof DIGITS;
export const DIGIT_NAMES: readonly DigitName[] = ['thumb', 'index', 'middle', 'ring', 'little'];

export const PALM = 0;
/** At rest the forearm runs this far from the wrist, along `FOREARM_DIRECTION`. */
export const FOREARM = 1;
export const FOREARM_LENGTH = 0.1;
export const FOREARM_DIRECTION = vec3(0.18, 0.5, Math.sqrt(1 - 0.18 ** 2 - 0.5 ** 2));

/** The joint at a digit's base. Its other two follow. */
export function knuckleOf(digit: DigitName): number {
  return FOREARM + 1 + 3 * DIGIT_NAMES.indexOf(digit);
}

export const HAND_SKELETON: readonly Joint[] = [
  { name: 'palm', parent: -1, pivot: vec3() },
  { name: 'forearm', parent: PALM, pivot: WRIST },
  ...DIGIT_NAMES.flatMap((digit) =>
    [0, 1, 2].map((i) => ({
      name: `${digit}${i + 1}`,
      parent: i === 0 ? PALM : knuckleOf(digit) + i - 1,
      pivot: DIGITS[digit][i],
    })),
  ),
];

export const NET_SKELETON: readonly Joint[] = [{ name: 'net', parent: -1, pivot: vec3() }];
