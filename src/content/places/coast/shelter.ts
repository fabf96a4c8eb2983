/** The harbour's calm. It is designed: nothing here works out how a swell bends round a wall. */
import { planLength } from '../../../math/plan';
import { lerp, smoothstep } from '../../../math/scalar';
import { aheadOfHarbour, ARM, QUAY, rightOfHarbour } from './wall';

/** The share of the swell that gets into the basin. */
const IN_THE_BASIN = 0.16;
/** Metres from the basin's corner: it is all calm within the first, and open sea beyond the second. */
const CALM_RANGE = [30, 75] as const;

export function shareOfSwell(x: number, z: number): number {
  const right = rightOfHarbour(x, z);
  const ahead = aheadOfHarbour(x, z);
  // The change is hidden within the wall, and spreads out beyond the arm's end.
  const spread = 1.2 * Math.max(0, ahead - ARM.front);
  const isInside = smoothstep(ARM.left, ARM.right + spread, right) * smoothstep(QUAY.back, QUAY.front, ahead);
  const isNear = smoothstep(CALM_RANGE[1], CALM_RANGE[0], planLength(0.6 * (right - ARM.right), ahead));
  return lerp(1, IN_THE_BASIN, isInside * isNear);
}
