/** The tidal stream. It runs along the contours of the distance from the shore: toward +X on the flood, and back on the ebb. */
import { planLength } from '../../../math/plan';
import { lerp, smoothMin, smoothstep, square } from '../../../math/scalar';
import { set, type Vec3 } from '../../../math/vec3';
import { readChart, reading } from '../currentChart';
import type { Terrain } from '../place';
import { nearSpot } from '../spot';
import { surveyOf } from '../surveys';
import { tideFlow } from '../tide';
import { distanceFromRock, distanceInland, groundHeight, upTheBeach } from './bed';
import { HARBOUR, HEADLAND } from './spots';
import { distanceFromWall, PIER_HEAD } from './wall';

/** The chart: its corner and spacing in metres, and its size in nodes. Beyond it the stream is as at its edge. */
const WEST = -200;
const NORTH = -260;
const SPACING = 2;
const COLUMNS = 176;
const ROWS = 134;

/** m/s at the surface, at the height of the tide: in the open bay, and where it is changed round some point. */
const OPEN_PACE = 0.28;
export const RACE_PACE = 0.6;
const PACES = [
  { centre: nearSpot(HARBOUR, 5, 0, 4), radius: 24, pace: 0.06 },
  { centre: PIER_HEAD, radius: 17, pace: RACE_PACE },
  { centre: nearSpot(HEADLAND, -8, 0, 26), radius: 38, pace: RACE_PACE },
];
/** Metres from the shore: no node that shares a cell with land moves, and the full pace is reached further out. */
const STILL_WITHIN = SPACING * Math.SQRT2;
const FULL_BEYOND = 11;
/** The metres over which the stream rounds a corner between two shores. */
const CORNER = 14;

/** The chart is made when it is first read. */
export function chartStream(): Terrain['current'] {
  let chart: Float32Array | undefined;
  const current: Terrain['current'] = (out, point, hour) =>
    read(out, (chart ??= surveyOf(current, survey)), point, hour);
  return current;
}

/** Bilinear in the chart, and then the one-seventh power law: u = surface · (height above the bed / h)^⅐. */
function read(out: Vec3, chart: Float32Array, point: Vec3, hour: number): Vec3 {
  const east = Math.min(Math.max((point.x - WEST) * (1 / SPACING), 0), COLUMNS - 1.001);
  const south = Math.min(Math.max((point.z - NORTH) * (1 / SPACING), 0), ROWS - 1.001);
  reading.east = east;
  reading.south = south;
  const { x, z, depth } = readChart(chart, COLUMNS);
  if (!(depth > 0 && depth > -point.y)) return set(out, 0, 0, 0);
  const share = tideFlow(hour) * (point.y >= 0 ? 1 : (1 + point.y / depth) ** (1 / 7));
  out.x = share * x;
  out.y = 0;
  out.z = share * z;
  return out;
}

/** For each node: the flood's velocity along x and z, and the depth. */
function survey(): Float32Array {
  const xOf = (at: number): number => WEST + SPACING * (at % COLUMNS);
  const zOf = (at: number): number => NORTH + SPACING * Math.floor(at / COLUMNS);
  const offings = Float32Array.from({ length: COLUMNS * ROWS }, (_, at) => offing(xOf(at), zOf(at)));
  const chart = new Float32Array(3 * COLUMNS * ROWS);
  for (let at = 0; at < offings.length; at++) {
    const [x, z] = [xOf(at), zOf(at)];
    const offshore = -distanceInland(x, z);
    if (offshore <= 0) continue;
    const [west, east] = [at % COLUMNS > 0 ? at - 1 : at, at % COLUMNS < COLUMNS - 1 ? at + 1 : at];
    const [north, south] = [at >= COLUMNS ? at - COLUMNS : at, at < COLUMNS * (ROWS - 1) ? at + COLUMNS : at];
    const alongX = (offings[north] - offings[south]) / (zOf(south) - zOf(north));
    const alongZ = (offings[east] - offings[west]) / (xOf(east) - xOf(west));
    // Between two shores the contours open out, and the stream slackens.
    const pace =
      (paceAt(x, z) * smoothstep(STILL_WITHIN, FULL_BEYOND, offshore)) / Math.max(1, planLength(alongX, alongZ));
    chart[3 * at] = pace * alongX;
    chart[3 * at + 1] = pace * alongZ;
    chart[3 * at + 2] = -groundHeight(x, z);
  }
  return chart;
}

/** Metres from the shore, with its corners rounded. */
function offing(x: number, z: number): number {
  return smoothMin(smoothMin(-upTheBeach(x, z), distanceFromRock(x, z), CORNER), distanceFromWall(x, z), CORNER);
}

function paceAt(x: number, z: number): number {
  let found = OPEN_PACE;
  for (const { centre, radius, pace } of PACES)
    found = lerp(found, pace, Math.exp(-square(square(planLength(x - centre.x, z - centre.z) / radius))));
  return found;
}
