/** Distances on the lake's plan. They take plain numbers, because `groundHeight` calls them in its inner loops. */
import { clamp } from '../../math/scalar';

/** The length of (x, z). `Math.hypot` gives the same, more slowly. */
export function span(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** From (x, z) to the segment that runs from the origin to (toX, toZ). */
export function spanToSegment(x: number, z: number, toX: number, toZ: number): number {
  const t = clamp((x * toX + z * toZ) / (toX * toX + toZ * toZ), 0, 1);
  return span(x - t * toX, z - t * toZ);
}
