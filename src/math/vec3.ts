import { square } from './scalar';

/** Functions that make a vector write it to `out`, which may be one of their arguments, and return it. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export const ZERO: Readonly<Vec3> = vec3();
export const UP: Readonly<Vec3> = vec3(0, 1, 0);
export const X_AXIS: Readonly<Vec3> = vec3(1, 0, 0);
export const Z_AXIS: Readonly<Vec3> = vec3(0, 0, 1);

export function vec3(x = 0, y = 0, z = 0): Vec3 {
  return { x, y, z };
}

export function set(out: Vec3, x: number, y: number, z: number): Vec3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copy(out: Vec3, a: Vec3): Vec3 {
  return set(out, a.x, a.y, a.z);
}

export function add(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  return set(out, a.x + b.x, a.y + b.y, a.z + b.z);
}

export function subtract(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  return set(out, a.x - b.x, a.y - b.y, a.z - b.z);
}

export function scale(out: Vec3, a: Vec3, s: number): Vec3 {
  return set(out, a.x * s, a.y * s, a.z * s);
}

/** a + s·b */
export function addScaled(out: Vec3, a: Vec3, b: Vec3, s: number): Vec3 {
  return set(out, a.x + b.x * s, a.y + b.y * s, a.z + b.z * s);
}

export function mix(out: Vec3, a: Vec3, b: Vec3, t: number): Vec3 {
  return set(out, a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t);
}

export function cross(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  return set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function length(a: Vec3): number {
  return Math.sqrt(a.x * a.x + a.y * a.y + a.z * a.z);
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.sqrt(square(a.x - b.x) + square(a.y - b.y) + square(a.z - b.z));
}

/** Distance as seen from above. */
export function levelDistance(a: Vec3, b: Vec3): number {
  return Math.sqrt(square(a.x - b.x) + square(a.z - b.z));
}

/** The zero vector stays zero. */
export function normalize(out: Vec3, a: Vec3): Vec3 {
  const { x, y, z } = a;
  const squared = x * x + y * y + z * z;
  const s = squared > 0 ? 1 / Math.sqrt(squared) : 0;
  out.x = x * s;
  out.y = y * s;
  out.z = z * s;
  return out;
}

/** Reads point `index` of a flat x, y, z array. */
export function load(out: Vec3, points: ArrayLike<number>, index: number): Vec3 {
  return set(out, points[3 * index], points[3 * index + 1], points[3 * index + 2]);
}

/** Writes point `index` of a flat x, y, z array. */
export function store(points: Float64Array | Float32Array, index: number, a: Vec3): void {
  points[3 * index] = a.x;
  points[3 * index + 1] = a.y;
  points[3 * index + 2] = a.z;
}

/** Adds s·a to point `index` of a flat array. */
export function accumulate(points: Float64Array, index: number, a: Vec3, s: number): void {
  points[3 * index] += a.x * s;
  points[3 * index + 1] += a.y * s;
  points[3 * index + 2] += a.z * s;
}

/** The vector from point `from` of a flat array to its point `to`. */
export function span(out: Vec3, points: Float64Array, from: number, to: number): Vec3 {
  const a = 3 * from;
  const b = 3 * to;
  return set(out, points[b] - points[a], points[b + 1] - points[a + 1], points[b + 2] - points[a + 2]);
}

/** The yaw of the way from one point to another: radians to the left of −Z. */
export function yawTo(from: Vec3, to: Vec3): number {
  return Math.atan2(from.x - to.x, from.z - to.z);
}

/** The angle of the way from one point to another above the horizon. */
export function pitchTo(from: Vec3, to: Vec3): number {
  return Math.atan2(to.y - from.y, levelDistance(from, to));
}

/** The point `metres` from `from` on the level, at a yaw. */
export function stride(out: Vec3, from: Vec3, yaw: number, metres: number): Vec3 {
  return set(out, from.x - metres * Math.sin(yaw), from.y, from.z - metres * Math.cos(yaw));
}
