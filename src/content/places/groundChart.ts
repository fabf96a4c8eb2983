/** The ground as the simulation reads it: exact heights on a grid, which is far quicker to look up. */
import { Unboxed } from '../../math/boxing';
import type { Vec3 } from '../../math/vec3';

/** Its least x and z, and its side, in metres. */
export interface ChartedSquare {
  west: number;
  north: number;
  side: number;
}

interface Chart {
  exact: (x: number, z: number) => number;
  west: number;
  north: number;
  columns: number;
  /** Each is worked out when it is first needed, and is NaN until then. */
  heights: Float32Array;
}

/** Metres. */
const SPACING = 0.5;

/** Returns the function that gives the height of the ground under a point. */
export function chartGround(exact: Chart['exact'], { west, north, side }: ChartedSquare): (point: Vec3) => number {
  const columns = Math.ceil(side / SPACING);
  const chart = { exact, west, north, columns, heights: new Float32Array(columns * columns).fill(NaN) };
  return (point) => read(chart, point).value;
}

const height = new Unboxed();

/** Bilinear between the four nearest heights. The ground has a corner at the water's edge, so that is worked out afresh. */
function read(chart: Chart, point: Vec3): Unboxed {
  const { heights, columns } = chart;
  const east = (point.x - chart.west) * (1 / SPACING);
  const south = (point.z - chart.north) * (1 / SPACING);
  if (!(east >= 0 && south >= 0 && east < columns - 1 && south < columns - 1)) return readExactly(chart, point);
  const at = (south | 0) * columns + (east | 0);
  if (Number.isNaN(heights[at] + heights[at + 1] + heights[at + columns] + heights[at + columns + 1]))
    survey(chart, at);
  const northWest = heights[at];
  const northEast = heights[at + 1];
  const southWest = heights[at + columns];
  const southEast = heights[at + columns + 1];
  if (northWest * southEast <= 0 || northEast * southWest <= 0) return readExactly(chart, point);

  const u = east - (east | 0);
  const v = south - (south | 0);
  const northern = northWest + u * (northEast - northWest);
  const southern = southWest + u * (southEast - southWest);
  height.value = northern + v * (southern - northern);
  return height;
}

function readExactly({ exact }: Chart, { x, z }: Vec3): Unboxed {
  height.value = exact(x, z);
  return height;
}

function survey({ exact, west, north, columns, heights }: Chart, cell: number): void {
  for (let corner = 0; corner < 4; corner++) {
    const at = cell + (corner & 1) + (corner >> 1) * columns;
    if (!Number.isNaN(heights[at])) continue;
    heights[at] = exact(west + SPACING * (at % columns), north + SPACING * Math.floor(at / columns));
  }
}
