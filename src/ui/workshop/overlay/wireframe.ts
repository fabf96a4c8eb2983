import type { Box, Capsule, Shape } from '../../../math/collision/shapes';
import { toWorld, type Pose } from '../../../math/pose';
import { fromTo, quat } from '../../../math/quat';
import { TAU } from '../../../math/scalar';
import { distance, normalize, subtract, UP, vec3, type Vec3 } from '../../../math/vec3';

export type Edge = [from: Vec3, to: Vec3];

/** In a whole circle. */
const SEGMENTS = 16;

/** Straight edges whose ends lie on the shape's surface. */
export function wireframe(shape: Shape): Edge[] {
  if (shape.kind === 'box') return boxEdges(shape);
  return capsuleEdges(shape.kind === 'sphere' ? { a: shape.centre, b: shape.centre, radius: shape.radius } : shape);
}

/** Corner n has a bit for each axis; an edge joins two that differ in one bit. */
function boxEdges({ centre, halfSize, rotation }: Box): Edge[] {
  const corner = (n: number): Vec3 => {
    const local = vec3(
      n & 1 ? halfSize.x : -halfSize.x,
      n & 2 ? halfSize.y : -halfSize.y,
      n & 4 ? halfSize.z : -halfSize.z,
    );
    return toWorld(local, { position: centre, rotation }, local);
  };
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) =>
    [1, 2, 4].filter((bit) => !(n & bit)).map((bit): Edge => [corner(n), corner(n | bit)]),
  );
}

/** Two outlines through its axis, and a ring at each end of the axis. */
function capsuleEdges({ a, b, radius }: Omit<Capsule, 'kind'>): Edge[] {
  const height = distance(a, b);
  const axis = height > 0 ? normalize(vec3(), subtract(vec3(), b, a)) : UP;
  const frame: Pose = { position: a, rotation: fromTo(quat(), UP, axis) };
  const circle = Array.from({ length: SEGMENTS + 1 }, (_, i) => ({
    across: radius * Math.cos((TAU * i) / SEGMENTS),
    up: radius * Math.sin((TAU * i) / SEGMENTS),
  }));
  const outline = [
    ...circle.slice(0, SEGMENTS / 2 + 1).map(({ across, up }) => ({ across, up: up + height })),
    ...circle.slice(SEGMENTS / 2),
  ];
  const loops = [
    outline.map(({ across, up }) => vec3(across, up, 0)),
    outline.map(({ across, up }) => vec3(0, up, across)),
    ...[...new Set([0, height])].map((level) => circle.map(({ across, up }) => vec3(across, level, up))),
  ];
  return loops
    .map((loop) => loop.map((point) => toWorld(point, frame, point)))
    .flatMap((loop) => loop.map((point, i): Edge => [point, loop[(i + 1) % loop.length]]))
    .filter(([from, to]) => distance(from, to) > 1e-6);
}
