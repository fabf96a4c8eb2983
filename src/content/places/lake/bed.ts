import { distanceToSegment, planLength } from '../../../math/plan';
import { lerp, smoothMin, smoothstep, square } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';

interface Disc {
  x: number;
  z: number;
  radius: number;
}

/** A round-ended strip of land from (x, z) to (toX, toZ), which rises to `rise` metres above the ordinary bank. */
interface Headland extends Disc {
  toX: number;
  toZ: number;
  rise: number;
}

export const LAKE_MIDDLE: Readonly<Vec3> = vec3(0, 0, -70);

/** The water is these discs, melted together. */
const BASINS: readonly Disc[] = [
  { x: 2, z: -17, radius: 26 }, // the dock's cove
  { x: 0, z: -78, radius: 58 }, // the open lake
  { x: -76, z: -42, radius: 34 }, // the reed bay
  { x: 58, z: -84, radius: 46 }, // the deep, off the rocky point
  { x: -12, z: -150, radius: 42 }, // the far arm
];

export const ISLAND: Headland = { x: 25, z: -41, toX: 32, toZ: -40, radius: 6, rise: 1.7 };

const HEADLANDS: readonly Headland[] = [
  ISLAND,
  { x: 72, z: -60, toX: 92, toZ: -38, radius: 6, rise: 0.5 }, // the rocky point
  { x: 62.3, z: -51.2, toX: 86.1, toZ: -69.3, radius: 5, rise: 0 }, // its two shoulders
  { x: -20, z: -20, toX: -32, toZ: -15, radius: 4, rise: 0.2 }, // the spit that the tree fell from
  { x: -42, z: -88, toX: -75, toZ: -98, radius: 10, rise: 1.2 }, // the far cabin's headland
];

/** As on a chart: x, z and the depth, in metres, that the bed would have there if no shore were near. */
// prettier-ignore
const SOUNDINGS = Float64Array.of(
    0,    2, 1.6,
  -13,  -10, 2.2,
   14,   -8,   2,
    0,  -19, 2.9,
    0,  -37,   6,
    0,  -80,   9,
  -82,  -16, 1.6,
  -95,  -42, 1.5,
  -62,  -24, 1.8,
  -72,  -45, 2.3,
   66,  -68,  10,
   52,  -86,  10,
  -12, -150,   6,
);

/** The metres over which two shores round into each other. */
const BASIN_BLEND = 9;
const HEADLAND_BLEND = 5;
/** The bed reaches 63% of its sounding this many metres from the shore. */
const SHELF_WIDTH = 6;
/** Square metres: flattens the bed around each sounding. */
const SOUNDING_SPREAD = 40;
const BANK_HEIGHT = 0.9;
const BANK_WIDTH = 4;
const NEAR_HILL_HEIGHT = 24;
const FAR_HILL_HEIGHT = 4;

/** The height of the ground over (x, z), in metres: negative where it is the lake's bed. */
export function groundHeight(x: number, z: number): number {
  const inland = distanceInland(x, z);
  return inland < 0 ? -openDepth(x, z) * (1 - Math.exp(inland / SHELF_WIDTH)) : landHeight(x, z, inland);
}

/** Roughly how many metres (x, z) lies from the water's edge: negative out on the lake. */
export function distanceInland(x: number, z: number): number {
  let inland = Infinity;
  for (const basin of BASINS) {
    inland = smoothMin(inland, planLength(x - basin.x, z - basin.z) - basin.radius, BASIN_BLEND);
  }
  for (const headland of HEADLANDS) inland = -smoothMin(-inland, distanceFrom(headland, x, z), HEADLAND_BLEND);
  // Coves and spits, so that no shore is an arc.
  return inland + 1.1 * Math.sin(0.19 * x + 0.07 * z) * Math.cos(0.23 * z) + 0.35 * Math.sin(0.53 * x - 0.41 * z);
}

/** Shepard's interpolation of the soundings, with weights 1 / (r² + spread)². */
function openDepth(x: number, z: number): number {
  let sum = 0;
  let weights = 0;
  for (let i = 0; i < SOUNDINGS.length; i += 3) {
    const weight = 1 / square(square(x - SOUNDINGS[i]) + square(z - SOUNDINGS[i + 1]) + SOUNDING_SPREAD);
    sum += weight * SOUNDINGS[i + 2];
    weights += weight;
  }
  return sum / weights;
}

/** A low bank, the headlands' knolls, and hills that roll up behind them. */
function landHeight(x: number, z: number, inland: number): number {
  let height = BANK_HEIGHT * (1 - Math.exp(-inland / BANK_WIDTH));
  for (const headland of HEADLANDS) {
    height += headland.rise * smoothstep(0, 5, inland) * smoothstep(4, -4, distanceFrom(headland, x, z));
  }
  const roll = 1 + 0.45 * Math.sin(0.031 * x + 1) * Math.cos(0.027 * z) + 0.15 * Math.sin(0.083 * x + 0.071 * z);
  // They are highest behind the dock, and sink toward the far end so that the mountains show.
  const hills = lerp(FAR_HILL_HEIGHT, NEAR_HILL_HEIGHT, smoothstep(-90, 40, z));
  return height + hills * roll * smoothstep(4, 90, inland);
}

/** Negative on the headland. */
function distanceFrom(headland: Headland, x: number, z: number): number {
  const { x: fromX, z: fromZ, toX, toZ, radius } = headland;
  return distanceToSegment(x - fromX, z - fromZ, toX - fromX, toZ - fromZ) - radius;
}
