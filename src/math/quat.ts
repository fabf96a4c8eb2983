import { cross, dot, normalize, set, vec3, type Vec3 } from './vec3';

/** A unit quaternion. As in `vec3`, `out` may be one of the arguments. */
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}

export function quat(): Quat {
  return { x: 0, y: 0, z: 0, w: 1 };
}

export function setQuat(out: Quat, x: number, y: number, z: number, w: number): Quat {
  out.x = x;
  out.y = y;
  out.z = z;
  out.w = w;
  return out;
}

export function copyQuat(out: Quat, q: Quat): Quat {
  return setQuat(out, q.x, q.y, q.z, q.w);
}

export function invert(out: Quat, q: Quat): Quat {
  return setQuat(out, -q.x, -q.y, -q.z, q.w);
}

/** The rotation `b` followed by `a`. */
export function multiply(out: Quat, a: Quat, b: Quat): Quat {
  return setQuat(
    out,
    a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
    a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
    a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
  );
}

export function fromAxisAngle(out: Quat, axis: Vec3, angle: number): Quat {
  const s = Math.sin(angle / 2);
  return setQuat(out, axis.x * s, axis.y * s, axis.z * s, Math.cos(angle / 2));
}

/** Points −Z `pitch` above the horizon and `yaw` to the left of world −Z, with no roll. */
export function fromYawPitch(out: Quat, yaw: number, pitch: number): Quat {
  const sy = Math.sin(yaw / 2);
  const cy = Math.cos(yaw / 2);
  const sp = Math.sin(pitch / 2);
  const cp = Math.cos(pitch / 2);
  return setQuat(out, cy * sp, sy * cp, -sy * sp, cy * cp);
}

const axis = vec3();

/** The shortest turn from one unit vector to another; between opposites, a half turn about some perpendicular. */
export function fromTo(out: Quat, from: Vec3, to: Vec3): Quat {
  const w = 1 + dot(from, to);
  if (w > 1e-12) {
    cross(axis, from, to);
    return toUnit(setQuat(out, axis.x, axis.y, axis.z, w));
  }
  if (Math.abs(from.x) > Math.abs(from.z)) set(axis, -from.y, from.x, 0);
  else set(axis, 0, -from.z, from.y);
  return fromAxisAngle(out, normalize(axis, axis), Math.PI);
}

/** Turns from `a` to `b` at a steady rate, the short way round. */
export function slerp(out: Quat, a: Quat, b: Quat, t: number): Quat {
  const cosine = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
  const angle = Math.acos(Math.min(1, Math.abs(cosine)));
  const nearlyEqual = angle < 1e-4;
  const wa = nearlyEqual ? 1 - t : Math.sin((1 - t) * angle);
  const wb = (nearlyEqual ? t : Math.sin(t * angle)) * (cosine < 0 ? -1 : 1);
  return toUnit(setQuat(out, wa * a.x + wb * b.x, wa * a.y + wb * b.y, wa * a.z + wb * b.z, wa * a.w + wb * b.w));
}

/** The angle of the turn from `a` to `b`, from 0 to π. */
export function angleBetween(a: Quat, b: Quat): number {
  return 2 * Math.acos(Math.min(1, Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w)));
}

/** v + w·t + q × t, where t = 2·q × v. */
export function rotate(out: Vec3, q: Quat, v: Vec3): Vec3 {
  const tx = 2 * (q.y * v.z - q.z * v.y);
  const ty = 2 * (q.z * v.x - q.x * v.z);
  const tz = 2 * (q.x * v.y - q.y * v.x);
  return set(
    out,
    v.x + q.w * tx + q.y * tz - q.z * ty,
    v.y + q.w * ty + q.z * tx - q.x * tz,
    v.z + q.w * tz + q.x * ty - q.y * tx,
  );
}

function toUnit(out: Quat): Quat {
  const { x, y, z, w } = out;
  const s = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  return setQuat(out, x * s, y * s, z * s, w * s);
}
