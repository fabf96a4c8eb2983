import { quat, rotate, type Quat } from '../quat';
import { add, set, subtract, vec3, type Vec3 } from '../vec3';

export interface Sphere {
  kind: 'sphere';
  centre: Vec3;
  radius: number;
}

/** Every point within `radius` of the segment from `a` to `b`. */
export interface Capsule {
  kind: 'capsule';
  a: Vec3;
  b: Vec3;
  radius: number;
}

export interface Box {
  kind: 'box';
  centre: Vec3;
  /** From the centre to the faces, along the box's own axes. */
  halfSize: Vec3;
  rotation: Quat;
}

/** Plain data. A shape keeps the vectors that it was made from, so changing them moves it. */
export type Shape = Sphere | Capsule | Box;

/** A box along the world's axes. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

export function sphere(centre: Vec3, radius: number): Sphere {
  return { kind: 'sphere', centre, radius };
}

export function capsule(a: Vec3, b: Vec3, radius: number): Capsule {
  return { kind: 'capsule', a, b, radius };
}

export function box(centre: Vec3, halfSize: Vec3, rotation: Quat = quat()): Box {
  return { kind: 'box', centre, halfSize, rotation };
}

export function bounds(): Bounds {
  return { min: vec3(), max: vec3() };
}

/** The bounds of everything within `margin` of the segment from `a` to `b`. */
export function boundsOfSegment(out: Bounds, a: Vec3, b: Vec3, margin: number): Bounds {
  set(out.min, Math.min(a.x, b.x) - margin, Math.min(a.y, b.y) - margin, Math.min(a.z, b.z) - margin);
  set(out.max, Math.max(a.x, b.x) + margin, Math.max(a.y, b.y) + margin, Math.max(a.z, b.z) + margin);
  return out;
}

export function boundsOf(out: Bounds, shape: Shape): Bounds {
  if (shape.kind === 'sphere') return boundsOfSegment(out, shape.centre, shape.centre, shape.radius);
  if (shape.kind === 'capsule') return boundsOfSegment(out, shape.a, shape.b, shape.radius);
  return boundsOfBox(out, shape);
}

const reach = vec3();
const edge = vec3();

/** Along each of the world's axes, the box reaches as far as its three half edges do together. */
function boundsOfBox(out: Bounds, { centre, halfSize, rotation }: Box): Bounds {
  set(reach, 0, 0, 0);
  addReach(rotate(edge, rotation, set(edge, halfSize.x, 0, 0)));
  addReach(rotate(edge, rotation, set(edge, 0, halfSize.y, 0)));
  addReach(rotate(edge, rotation, set(edge, 0, 0, halfSize.z)));
  subtract(out.min, centre, reach);
  add(out.max, centre, reach);
  return out;
}

function addReach({ x, y, z }: Vec3): void {
  set(reach, reach.x + Math.abs(x), reach.y + Math.abs(y), reach.z + Math.abs(z));
}
