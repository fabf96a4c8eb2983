/** What a sea's bed does to its swell, charted once. The shaders read these very numbers, in the same way. */
import type { PlacePlan } from '../../content/places/place';
import { surveyOf } from '../../content/places/surveys';
import { ramp, TAU } from '../../math/scalar';
import type { Vec3 } from '../../math/vec3';

export interface Shallows {
  /** Its least x and z, and the metres between its nodes. Beyond it all is as at its edge. */
  west: number;
  north: number;
  spacing: number;
  /** Row by row, the first four numbers of a `Sounding` for each node. */
  nodes: Float32Array;
}

export interface Sounding {
  /** Radians by which a wave is later here than it would be in deep water. */
  lag: number;
  /** In metres, as a wave feels it: negative up a beach, but still deep at the foot of a cliff. */
  depth: number;
  /** The share of the open sea's height that gets here. */
  exposure: number;
  /** From trough to crest, in metres: a higher wave has broken by here. */
  highest: number;
  /** The lag's gradient, in rad/m. */
  lagX: number;
  lagZ: number;
}

type Seabed = Pick<PlacePlan, 'charted' | 'groundHeight' | 'distanceInland' | 'water'>;

/** Nodes along each side. */
export const CHART_NODES = 176;
/** A wave breaks when its height is this share of the depth: McCowan's limit for a solitary wave. */
export const BREAKER_INDEX = 0.78;
/** Metres. What is left of a wave in this much water runs on up the sand, as swash. */
export const SWASH_DEPTH = 0.8;
/** Metres in deep water. The lag is this wave's, and serves for all four: k − k₀ changes little with wavelength. */
export const CHARTED_WAVELENGTH = 32;

/** A wave surges up anything steeper than this without slowing or breaking. */
const STEEPEST_BEACH = 0.2;
/** Metres. A wave is slowest in this depth. It then collapses, and runs up the sand as fast as it would in the other. */
const COLLAPSE = { depth: 0.6, likeDepth: 2 };
/** Metres of height that a broken wave regains in a metre, from its neighbours and the wind. */
const RECOVERY = 0.004;
/** No wave at a shore is higher than this, in metres, which keeps every stand dry. It grows by so much a metre out. */
const AT_THE_SHORE = { height: 2, growth: 0.15 };
const N = CHART_NODES;

/** Null for a place that has no swell. */
export function shallowsOf(place: Seabed): Shallows | null {
  const swell = place.water?.swell;
  return swell ? surveyOf(place, () => chart(place, swell)) : null;
}

export function createSounding(): Sounding {
  return { lag: 0, depth: 0, exposure: 0, highest: 0, lagX: 0, lagZ: 0 };
}

/** Bilinear between the four nearest nodes. */
export function takeSounding(out: Sounding, { west, north, spacing, nodes }: Shallows, point: Vec3): Sounding {
  const east = Math.min(Math.max((point.x - west) / spacing, 0), N - 1.001);
  const south = Math.min(Math.max((point.z - north) / spacing, 0), N - 1.001);
  const u = east - (east | 0);
  const v = south - (south | 0);
  const nw = 4 * ((south | 0) * N + (east | 0));
  const ne = nw + 4;
  const sw = nw + 4 * N;
  const se = sw + 4;
  const ofNw = (1 - u) * (1 - v);
  const ofNe = u * (1 - v);
  const ofSw = (1 - u) * v;
  const ofSe = u * v;
  out.lag = ofNw * nodes[nw] + ofNe * nodes[ne] + ofSw * nodes[sw] + ofSe * nodes[se];
  out.depth = ofNw * nodes[nw + 1] + ofNe * nodes[ne + 1] + ofSw * nodes[sw + 1] + ofSe * nodes[se + 1];
  out.exposure = ofNw * nodes[nw + 2] + ofNe * nodes[ne + 2] + ofSw * nodes[sw + 2] + ofSe * nodes[se + 2];
  out.highest = ofNw * nodes[nw + 3] + ofNe * nodes[ne + 3] + ofSw * nodes[sw + 3] + ofSe * nodes[se + 3];
  out.lagX = ((1 - v) * (nodes[ne] - nodes[nw]) + v * (nodes[se] - nodes[sw])) / spacing;
  out.lagZ = ((1 - u) * (nodes[sw] - nodes[nw]) + u * (nodes[se] - nodes[ne])) / spacing;
  return out;
}

