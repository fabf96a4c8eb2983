import type { Pose } from '../../../math/pose';
import { DEGREE } from '../../../math/scalar';
import { cross, normalize, set, subtract, vec3, type Vec3 } from '../../../math/vec3';
import { Joints } from '../joints';
import { settle } from '../settle';
import { DIGIT_NAMES, DIGITS, FOREARM, HAND_SKELETON, knuckleOf, PALM } from './layout';

/** How far each joint is bent beyond its grip on the rod, in degrees: three to a digit, from the thumb. */
// prettier-ignore
export const HOLDS = {
  rod:  [  0,   0,   0,     0,   0,   0,     0,   0,   0,     0,   0,   0,     0,   0,   0],
  line: [  0,   0,   0,   -14, -22,  -2,     0,   0,   0,     0,   0,   0,     0,   0,   0],
  knob: [  0,   8,  14,     0,   0,   0,    12,  12,   4,    14,  12,   4,    16,  12,   4],
  fish: [-10,   0,   0,   -12, -30, -25,   -18, -32, -25,   -28, -32, -25,   -36, -30, -25],
  open: [-14,   0,   5,   -10, -36, -32,   -12, -36, -32,   -18, -34, -34,   -22, -28, -30],
} as const;

export type Hold = keyof typeof HOLDS;

const CLOSING_SECONDS = 0.05;
const FIRST_KNUCKLE = knuckleOf('thumb');
/** Each finger bends in the plane in which it is curled; the thumb folds toward the index finger. */
const HINGES = DIGIT_NAMES.map((digit) => {
  if (digit === 'thumb') return normalize(vec3(), vec3(-1, -0.35, 0));
  const [base, middle, end] = DIGITS[digit];
  return normalize(vec3(), cross(vec3(), subtract(vec3(), middle, base), subtract(vec3(), end, middle)));
});
const INDEX_END = knuckleOf('index') + 2;

const mirror = vec3();

export class HandPose {
  readonly joints = new Joints(HAND_SKELETON);
  private readonly bends = new Float64Array(HOLDS.rod.length);

  /** `side` is 1 for a right hand and −1 for a left one. */
  update(at: Pose, side: number, hold: Hold, dt: number): void {
    const { joints, bends } = this;
    joints.place(PALM, at, set(mirror, side, 1, 1));
    joints.hinge(FOREARM, HINGES[0], 0);
    for (let i = 0; i < bends.length; i++) {
      bends[i] = settle(bends[i], HOLDS[hold][i] * DEGREE, CLOSING_SECONDS, dt);
      joints.hinge(FIRST_KNUCKLE + i, HINGES[Math.floor(i / 3)], bends[i]);
    }
  }

  indexTip(out: Vec3): Vec3 {
    return this.joints.carry(out, INDEX_END, DIGITS.index[3]);
  }
}
