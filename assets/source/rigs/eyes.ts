import { paint } from '../kit/paint';
import type { Part } from '../kit/part';
import type { Point } from '../kit/point';
import { lathe } from '../kit/shapes';

const IRIS = paint(0xffe9a8, 'lacquer');
const PUPIL = paint(0x14141e, 'lacquer');

/** A pair of eyes, `apart` to each side of a point. */
export function eyes(part: Part, between: Point, apart: number, radius: number): void {
  for (const side of [-1, 1]) {
    lathe(part, between, [side, 0, 0], { sides: 8, coat: IRIS }, [
      [apart - 0.5 * radius, radius],
      [apart + 0.2 * radius, 0.9 * radius],
      [apart + 0.35 * radius, 0.55 * radius, PUPIL],
      [apart + 0.45 * radius, 0],
    ]);
  }
}
