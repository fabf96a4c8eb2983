/**
 * The current, from a stream function ψ: the discharge that passes to the west of a point, in m³/s. The mean velocity over
 * a depth h is (−∂ψ/∂z, ∂ψ/∂x) / h, so whatever ψ is, no water is made or lost.
 */
import type { Sphere } from '../../../math/collision/shapes';
import { planLength } from '../../../math/plan';
import { smoothstep, square } from '../../../math/scalar';
import { set, type Vec3 } from '../../../math/vec3';
import { readChart, reading } from '../currentChart';
import type { Terrain } from '../place';
import { surveyOf } from '../surveys';
import { createSection, depthAcross, halfSpan, sectionAt, type Section } from './channel';

/** m³/s. */
export const DISCHARGE = 14;

/** The chart: its corner and spacing in metres, and its size in nodes. */
const WEST = -48;
const NORTH = -114;
const SPACING = 0.5;
const COLUMNS = 288;
const ROWS = 640;

/** A tongue's pace falls by a factor of e over this share of the half width. */
const TONGUE_WIDTH = 0.24;
/** Metres. Thinner water is taken to be this deep, so that the chart's own error is not magnified at the edge. */
const LEAST_DEPTH = 0.2;
/** In radii of a boulder: how far its effect reaches, and the length of its wake. */
const BOULDER_REACH = 12;
const WAKE_LENGTH = 5;
/** Over 1, so that just behind a boulder the water runs back toward it. */
const WAKE_DEFICIT = 1.8;

/** The chart is made when it is first read. */
export function chartCurrent(boulders: readonly Sphere[]): Terrain['current'] {
  let chart: Float32Array | undefined;
  const make = (): Float32Array => survey(boulders);
  const current: Terrain['current'] = (out, point) => read(out, (chart ??= surveyOf(current, make)), point);
  return current;
}

/** Bilinear in the chart, and then the one-sixth power law: u = 7/6 · mean · (height above the bed / h)^⅙. */
function read(out: Vec3, chart: Float32Array, point: Vec3): Vec3 {
  const east = (point.x - WEST) * (1 / SPACING);
  const south = (point.z - NORTH) * (1 / SPACING);
  if (!(east >= 0 && south >= 0 && east < COLUMNS - 1 && south < ROWS - 1)) return set(out, 0, 0, 0);
  reading.east = east;
  reading.south = south;
  const { x, z, depth } = readChart(chart, COLUMNS);
  const profile = point.y >= 0 ? 7 / 6 : depth > -point.y ? (7 / 6) * Math.cbrt(Math.sqrt(1 + point.y / depth)) : 0;
  out.x = profile * x;
  out.y = 0;
  out.z = profile * z;
  return out;
}

/** For each node: the mean velocity along x and z, and the depth. */
function survey(boulders: readonly Sphere[]): Float32Array {
  const stream = new Float32Array(COLUMNS * ROWS);
  const depths = new Float32Array(COLUMNS * ROWS);
  for (let row = 0; row < ROWS; row++) shareOut(stream, depths, row);
  // From upstream down, so that each stands in the wakes of those above it.
  for (const boulder of boulders.toSorted((a, b) => a.centre.z - b.centre.z)) part(stream, depths, boulder);

  const chart = new Float32Array(3 * COLUMNS * ROWS);
  for (let at = COLUMNS; at < COLUMNS * (ROWS - 1); at++) {
    if (depths[at] === 0) continue;
    const area = 2 * SPACING * Math.max(depths[at], LEAST_DEPTH);
    chart[3 * at] = (stream[at - COLUMNS] - stream[at + COLUMNS]) / area;
    chart[3 * at + 1] = (stream[at + 1] - stream[at - 1]) / area;
    chart[3 * at + 2] = depths[at];
  }
  return chart;
}

/** Shares the discharge across one row. By Manning's law a strip carries h^(5/3), which the tongues then weight. */
function shareOut(stream: Float32Array, depths: Float32Array, row: number): void {
  const section = sectionAt(createSection(), NORTH + SPACING * row);
  const span = halfSpan(section);
  const first = row * COLUMNS;
  let carried = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const share = (WEST + SPACING * column - section.middle) / span;
    const depth = depthAcross(section, share);
    const strip = depth > 0 ? depth ** (5 / 3) * paceAcross(section, share) : 0;
    depths[first + column] = depth;
    stream[first + column] = carried + strip / 2;
    carried += strip;
  }
  for (let at = first; at < first + COLUMNS; at++) stream[at] *= DISCHARGE / carried;
}

function paceAcross({ tongue, sideTongue, sidePace, slackPace, lee }: Section, share: number): number {
  const lane = (middle: number): number => Math.exp(-square((share - middle) / TONGUE_WIDTH));
  const sheltered = 0.9 * Math.abs(lee) * smoothstep(0.35, 0.65, share * Math.sign(lee));
  return (slackPace + lane(tongue) + sidePace * lane(sideTongue)) * (1 - sheltered);
}

/** Draws ψ toward its value at a boulder. Where it is drawn all the way the water stands, and where further, it runs back. */
function part(stream: Float32Array, depths: Float32Array, { centre, radius }: Sphere): void {
  const [column, row] = [(centre.x - WEST) / SPACING, (centre.z - NORTH) / SPACING];
  const middle = Math.round(row) * COLUMNS + Math.round(column);
  const eastward = (stream[middle + 1] - stream[middle - 1]) / 2;
  const southward = (stream[middle + COLUMNS] - stream[middle - COLUMNS]) / 2;
  const own = stream[middle] + eastward * (column - Math.round(column)) + southward * (row - Math.round(row));
  const [alongX, alongZ] = [-southward, eastward].map((part) => part / planLength(eastward, southward));

  const reach = Math.ceil((BOULDER_REACH * radius) / SPACING);
  for (let j = Math.max(0, Math.round(row) - reach); j < Math.min(ROWS, row + reach); j++) {
    for (let i = Math.max(0, Math.round(column) - reach); i < Math.min(COLUMNS, column + reach); i++) {
      const [x, z] = [((i - column) * SPACING) / radius, ((j - row) * SPACING) / radius];
      const at = j * COLUMNS + i;
      // The banks stay streamlines.
      const offshore = smoothstep(0, 0.7 * depths[middle], depths[at]);
      stream[at] -= (stream[at] - own) * offshore * hindrance(x * alongX + z * alongZ, x * alongZ - z * alongX);
    }
  }
}

/** In radii, downstream and aside. Potential flow round a cylinder gives 1/r², and a Gaussian wake is laid over that. */
function hindrance(along: number, aside: number): number {
  const squared = along * along + aside * aside;
  if (squared <= 1) return 1;
  const wake = WAKE_DEFICIT * smoothstep(0, 1.6, along) * Math.exp(-square(along / WAKE_LENGTH) - square(aside / 1.45));
  return (1 / squared + wake * (1 - 1 / squared)) * smoothstep(BOULDER_REACH, BOULDER_REACH / 2, Math.sqrt(squared));
}
