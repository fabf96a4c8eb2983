import { blend, brighten, withAlpha, type Colour } from '../../../../math/mesh/colour';
import { planLength } from '../../../../math/plan';
import { DEGREE, smoothstep } from '../../../../math/scalar';
import type { Vec3 } from '../../../../math/vec3';
import { patches } from '../../../scenery/noise';
import type { LandUse, Site } from '../../../scenery/site';
import { distanceFromRock, LIGHTHOUSE, upTheBeach } from '../bed';
import { distanceFromWall } from '../wall';
import {
  DAMP_SAND,
  DRY_MARRAM,
  GORSE,
  GRANITE,
  HEATHER,
  KELP,
  MARRAM,
  PAINTS,
  RED_GRANITE,
  SAND,
  SLATE,
  SUNNY_TURF,
  TILE,
  TURF,
  WHITEWASH,
  WRACK,
} from './palette';

/** A gabled building. Its gable, with the door, faces `facing` radians round from +Z toward +X. Lengths are in metres. */
export interface House {
  x: number;
  z: number;
  facing: number;
  width: number;
  depth: number;
  walls: Colour;
  roof: Colour;
}

const [RED, OCHRE, BLUE, TEAL, ROSE] = PAINTS;

// prettier-ignore
export const HOUSES: readonly House[] = ([
  // The village, behind the harbour.
  [-84, 13, 175, 6, RED, SLATE], [-93, 9, 170, 5.5, WHITEWASH, TILE], [-102, 8, 165, 6.5, OCHRE, SLATE], [-112, 5, 160, 5, BLUE, TILE],
  [-122, 6, 150, 6, RED, SLATE], [-72, 24, 185, 6, TEAL, SLATE], [-88, 27, 170, 7, WHITEWASH, SLATE], [-104, 24, 160, 6, ROSE, TILE],
  [-61, 29, 190, 5.5, OCHRE, TILE], [-118, 22, 150, 6.5, WHITEWASH, TILE], [-77, 42, 180, 6.5, RED, SLATE], [-97, 44, 170, 6, BLUE, SLATE],
  // On the headland's flank, across the bay.
  [70, -33, -100, 6, RED, SLATE], [72, -22, -85, 5.5, OCHRE, TILE], [82, -30, -100, 6.5, WHITEWASH, TILE], [77, -10, -95, 5.5, BLUE, SLATE],
  [86, -44, -125, 6, TEAL, SLATE], [88, -16, -90, 6, RED, SLATE],
  // Over the cove, and the keeper's.
  [116, -112, -75, 6, RED, SLATE], [120, -101, -85, 5.5, OCHRE, SLATE], [96, -158, -25, 6.5, WHITEWASH, TILE],
] as const).map(([x, z, degrees, width, walls, roof]) => ({ x, z, facing: degrees * DEGREE, width, depth: 1.35 * width, walls, roof }));

/** In a row at the foot of the dunes. */
export const BEACH_HUTS: readonly House[] = [-13.4, -10.2, -7, -3.8, 3.4, 6.6, 9.8, 13, 16.2].map((x, i) => ({
  x,
  z: 18.5 + 0.25 * (i % 2),
  facing: Math.PI,
  width: 2.3,
  depth: 2.6,
  walls: PAINTS[i % PAINTS.length],
  roof: i % 3 ? WHITEWASH : SLATE,
}));

const BUILDINGS = [...HOUSES, ...BEACH_HUTS];
const nowhere = (): number => 0;

export const LAND_USE: LandUse = { woodedness: nowhere, stoniness, sheltered, trodden: nowhere, lamplit };

export function isBuiltOn(x: number, z: number): boolean {
  return sheltered(x, z) > 0 || distanceFromWall(x, z) < 0.3 || planLength(x - LIGHTHOUSE.x, z - LIGHTHOUSE.z) < 6;
}

/** In widths of the nearest building, from its middle. */
function fromBuildings(x: number, z: number): number {
  let least = Infinity;
  for (const house of BUILDINGS) least = Math.min(least, planLength(x - house.x, z - house.z) / house.width);
  return least;
}

function sheltered(x: number, z: number): number {
  return smoothstep(0.85, 0.55, fromBuildings(x, z));
}

function lamplit(x: number, z: number): number {
  return smoothstep(1.5, 0.6, fromBuildings(x, z));
}

function stoniness(x: number, z: number): number {
  const fromRock = distanceFromRock(x, z);
  return (
    smoothstep(6, 2, fromRock) *
    smoothstep(-9, -5, fromRock + 3 * patches(x, z, 4)) *
    smoothstep(14, 6, upTheBeach(x, z))
  );
}

/** From 0 on bare sand to 1 where marram has bound it. A path runs up between the huts. */
export function marramShare(x: number, z: number): number {
  const path = smoothstep(1, 2.4, Math.abs(x - 0.4 * (z - 18) * Math.sin(0.11 * z)));
  return path * smoothstep(11, 24, upTheBeach(x, z) + 8 * patches(x, z, 3.4));
}

export function groundColour(_: Site, { x, y, z }: Vec3): Colour {
  const stony = stoniness(x, z);
  if (y < 0) {
    const sand = blend(SAND, DAMP_SAND, 0.5 + 0.4 * patches(x, 3 * z, 3));
    const weedy = smoothstep(0.2, 0.6, patches(x, z, 3.2)) * smoothstep(2.5, 3.5, -y);
    return brighten(blend(blend(sand, WRACK, 0.6 * weedy), KELP, stony), 0.9);
  }
  const rock = y < 0.6 ? WRACK : blend(RED_GRANITE, GRANITE, 0.5 + 0.5 * patches(x, z, 1.4));
  const grassy = Math.max(
    smoothstep(26, 44, upTheBeach(x, z) + 8 * patches(x, z, 7)),
    smoothstep(0, -3, distanceFromRock(x, z)),
  );
  return withAlpha(blend(blend(duneColour(x, z), downColour(x, z), grassy), rock, stony), 0.2 * lamplit(x, z));
}

export function duneColour(x: number, z: number): Colour {
  const sand = blend(DAMP_SAND, SAND, 0.85 + 0.15 * patches(x, 2 * z, 1.3));
  return blend(sand, blend(MARRAM, DRY_MARRAM, 0.4 + 0.4 * patches(x, z, 2)), 0.75 * marramShare(x, z));
}

/** Turf, with drifts of heather and gorse. */
function downColour(x: number, z: number): Colour {
  const turf = blend(TURF, SUNNY_TURF, smoothstep(-0.4, 0.6, patches(x, z, 8)));
  const drift = patches(x, z, 11);
  return blend(blend(turf, HEATHER, 0.7 * smoothstep(0.3, 0.6, drift)), GORSE, 0.4 * smoothstep(-0.45, -0.7, drift));
}
