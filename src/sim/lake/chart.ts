/** The ground as the simulation reads it: `groundHeight` on a grid, which is far quicker to look up. */
import type { Vec3 } from '../../math/vec3';
import { groundHeight } from './bed';

/** Metres. The chart covers the lake and its banks. */
const SPACING = 0.5;
const WEST = -128;
const NORTH = -216;
const SIDE = 512;

/** Each height is worked out when it is first needed. */
const heights = new Float32Array(SIDE * SIDE).fill(NaN);
const reading = { height: 0 };

/** The height of the ground under a point. It is small enough always to be inlined, so its result is never boxed. */
export function groundUnder(point: Vec3): number {
  return read(point).height;
}

/** Bilinear between the four nearest heights. The ground has a corner at the water's edge, so that is worked out afresh. */
function read(point: Vec3): typeof reading {
  const east = (point.x - WEST) * (1 / SPACING);
  const south = (point.z - NORTH) * (1 / SPACING);
  if (!(east >= 0 && south >= 0 && east < SIDE - 1 && south < SIDE - 1)) return readExactly(point);
  const at = (south | 0) * SIDE + (east | 0);
  if (Number.isNaN(heights[at] + heights[at + 1] + heights[at + SIDE] + heights[at + SIDE + 1])) survey(at);
  const northWest = heights[at];
  const northEast = heights[at + 1];
  const southWest = heights[at + SIDE];
  const southEast = heights[at + SIDE + 1];
  if (northWest * southEast <= 0 || northEast * southWest <= 0) return readExactly(point);

  const u = east - (east | 0);
  const v = south - (south | 0);
  const northern = northWest + u * (northEast - northWest);
  const southern = southWest + u * (southEast - southWest);
  reading.height = northern + v * (southern - northern);
  return reading;
}

function readExactly({ x, z }: Vec3): typeof reading {
  reading.height = groundHeight(x, z);
  return reading;
}

function survey(cell: number): void {
  for (let corner = 0; corner < 4; corner++) {
    const at = cell + (corner & 1) + (corner >> 1) * SIDE;
    if (!Number.isNaN(heights[at])) continue;
    heights[at] = groundHeight(WEST + SPACING * (at % SIDE), NORTH + SPACING * Math.floor(at / SIDE));
  }
}
