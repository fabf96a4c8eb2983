import { TAU } from '../../../src/math/scalar';
import { paint } from '../kit/paint';
import type { Part } from '../kit/part';
import { plus, type Point } from '../kit/point';
import { curve, knot, sweep, torus } from '../kit/shapes';

export const TIE: Point = [0, 0, 0];
/** Away from the line. */
export const AFT: Point = [0, 0, 1];

const BRONZE = paint(0xa9906f, 'metal');

export function wireEye(part: Part, centre: Point, radius: number): void {
  torus(part, centre, [1, 0, 0], radius, 0.45, { sides: 6, coat: BRONZE });
}

/** A hook `length` long that runs aft from `start`, and whose bend turns toward `out`. */
export function hookWire(part: Part, start: Point, length: number, out: Point): void {
  const wire = 0.3 + length / 80;
  // prettier-ignore
  const outline = [[0, 0, 1], [0.45, 0, 1], [0.8, 0.01, 1], [0.99, 0.16, 1], [0.93, 0.38, 1], [0.68, 0.44, 1.3], [0.42, 0.4, 0]];
  const knots = outline.map(([aft, aside, girth]) =>
    knot(plus(plus(start, AFT, aft * length), out, aside * length), girth * wire),
  );
  sweep(part, { sides: 3, coat: BRONZE }, curve(knots, 2));
}

export function treble(part: Part, start: Point, length: number): void {
  wireEye(part, plus(start, AFT, -1.5), 1.8);
  for (const turn of [0, 1 / 3, 2 / 3]) hookWire(part, start, length, [Math.sin(TAU * turn), Math.cos(TAU * turn), 0]);
}
