import { blend, type Colour } from '../../math/mesh/colour';
import type { MeshBuilder } from '../../math/mesh/meshBuilder';
import { createRandom, uniform, type Random } from '../../math/random';
import { lerp, smoothstep, TAU, wrapAngle } from '../../math/scalar';
import { mix, vec3, type Vec3 } from '../../math/vec3';
import { patches } from './noise';
import { PINE, SNOW } from './palette';
import { above, outFrom } from './site';

/** A range that runs right round a place. Lengths are in metres. */
interface Ridge {
  radius: number;
  height: number;
  /** From one summit to the next. */
  spacing: number;
  colour: Colour;
}

interface Peak {
  foot: Vec3;
  radius: number;
  height: number;
  colour: Colour;
}

/** The mountains of a place. They are the same from every spot. */
export interface SkyLine {
  middle: Vec3;
  /** From near to far. The nearest is wooded. */
  ridges: readonly Ridge[];
  /** Each cuts through every ridge, at a bearing from +Z toward +X, and takes a share of its height: over 1, and the sea comes in. */
  valleys: readonly { bearing: number; width: number; depth: number }[];
  peaks: readonly Peak[];
  snowLine: number;
}

const RIDGE_SIDES = 170;
const RIDGE_ROWS = 4;
const TREES_PER_FACE = 3;
/** Metres. No tree stands lower. */
const TREE_LINE = 2;
const PEAK_SIDES = 40;
const PEAK_ROWS = 14;

export function addSkyLine(mesh: MeshBuilder, plan: SkyLine): void {
  const random = createRandom(3);
  mesh.mottle = 0.04;
  const ridges = plan.ridges.map((ridge) => ridgeRings(random, plan, ridge));
  addTreeLine(mesh, random, plan.middle, ridges[0]);
  ridges.forEach((rings, i) => addSlopes(mesh, rings, plan.ridges[i].colour, plan.snowLine));
  for (const peak of plan.peaks) addSlopes(mesh, peakRings(random, peak), peak.colour, plan.snowLine);
}

function ridgeRings(random: Random, { middle, valleys }: SkyLine, ridge: Ridge): Vec3[][] {
  return rows(RIDGE_ROWS, RIDGE_SIDES, random, (share, turn) => {
    // Clockwise, since it is the inside of the ring that is seen.
    const bearing = -TAU * turn;
    const { x, z } = outFrom(middle, bearing, ridge.radius * lerp(0.7, 1, share));
    const crest = ridge.height * valleyShare(valleys, bearing) * (0.42 + 0.58 * crags(x, z, ridge.spacing));
    return vec3(x, crest * share, z);
  });
}

/** The nearest ridge is wooded. That far off, a pine is one triangle that faces the water. */
function addTreeLine(mesh: MeshBuilder, random: Random, middle: Vec3, rings: Vec3[][]): void {
  for (let row = RIDGE_ROWS - 2; row <= RIDGE_ROWS; row++) {
    rings[row].forEach((from, i, ring) => {
      for (let tree = 0; tree < TREES_PER_FACE; tree++) {
        const foot = mix(vec3(), from, ring[(i + 1) % ring.length], (tree + uniform(random)) / TREES_PER_FACE);
        if (foot.y < TREE_LINE) continue;
        const across = Math.atan2(foot.x - middle.x, foot.z - middle.z) + TAU / 4;
        const [left, right] = [3.4, -3.4].map((out) => outFrom(foot, across, out, -3));
        mesh.triangle(left, right, above(foot, uniform(random, 4, 10)), PINE);
      }
    });
  }
}

function peakRings(random: Random, peak: Peak): Vec3[][] {
  return rows(PEAK_ROWS, PEAK_SIDES, random, (share, turn) => {
    // Five arêtes, with hollows between them.
    const arete = 1 - Math.abs(Math.sin(2.5 * TAU * turn + 1.3 * share - 0.9));
    const { x, z } = outFrom(peak.foot, TAU * turn, peak.radius * (1 - share) ** 1.2 * (0.68 + 0.42 * arete));
    return vec3(x, peak.height * share + 34 * (1 - share ** 3) * patches(x, z, 60), z);
  });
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
function addSlopes(mesh: MeshBuilder, rings: Vec3[][], rock: Colour, snowLine: number): void {
  const face = (a: Vec3, b: Vec3, c: Vec3): void => {
    if (Math.max(a.y, b.y, c.y) <= 0) return;
    const height = (a.y + b.y + c.y) / 3 + 45 * patches(a.x, a.z, 35);
    mesh.triangle(a, b, c, (_, normal) =>
      blend(rock, SNOW, smoothstep(0, 12, height + 120 * (normal.y - 0.7) - snowLine)),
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

function valleyShare(valleys: SkyLine['valleys'], bearing: number): number {
  let share = 1;
  for (const valley of valleys) {
    share *= 1 - valley.depth * smoothstep(valley.width, 0, Math.abs(wrapAngle(bearing - valley.bearing)));
  }
  return share;
}
