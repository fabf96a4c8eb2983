import { invert, quat, rotate } from '../quat';
import { addScaled, dot, length, scale, subtract, vec3, type Vec3 } from '../vec3';
import type { Box, Capsule, Shape } from './shapes';

/** The stretch of the ray's whole line that lies in the shape under test; empty while `enter` exceeds `leave`. */
const inside = { enter: 0, leave: 0 };

const offset = vec3();
const heading = vec3();
const axis = vec3();
const nearest = vec3();
const inverse = quat();

/**
 * How far along a ray the shape's surface is first met, or Infinity. `direction` is a unit vector.
 *
 * Every shape is convex, so a line is inside it over one stretch. The hit is that stretch's start or, if the start
 * is behind the origin, its end.
 */
export function rayDistance(shape: Shape, origin: Vec3, direction: Vec3): number {
  if (shape.kind === 'box') crossBox(shape, origin, direction);
  else if (shape.kind === 'capsule') crossCapsule(shape, origin, direction);
  else crossBall(subtract(offset, origin, shape.centre), direction, shape.radius);

  if (inside.enter > inside.leave || inside.leave < 0) return Infinity;
  return inside.enter >= 0 ? inside.enter : inside.leave;
}

/** Where |from + t·along| ≤ radius. Measured from the closest approach, which keeps its precision far away. */
function crossBall(from: Vec3, along: Vec3, radius: number): void {
  const rate = dot(along, along);
  const middle = rate > 0 ? -dot(from, along) / rate : 0;
  addScaled(nearest, from, along, middle);
  const depth = radius * radius - dot(nearest, nearest);
  if (depth < 0) {
    miss();
    return;
  }
  const half = rate > 0 ? Math.sqrt(depth / rate) : Infinity;
  inside.enter = middle - half;
  inside.leave = middle + half;
}

/** The union of two balls and the cylinder between them. */
function crossCapsule({ a, b, radius }: Capsule, origin: Vec3, direction: Vec3): void {
  crossCylinder(a, b, radius, origin, direction);
  addBall(a, radius, origin, direction);
  addBall(b, radius, origin, direction);
}

/** Seen along its axis a cylinder is a ball; its two ends make a slab. */
function crossCylinder(a: Vec3, b: Vec3, radius: number, origin: Vec3, direction: Vec3): void {
  const height = length(subtract(axis, b, a));
  if (height === 0) {
    miss();
    return;
  }
  scale(axis, axis, 1 / height);
  const originAlong = dot(subtract(offset, origin, a), axis);
  const directionAlong = dot(direction, axis);
  crossBall(
    addScaled(offset, offset, axis, -originAlong),
    addScaled(heading, direction, axis, -directionAlong),
    radius,
  );
  clipToSlab(originAlong - height / 2, directionAlong, height / 2);
}

function addBall(centre: Vec3, radius: number, origin: Vec3, direction: Vec3): void {
  const { enter, leave } = inside;
  crossBall(subtract(offset, origin, centre), direction, radius);
  inside.enter = Math.min(inside.enter, enter);
  inside.leave = Math.max(inside.leave, leave);
}

/** In its own frame a box is where three slabs overlap. */
function crossBox({ centre, halfSize, rotation }: Box, origin: Vec3, direction: Vec3): void {
  invert(inverse, rotation);
  rotate(offset, inverse, subtract(offset, origin, centre));
  rotate(heading, inverse, direction);
  inside.enter = -Infinity;
  inside.leave = Infinity;
  clipToSlab(offset.x, heading.x, halfSize.x);
  clipToSlab(offset.y, heading.y, halfSize.y);
  clipToSlab(offset.z, heading.z, halfSize.z);
}

/** Keeps the part of the stretch where |from + t·along| ≤ half. */
function clipToSlab(from: number, along: number, half: number): void {
  if (along === 0) {
    if (Math.abs(from) > half) miss();
    return;
  }
  const nearFace = along > 0 ? -half : half;
  inside.enter = Math.max(inside.enter, (nearFace - from) / along);
  inside.leave = Math.min(inside.leave, (-nearFace - from) / along);
  if (inside.enter > inside.leave) miss();
}

function miss(): void {
  inside.enter = Infinity;
  inside.leave = -Infinity;
}
