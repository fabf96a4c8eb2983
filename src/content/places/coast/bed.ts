/** The ground is the highest of three: the sand of the bay, the granite of the headland, and the core of the harbour wall. */
import { distanceToSegment, planLength } from '../../../math/plan';
import { lerp, ramp, smoothMin, smoothstep, square } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import { BEACH, HARBOUR, HEADLAND } from './spots';
import { distanceFromWall } from './wall';

/** A round-ended rib of granite from (x, z) to (toX, toZ), which rises so far above the shelf round it. In metres. */
interface Rib {
  x: number;
  z: number;
  toX: number;
  toZ: number;
  radius: number;
  rise: number;
}

export const COAST_MIDDLE: Readonly<Vec3> = vec3(0, 0, -60);
/** Its lamp. */
export const LIGHTHOUSE: Readonly<Vec3> = vec3(82, 33, -165);

const RIBS: readonly Rib[] = [
  { x: 58.9, z: -54.2, toX: 119.6, toZ: -82.5, radius: 14, rise: 0 }, // the shelf that is fished from
  { x: 88, z: -38, toX: 112, toZ: 20, radius: 24, rise: 7 },
  { x: 160, z: 40, toX: 136, toZ: -104, radius: 32, rise: 15 },
  { x: 132, z: -112, toX: 112, toZ: -150, radius: 15, rise: 7 }, // the neck
  { x: 98, z: -159, toX: 82, toZ: -165, radius: 15, rise: 8 }, // the lighthouse's rock
  { x: -215, z: 40, toX: -250, toZ: -25, radius: 42, rise: 11 }, // the point beyond the harbour
];

/** The sand's section, straight out from the beach: metres from the waterline, and the height there. */
// prettier-ignore
const SECTION = Float64Array.of(
  -12, 0.75,
   -7, BEACH.floor.y,
 -3.6, BEACH.floor.y, // the berm
    0, 0,
    6, -0.95,
   13, -1.8,
   20, -2.3, // the gully
   27, -2,
   34, -1.4, // the bar
   39, -1.45,
   50, -2.6,
   70, -4,
  130, -8,
  320, -16,
);

/** Where the bed is scoured deeper than that: to `depth` within `radius`, and fading out by twice as far. */
const HOLES = [
  { x: -88, z: -62, radius: 24, depth: 4.2 }, // the harbour's basin
  { x: -86, z: -100, radius: 12, depth: 6.5 }, // under the run off the wall's end
  { x: 64, z: -112, radius: 30, depth: 10 }, // off the headland
];

/** The granite falls this steeply into the water, and its shelf is level with the stands, less this, in metres. */
const ROCK_SLOPE = 1.25;
const SHELF = HEADLAND.floor.y - 0.25;
const RIB_BLEND = 7;
const DUNE_HEIGHT = 4.2;
const HILL_HEIGHT = 20;

/** The height of the ground over (x, z), in metres: negative where it is the sea's bed. */
export function groundHeight(x: number, z: number): number {
  // The core lies just within the wall's own solids, which are what a line meets.
  const inWall = -distanceFromWall(x, z);
  const natural = naturalHeight(x, z);
  return inWall > 0 ? Math.max(natural, lerp(natural, HARBOUR.floor.y - 0.2, ramp(0, 0.6, inWall))) : natural;
}

/** The same, without the wall. */
export function naturalHeight(x: number, z: number): number {
  return Math.max(sandHeight(x, z), rockHeight(x, z));
}

/** Roughly how many metres (x, z) lies from the water's edge: negative out at sea. */
export function distanceInland(x: number, z: number): number {
  return Math.max(upTheBeach(x, z), -distanceFromRock(x, z), -distanceFromWall(x, z));
}

/** Metres from the sand's waterline, which is straight where it is fished from and curves out to either side. */
export function upTheBeach(x: number, z: number): number {
  return z + 14 * smoothstep(26, 130, Math.abs(x));
}

/** Metres from the granite's waterline: negative on it. */
export function distanceFromRock(x: number, z: number): number {
  let distance = Infinity;
  for (const rib of RIBS) distance = smoothMin(distance, distanceFrom(rib, x, z), RIB_BLEND);
  // Clefts and knuckles, but not where the ledges are.
  const broken = smoothstep(22, 36, planLength(x - HEADLAND.floor.x, z - HEADLAND.floor.z));
  return (
    distance + broken * (1.8 * Math.sin(0.21 * x + 0.09 * z) * Math.cos(0.25 * z) + 0.5 * Math.sin(0.6 * x - 0.5 * z))
  );
}

function sandHeight(x: number, z: number): number {
  const inland = upTheBeach(x, z);
  // The bar and the gully wander, further out than the first few metres.
  let height = sectionAt(-inland + 2.5 * Math.sin(0.07 * x) * smoothstep(-4, -18, inland));
  if (inland > 0) return height + duneHeight(x, z, inland);
  for (const hole of HOLES) {
    const within = smoothstep(2 * hole.radius, hole.radius, planLength(x - hole.x, z - hole.z));
    height = Math.min(height, lerp(height, -hole.depth, within));
  }
  // Off the headland it is rough ground.
  const rough = smoothstep(5, 8, -height) * smoothstep(10, 35, x);
  return (
    height + rough * (0.6 * Math.sin(0.43 * x + 0.2 * z) * Math.sin(0.37 * z) + 0.25 * Math.sin(0.9 * x - 0.7 * z))
  );
}

function sectionAt(out: number): number {
  let at = 2;
  while (at < SECTION.length - 2 && SECTION[at] < out) at += 2;
  return lerp(SECTION[at - 1], SECTION[at + 1], ramp(SECTION[at - 2], SECTION[at], out));
}

/** Hummocks behind the beach, and the downs behind those. */
function duneHeight(x: number, z: number, inland: number): number {
  const hummocks = 0.6 + 0.4 * Math.sin(0.2 * x + 1.4 * Math.sin(0.13 * z)) * Math.cos(0.19 * z + 0.05 * x);
  const roll = 1 + 0.4 * Math.sin(0.024 * x + 1) * Math.cos(0.02 * z);
  return DUNE_HEIGHT * hummocks * smoothstep(15, 27, inland) + HILL_HEIGHT * roll * smoothstep(42, 190, inland);
}

function rockHeight(x: number, z: number): number {
  const inland = -distanceFromRock(x, z);
  if (inland < 0) return ROCK_SLOPE * inland;
  let rise = 0;
  for (const rib of RIBS) rise = Math.max(rise, rib.rise * smoothstep(0, -0.7 * rib.radius, distanceFrom(rib, x, z)));
  return SHELF * (1 - square(1 - ramp(0, 2.4, inland))) + rise * smoothstep(0, 5, inland);
}

/** Negative on the rib. */
function distanceFrom({ x: fromX, z: fromZ, toX, toZ, radius }: Rib, x: number, z: number): number {
  return distanceToSegment(x - fromX, z - fromZ, toX - fromX, toZ - fromZ) - radius;
}
