/** The work that both solvers are given: a line that a fish holds taut while it weaves from side to side. */
import { TAU } from '../../../src/math/scalar';
import { stride, ZERO, type Vec3 } from '../../../src/math/vec3';

export const LINKS = 64;
/** Metres. */
export const LINE_LENGTH = 20;
/** Newtons. */
const PULL = 15;
/** Seconds. */
export const FRAME = 1 / 90;

/** Radians either side of straight away, and seconds from one side to the other and back. */
const WEAVE = 0.2;
const WEAVE_SECONDS = 4;

export function pullAt(out: Vec3, seconds: number): Vec3 {
  return stride(out, ZERO, WEAVE * Math.sin((TAU * seconds) / WEAVE_SECONDS), PULL);
}

export interface TowedLine {
  playFrame(): void;
  /** How far the line's length is from what its stiffness demands, as a share of its length at rest. */
  stretchError(): number;
}
