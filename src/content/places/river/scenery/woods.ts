import { blend, brighten } from '../../../../math/mesh/colour';
import { addLump, ring } from '../../../../math/mesh/solids';
import { createRandom, uniform, type Random } from '../../../../math/random';
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from '../../../../math/scalar';
import { vec3, type Vec3 } from '../../../../math/vec3';
import { patches } from '../../../scenery/noise';
import { BIRCH_BARK, PINE_TIP } from '../../../scenery/palette';
import { addBirchTrunk, addTrees, leafPaint, swaying, type Tree } from '../../../scenery/plants/trees';
import { headroom } from '../../../scenery/shadows';
import { above, outFrom, rangeOf, reseed, type Site } from '../../../scenery/site';
import { CLIFF_TOP, distanceInland, groundHeight } from '../bed';
import { FALL } from '../channel';
import { RIVER_SPOTS } from '../spots';
import type { Buttress } from './cliffs';
import { isBehindAStand, isHidden, LAND_USE, rangeToCliff } from './landUse';
import { ASPEN, BUTTERCUP, SPRUCE, TURF } from './palette';

/** Metres. */
const SPACING = 4.6;
const EXTENT = { minX: -135, maxX: 165, minZ: -190, maxZ: 215 };
const SEEN_WITHIN = 150;

/** The groves of aspens that the views are composed around: x, z, how many, and the tallest's height. */
// prettier-ignore
const GROVES = [
  [19, -6, 7, 12], [33, 12, 5, 10.5], [-11, -42, 3, 10], [26, -42, 6, 11], [-31, 26, 5, 10],
  [-16, -97, 3, 9], [30, -101, 4, 11], [-20, -82, 4, 10], [34, -66, 5, 10],
  [43, 74, 2, 8], [60.5, 92.5, 1, 7], [36, 118, 3, 9], [14, 50, 4, 10], [38, 46, 5, 11],
];

/** Spruces and aspens. They stand in the same places from every spot. */
export function plantWoods(buttresses: readonly Buttress[]): Tree[] {
  const random = createRandom(33);
  const trees = GROVES.flatMap(([x, z, count, height]) =>
    Array.from({ length: count }, (_, i) => {
      const at = outFrom(vec3(x, 0, z), GOLDEN_ANGLE * i + x, 2.1 * Math.sqrt(i));
      return aspen(random, vec3(at.x, groundHeight(at.x, at.z), at.z), height * (1 - 0.07 * i), false);
    }),
  ).filter(({ foot }) => foot.y > 0.2 && foot.y < 4 && !isBehindAStand(foot.x, foot.z));
  for (const { foot, height, isLow } of buttresses)
    if (isLow && uniform(random) < 0.4)
      trees.push(spruce(random, vec3(foot.x, height, foot.z), uniform(random, 2.5, 5), false));
  for (let x = EXTENT.minX; x < EXTENT.maxX; x += SPACING) {
    for (let z = EXTENT.minZ; z < EXTENT.maxZ; z += SPACING) {
      const wild = wildTree(random, x + uniform(random, 0, 0.85 * SPACING), z + uniform(random, 0, 0.85 * SPACING));
      if (wild) trees.push(wild);
    }
  }
  return trees;
}

/** On a mesa, only those near the edge can be seen. */
function wildTree(random: Random, x: number, z: number): Tree | null {
  const inland = distanceInland(x, z);
  const inward = -rangeToCliff(x, z);
  if (inland < 2 || inward > 9 || (inward > -2 && inward < CLIFF_TOP + 1)) return null;
  if (z < FALL.z && Math.abs(x - FALL.x) < FALL.halfWidth + 2) return null;
  const share = inward > 0 ? 0.85 : LAND_USE.woodedness(x, z) * lerp(0.75, 0.12, smoothstep(25, 75, inland));
  if (uniform(random) > share || isBehindAStand(x, z)) return null;
  const foot = vec3(x, groundHeight(x, z), z);
  const grown = uniform(random, 0.6, 1.25) * (inward > 0 ? 9.5 : 12.5);
  const height = inward > 0 ? grown : Math.min(grown, headroom(foot, RIVER_SPOTS));
  if (height < 2.5) return null;
  const isAspen = uniform(random) < 0.05 + 0.6 * smoothstep(0.2, 0.6, patches(x, z, 19));
  return isAspen
    ? aspen(random, foot, 0.85 * height, inland > 32)
    : spruce(random, foot, height, inward > 5.5 || (inward < 0 && inland > 26));
}

function spruce(random: Random, foot: Vec3, height: number, screened: boolean): Tree {
  const colour = blend(SPRUCE, PINE_TIP, 0.55 * uniform(random) ** 2);
  return { kind: 'conifer', foot, height, radius: 0.4 + 0.145 * height, colour, screened };
}

function aspen(random: Random, foot: Vec3, height: number, screened: boolean): Tree {
  const colour = blend(ASPEN, uniform(random) < 0.5 ? TURF : BUTTERCUP, uniform(random, 0, 0.45));
  return { kind: 'broadleaf', foot, height, radius: 0.4 + 0.15 * height, colour, screened };
}

export function addWoods(site: Site, woods: readonly Tree[]): void {
  const seen = woods.filter(
    ({ foot, height, screened }) =>
      rangeOf(site, foot) < (screened ? 0.6 : 1) * SEEN_WITHIN && !isHidden(site, above(foot, 0.85 * height)),
  );
  addTrees(
    site,
    seen.filter(({ kind }) => kind === 'conifer'),
  );
  for (const tree of seen) if (tree.kind === 'broadleaf') addAspen(site, tree);
}

/** A long, white trunk that leans toward the light over the water, with small clumps of leaves up its top half. */
function addAspen(site: Site, tree: Tree): void {
  const { trees, random } = site;
  const { foot, height, radius } = tree;
  const range = rangeOf(site, foot) * (tree.screened ? 1.7 : 1);
  reseed(site, foot);
  const inland = distanceInland(foot.x, foot.z);
  const toWater = Math.atan2(inland - distanceInland(foot.x + 1, foot.z), inland - distanceInland(foot.x, foot.z + 1));
  const bearing = toWater + uniform(random, -0.9, 0.9);
  const lean = height * uniform(random, 0.05, lerp(0.3, 0.1, smoothstep(4, 20, inland)));
  const onTrunk = (share: number): Vec3 =>
    outFrom(foot, bearing, lean * share * (1.4 - 0.4 * share), height * share - 0.2);
  if (range < 60) addBirchTrunk(trees, tree, onTrunk);
  else trees.cone(ring(onTrunk(0), 0.022 * height, 3), onTrunk(0.8), BIRCH_BARK);

  const clumps = range < 45 ? 13 : range < 75 ? 5 : 1;
  for (let clump = 0; clump < clumps; clump++) {
    const share = clumps > 1 ? clump / (clumps - 1) : 0.4;
    const size = radius * clumps ** -0.22 * lerp(1.1, 0.7, share) * uniform(random, 0.85, 1.15);
    const out = (radius - 0.6 * size) * (1 - share * share) * (clumps > 1 ? 1 : 0);
    const centre = outFrom(onTrunk(lerp(0.5, 0.95, share)), GOLDEN_ANGLE * clump + uniform(random, 0, TAU / 8), out);
    const tall = size * (clumps > 5 ? 1.1 : clumps > 1 ? 1.35 : 2.1);
    const leaves = leafPaint(brighten(tree.colour, uniform(random, 0.9, 1.1)), centre, tall);
    addLump(trees, random, centre, vec3(size, tall, size), range < 36 ? 6 : 5, swaying(tree, leaves));
  }
}
