import { blend, colour, type Colour } from '../../../math/mesh/colour';
import type { MeshBuilder } from '../../../math/mesh/meshBuilder';
import { createRandom, uniform, type Random } from '../../../math/random';
import { DEGREE, lerp, smoothstep, TAU, wrapAngle } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import { patches } from '../noise';
import { PINE, SNOW } from '../palette';
import { outFrom } from '../site';

/** A range that runs right round the lake. Lengths are in metres. */
interface Ridge {
  radius: number;
  height: number;
  /** From one summit to the next. */
  spacing: number;
  colour: Colour;
}

const CENTRE = vec3(0, 0, -70);
const CRAG = colour(0x6d6a96);
const RIDGES: readonly Ridge[] = [
  { radius: 400, height: 74, spacing: 130, colour: PINE },
  { radius: 720, height: 150, spacing: 170, colour: colour(0x40567a) },
  { radius: 1250, height: 290, spacing: 230, colour: CRAG },
];
/** Valleys cut through every ridge: toward the two low suns, and down the length of the lake. */
const VALLEYS = [
  { bearing: 230 * DEGREE, width: 42 * DEGREE, depth: 0.55 },
  { bearing: 128 * DEGREE, width: 24 * DEGREE, depth: 0.35 },
  { bearing: 178 * DEGREE, width: 30 * DEGREE, depth: 0.4 },
];
const RIDGE_SIDES = 170;
const RIDGE_ROWS = 5;
const PEAK = { foot: vec3(215, 0, -1080), radius: 470, height: 380, sides: 28, rows: 11 };
const SNOW_LINE = 215;

/** Three ridges, each paler than the last, and one peak off centre. They are the same from every spot. */
export function addMountains(mesh: MeshBuilder): void {
  const random = createRandom(3);
  mesh.mottle = 0.04;
  for (const ridge of RIDGES) addRidge(mesh, random, ridge);
  addPeak(mesh, random);
}

function addRidge(mesh: MeshBuilder, random: Random, ridge: Ridge): void {
  const rings = rows(RIDGE_ROWS, RIDGE_SIDES, random, (share, turn) => {
    // Clockwise, since it is the inside of the ring that is seen.
    const bearing = -TAU * turn;
    const { x, z } = outFrom(CENTRE, bearing, ridge.radius * lerp(0.7, 1, share));
    const crest = ridge.height * valleyShare(bearing) * (0.42 + 0.58 * crags(x, z, ridge.spacing));
    return vec3(x, crest * share, z);
  });
  addSlopes(mesh, rings, ridge.colour);
}

function addPeak(mesh: MeshBuilder, random: Random): void {
  const rings = rows(PEAK.rows, PEAK.sides, random, (share, turn) => {
    // Five arêtes, with hollows between them.
    const arete = 1 - Math.abs(Math.sin(2.5 * TAU * turn + 0.9 * share + 0.6));
    const { x, z } = outFrom(PEAK.foot, TAU * turn, PEAK.radius * (1 - share) ** 1.2 * (0.68 + 0.42 * arete));
    return vec3(x, PEAK.height * share + 34 * (1 - share ** 3) * patches(x, z, 60), z);
  });
  addSlopes(mesh, rings, CRAG);
}

/** Rings from foot (`share` 0) to top (1), with every point between them shaken out of line. */
function rows(count: number, sides: number, random: Random, place: (share: number, turn: number) => Vec3): Vec3[][] {
  return Array.from({ length: count + 1 }, (_, row) =>
    Array.from({ length: sides }, (__, i) => {
      const slip = row === 0 || row === count ? 0 : uniform(random, -0.35, 0.35);
      return place((row + slip) / count, (i - row / 2 + uniform(random, -0.3, 0.3)) / sides);
    }),
  );
}

/** Snow lies on whole faces, and lower down on the gentle ones. */
function addSlopes(mesh: MeshBuilder, rings: Vec3[][], rock: Colour): void {
  const face = (a: Vec3, b: Vec3, c: Vec3): void => {
    const height = (a.y + b.y + c.y) / 3 + 45 * patches(a.x, a.z, 35);
    mesh.triangle(a, b, c, (_, normal) =>
      blend(rock, SNOW, smoothstep(0, 12, height + 120 * (normal.y - 0.7) - SNOW_LINE)),
    );
  };
  for (let row = 1; row < rings.length; row++) {
    const [from, to] = [rings[row - 1], rings[row]];
    for (let i = 0; i < from.length; i++) {
      const next = (i + 1) % from.length;
      face(from[i], from[next], to[next]);
      face(from[i], to[next], to[i]);
    }
  }
}

/** Ridged noise, from 0 to 1: folding it at zero makes sharp crests. */
function crags(x: number, z: number, spacing: number): number {
  return 0.75 * (1 - Math.abs(patches(x, z, 1.6 * spacing))) + 0.25 * (1 - Math.abs(patches(x, z, 0.5 * spacing)));
}

function valleyShare(bearing: number): number {
  let share = 1;
  for (const valley of VALLEYS) {
    share *= 1 - valley.depth * smoothstep(valley.width, 0, Math.abs(wrapAngle(bearing - valley.bearing)));
  }
  return share;
}
