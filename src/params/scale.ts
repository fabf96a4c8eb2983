/** How a number of the table lies along its slider, and how it is written. */
import type { NumberSpec } from './spec';

/** A nudge moves a logarithmic slider by this share of its length, or by one step if that is more. */
const NUDGE_SHARE = 0.01;

/** From 0 at the least value to 1 at the greatest. */
export function shareOf({ min, max, logarithmic }: NumberSpec, value: number): number {
  return logarithmic ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
}

/** The inverse of `shareOf`, to the nearest step. */
export function valueAt(spec: NumberSpec, share: number): number {
  const { min, max } = spec;
  return snap(spec, spec.logarithmic ? min * (max / min) ** share : min + (max - min) * share);
}

export function nudge(spec: NumberSpec, value: number, sign: 1 | -1): number {
  const stepped = snap(spec, value + sign * spec.step);
  if (!spec.logarithmic) return stepped;
  const slid = valueAt(spec, shareOf(spec, value) + sign * NUDGE_SHARE);
  return sign > 0 ? Math.max(stepped, slid) : Math.min(stepped, slid);
}

/** To as many places as the step has, with the unit. */
export function formatNumber(spec: NumberSpec, value: number): string {
  return withUnit(value.toFixed(decimalsOf(spec)), spec.unit);
}

export function withUnit(number: string | number, unit: string): string {
  return ['', '°', '×'].includes(unit) ? `${number}${unit}` : `${number} ${unit}`;
}

/** Going through the decimal text leaves 0.3 and not 0.30000000000000004, and adding 0 leaves no −0. */
export function snap(spec: NumberSpec, value: number): number {
  const stepped = Number((Math.round(value / spec.step) * spec.step).toFixed(decimalsOf(spec))) + 0;
  return Math.min(Math.max(stepped, spec.min), spec.max);
}

function decimalsOf({ step }: NumberSpec): number {
  return String(step).split('.')[1]?.length ?? 0;
}
