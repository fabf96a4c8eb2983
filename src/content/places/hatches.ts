import { smoothstep } from '../../math/scalar';
import { hoursApart } from '../species/timesOfDay';

/** Insects that come off a water at one time of day, and bring fish to the top. */
export interface Hatch {
  /** In the plural. */
  name: string;
  /** When it is thickest, and for how many hours it lasts either side of that. */
  hour: number;
  reach: number;
  /** Of their wings: the colour, as 0xRRGGBB, and the span in metres. */
  colour: number;
  span: number;
}

/** From 0 to 1. */
export function thicknessOf({ hour: peak, reach }: Hatch, hour: number): number {
  return smoothstep(reach, 0, hoursApart(hour, peak));
}

/** How thickly anything is hatching, from 0 to 1. */
export function hatchingAt(hatches: readonly Hatch[], hour: number): number {
  let thickest = 0;
  for (let i = 0; i < hatches.length; i++) thickest = Math.max(thickest, thicknessOf(hatches[i], hour));
  return thickest;
}
