import { invert, quat, rotate } from '../quat';
import { clamp } from '../scalar';
import { addScaled, copy, cross, dot, length, mix, normalize, scale, set, subtract, vec3, type Vec3 } from '../vec3';
import type { Box, Shape } from './shapes';

/** Where a segment comes closest to a shape, or goes deepest into it. */
export interface Closest {
  /** From the segment to the surface: negative inside. */
  gap: number;
  /** Where on the segment, from 0 at its start to 1 at its end. */
  along: number;
  /** The unit vector out of the shape there: the way to push the segment. */
  normal: Vec3;
}

/** Each halves the stretch in which the closest point to a box lies: 1 m comes down to 0.2 nm. */
const BISECTIONS = 32;
/** Shorter vectors than this have no direction to speak of. */
const TINY = 1e-10;

const span = vec3();
const axis = vec3();
const start = vec3();
const point = vec3();
const normalBefore = vec3();
const normalAfter = vec3();
const inverse = quat();

export function closest(): Closest {
  return { gap: Infinity, along: 0, normal: vec3(0, 1, 0) };
}

/** For a point, pass it as both `a` and `b`. */
export function closestToSegment(out: Closest, shape: Shape, a: Vec3, b: Vec3): Closest {
  subtract(span, b, a);
  if (shape.kind === 'box') closestToBox(out, shape, a);
  else if (shape.kind === 'capsule') closestToAxis(out, shape.a, shape.b, shape.radius, a);
  else closestToAxis(out, shape.centre, shape.centre, shape.radius, a);
  return out;
}

/**
 * Minimises |start + s·span − t·axis| over s and t in [0, 1]: s for the two whole lines, then the best t for that s,
 * then the best s for that t, each held to its range.
 */
function closestToAxis(out: Closest, from: Vec3, to: Vec3, radius: number, a: Vec3): void {
  subtract(axis, to, from);
  subtract(start, a, from);
  const spanSquared = dot(span, span);
  const axisSquared = dot(axis, axis);
  const shared = dot(span, axis);
  const startOnSpan = dot(start, span);
  const startOnAxis = dot(start, axis);

  const first = share(shared * startOnAxis - axisSquared * startOnSpan, spanSquared * axisSquared - shared * shared);
  const t = share(startOnAxis + first * shared, axisSquared);
  out.along = share(t * shared - startOnSpan, spanSquared);

  addScaled(point, addScaled(point, start, span, out.along), axis, -t);
  const apart = length(point);
  out.gap = apart - radius;
  if (apart > TINY) scale(out.normal, point, 1 / apart);
  else perpendicularToBoth(out.normal, span, axis);
}

function share(part: number, whole: number): number {
  return whole > 0 ? clamp(part / whole, 0, 1) : 0;
}

/** Either vector may be zero, and they may be parallel. */
function perpendicularToBoth(out: Vec3, u: Vec3, v: Vec3): void {
  if (length(cross(out, u, v)) < TINY) {
    const { x, y, z } = dot(u, u) > dot(v, v) ? u : v;
    if (x === 0 && y === 0) set(out, 0, 1, 0);
    else if (Math.abs(x) > Math.abs(z)) set(out, -y, x, 0);
    else set(out, 0, -z, y);
  }
  normalize(out, out);
}

/** The signed distance to a convex shape is convex along a segment, so its slope, normal·span, changes sign once. */
function closestToBox(out: Closest, { centre, halfSize, rotation }: Box, a: Vec3): void {
  invert(inverse, rotation);
  rotate(start, inverse, subtract(start, a, centre));
  rotate(span, inverse, span);

  if (slopeAt(out, halfSize, 0) < 0) {
    copy(normalBefore, out.normal);
    if (slopeAt(out, halfSize, 1) > 0) bisect(out, halfSize);
  }
  rotate(out.normal, rotation, out.normal);
}

function bisect(out: Closest, halfSize: Vec3): void {
  copy(normalAfter, out.normal);
  let before = 0;
  let after = 1;
  for (let i = 0; i < BISECTIONS; i++) {
    const falling = slopeAt(out, halfSize, (before + after) / 2) < 0;
    copy(falling ? normalBefore : normalAfter, out.normal);
    if (falling) before = out.along;
    else after = out.along;
  }
  // A segment that cuts through an edge is deepest where two faces are equally near. Pushing it toward either face
  // would partly slide it along itself, so take the mix of their normals that lies square across it.
  const fall = dot(normalBefore, span);
  mix(point, normalBefore, normalAfter, fall / (fall - dot(normalAfter, span)));
  if (length(point) > TINY) normalize(out.normal, point);
}

/** Fills `out` for one point of the segment, in the box's frame. */
function slopeAt(out: Closest, halfSize: Vec3, along: number): number {
  addScaled(point, start, span, along);
  const x = Math.abs(point.x) - halfSize.x;
  const y = Math.abs(point.y) - halfSize.y;
  const z = Math.abs(point.z) - halfSize.z;
  const { normal } = out;
  const outside = length(set(normal, Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)));
  out.along = along;
  out.gap = outside > 0 ? outside : Math.max(x, y, z);

  if (outside > 0) scale(normal, normal, 1 / outside);
  else if (out.gap === y) set(normal, 0, 1, 0);
  else if (out.gap === x) set(normal, 1, 0, 0);
  else set(normal, 0, 0, 1);
  if (point.x < 0) normal.x = -normal.x;
  if (point.y < 0) normal.y = -normal.y;
  if (point.z < 0) normal.z = -normal.z;
  return dot(normal, span);
}
