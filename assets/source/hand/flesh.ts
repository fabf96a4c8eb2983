/** Soft shapes as signed distances, for a skin to be shrunk over. */
import { clamp, lerp } from '../../../src/math/scalar';
import { between, dot, minus, plus, size, type Point } from '../kit/point';
import { centreOf, type Knot } from '../kit/shapes';

/** A tapering capsule. */
export type Limb = readonly [Knot, Knot];

/** Negative inside. */
type Field = (position: Point) => number;

export function limbDistance([from, to]: Limb, position: Point): number {
  const span = minus(centreOf(to), centreOf(from));
  const t = clamp(dot(minus(position, centreOf(from)), span) / dot(span, span), 0, 1);
  return size(minus(position, between(centreOf(from), centreOf(to), t))) - lerp(from[3], to[3], t);
}

/** The limbs together, with the hollows between them filled over about `fillet` millimetres. */
export function smoothUnion(limbs: readonly Limb[], fillet: number): Field {
  return (position) =>
    limbs
      .map((limb) => limbDistance(limb, position))
      .reduce((a, b) => Math.min(a, b) - Math.max(fillet - Math.abs(a - b), 0) ** 2 / (4 * fillet));
}

/** The outermost surface along a ray, found by marching back in from well outside. */
export function surfaceAlong(field: Field, origin: Point, direction: Point): Point {
  let reach = 100;
  for (let step = 0; step < 60; step++) reach = Math.max(reach - field(plus(origin, direction, reach)), 0);
  return plus(origin, direction, reach);
}
