export const TAU = 2 * Math.PI;
/** Radians in a degree. */
export const DEGREE = Math.PI / 180;
/** Radians. Things set this far apart round a centre never line up, however few they are. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** 0 at `from` and 1 at `to`, straight between and held beyond. The edges may come in either order. */
export function ramp(from: number, to: number, value: number): number {
  const share = (value - from) / (to - from);
  return share < 0 ? 0 : share > 1 ? 1 : share;
}

/** Like `ramp`, eased by 3t² − 2t³. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = ramp(from, to, value);
  return t * t * (3 - 2 * t);
}

/** Exponential approach, the same at any step size: 63% of the gap closes in `seconds`. */
export function ease(value: number, target: number, seconds: number, dt: number): number {
  return target + (value - target) * Math.exp(-dt / seconds);
}

/** Moves toward `target` by at most `maxStep`. */
export function moveToward(value: number, target: number, maxStep: number): number {
  return value + clamp(target - value, -maxStep, maxStep);
}

/** Into [0, period). */
export function wrap(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

/** Into [−π, π): the short way round. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.floor(angle / TAU + 0.5);
}

/** For hot loops: Chromium works out `x ** 2` with a call to pow, at many times the cost. */
export function square(x: number): number {
  return x * x;
}

/** The lesser of two, with the corner between them rounded by a parabola wherever they are within `blend`. */
export function smoothMin(a: number, b: number, blend: number): number {
  const overlap = Math.max(blend - Math.abs(a - b), 0);
  return Math.min(a, b) - (overlap * overlap) / (4 * blend);
}