/** 1 / cosh² kh, for x = k₀h. It is Hunt's explicit form of ω² = g·k·tanh kh, by which k = k₀ / tanh kh. */
export function sechSquared(x: number): number {
  return 1 / (1 + x * (1 + x * (0.6522 + x * (0.4622 + x * x * (0.0864 + 0.0675 * x)))));
}

function chart(
  { charted, groundHeight, distanceInland }: Seabed,
  exposureAt: (x: number, z: number) => number,
): Shallows {
  const { west, north, side } = charted;
  const spacing = side / (N - 1);
  const survey = (measure: (x: number, z: number) => number): Float64Array =>
    new Float64Array(N * N).map((_, at) => measure(west + spacing * (at % N), north + spacing * Math.floor(at / N)));

  const depths = survey((x, z) => -groundHeight(x, z));
  levelCliffs(depths, spacing);
  const lags = findLags(depths, spacing);
  const exposures = survey(exposureAt);
  const unbroken = findHighest(depths, spacing);
  const inland = survey(distanceInland);
  const nodes = new Float32Array(4 * N * N);
  for (let at = 0; at < N * N; at++) {
    nodes[4 * at] = lags[at];
    nodes[4 * at + 1] = depths[at];
    nodes[4 * at + 2] = exposures[at];
    nodes[4 * at + 3] = Math.min(unbroken[at], AT_THE_SHORE.height + AT_THE_SHORE.growth * Math.max(0, -inland[at]));
  }
  return { west, north, spacing, nodes };
}

/** Visits every node from each corner in turn, with the nodes that come before it along its row and its column. */
function sweep(visit: (at: number, beside: number, above: number) => void): void {
  for (const down of [1, -1])
    for (const along of [1, -1])
      for (let row = 1; row < N; row++)
        for (let column = 1; column < N; column++) {
          const at = (down > 0 ? row : N - 1 - row) * N + (along > 0 ? column : N - 1 - column);
          visit(at, at - along, at - down * N);
        }
}

/** Deepens the water until its bed is nowhere steeper than a beach. */
function levelCliffs(depths: Float64Array, spacing: number): void {
  const fall = STEEPEST_BEACH * spacing;
  sweep((at, beside, above) => {
    const corner = depths[beside + above - at] - Math.SQRT2 * fall;
    depths[at] = Math.max(depths[at], depths[beside] - fall, depths[above] - fall, corner);
  });
}

/**
 * The phase S of a wave that comes in square to the north edge obeys |∇S| = k, which is solved by fast sweeping. Crests
 * are its contours, so they close up in the shallows and turn to face the shore. The lag is S less that of deep water.
 */
function findLags(depths: Float64Array, spacing: number): Float64Array {
  const deep = TAU / CHARTED_WAVELENGTH;
  const steps = depths
    .map((depth) => Math.max(depth, COLLAPSE.likeDepth * ramp(COLLAPSE.depth, 0, depth), COLLAPSE.depth))
    .map((depth) => (spacing * deep) / Math.sqrt(1 - sechSquared(deep * depth)));
  const phases = new Float64Array(N * N).fill(Infinity, N);
  sweep((at, beside, above) => {
    const gap = Math.abs(phases[beside] - phases[above]);
    const step = (steps[at] + steps[above]) / 2;
    const advance = gap < step ? (gap + Math.sqrt(2 * step * step - gap * gap)) / 2 : step;
    phases[at] = Math.min(phases[at], Math.min(phases[beside], phases[above]) + advance);
  });
  return phases.map((phase, at) => phase - deep * spacing * Math.floor(at / N));
}

/** What a bar has taken from a wave stays lost in the gully behind it. */
function findHighest(depths: Float64Array, spacing: number): Float64Array {
  const highest = depths.map((depth) => BREAKER_INDEX * Math.max(depth, SWASH_DEPTH));
  for (let at = N; at < N * N; at++) {
    const [left, right] = [at % N > 0 ? -1 : 0, at % N < N - 1 ? 1 : 0];
    const arriving = (highest[at - N + left] + highest[at - N] + highest[at - N + right]) / 3;
    highest[at] = Math.min(highest[at], arriving + RECOVERY * spacing);
  }
  return highest;
}
