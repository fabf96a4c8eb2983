import { blend, brighten, withAlpha, type Colour } from '../../../math/mesh/colour';
import type { MeshBuilder, Paint } from '../../../math/mesh/meshBuilder';
import { addLump, ring } from '../../../math/mesh/solids';
import { uniform } from '../../../math/random';
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import { ALDER, BARK, BIRCH_BARK, DRY_GRASS, IRON, MAPLE, PINE } from '../palette';
import type { Caster } from '../shadows';
import { above, occlude, outFrom, rangeOf, reseed, type Site } from '../site';

export interface Tree extends Caster {
  kind: 'conifer' | 'broadleaf';
  colour: Colour;
  /** Others stand between it and the water, so little but its top shows. */
  screened: boolean;
}

/** How finely a tree is built out to a range, in metres. */
interface Detail {
  range: number;
  skirts: number;
  skirtPoints: number;
  lumps: number;
  lumpSides: number;
  /** It has a trunk, and its skirts have undersides. */
  whole: boolean;
}

const DETAILS: readonly Detail[] = [
  { range: 28, skirts: 6, skirtPoints: 16, lumps: 17, lumpSides: 6, whole: true },
  { range: 56, skirts: 5, skirtPoints: 10, lumps: 7, lumpSides: 5, whole: true },
  { range: 125, skirts: 4, skirtPoints: 6, lumps: 2, lumpSides: 5, whole: false },
  { range: 210, skirts: 3, skirtPoints: 5, lumps: 0, lumpSides: 6, whole: false },
  { range: Infinity, skirts: 2, skirtPoints: 4, lumps: 0, lumpSides: 5, whole: false },
];
/** A screened tree is built as if it were this much further off. */
const SCREENED_RANGE_FACTOR = 1.7;
/** How far a strong wind bends a treetop, as a share of its height. */
const SUPPLENESS = 0.045;

/** Shares of a birch's height: a scar lies between each pair. */
const TRUNK_SHARES = [0, 0.05, 0.13, 0.142, 0.21, 0.218, 0.29, 0.302, 0.6];

export function addTrees(site: Site, forest: readonly Tree[]): void {
  site.trees.mottle = 0.05;
  // From near to far, so that the depth test spares what is hidden.
  const ranged = forest.map((tree) => ({
    tree,
    range: rangeOf(site, tree.foot) * (tree.screened ? SCREENED_RANGE_FACTOR : 1),
  }));
  for (const { tree, range } of ranged.toSorted((a, b) => a.range - b.range)) {
    reseed(site, tree.foot);
    const detail = DETAILS.find((each) => range < each.range)!;
    if (tree.kind === 'conifer') addConifer(site, tree, detail);
    else addBroadleaf(site, tree, detail);
  }
}

/** A round mass of leaves, dark beneath. */
export function leafPaint(leaves: Colour, centre: Vec3, radius: number): (point: Vec3) => Colour {
  const beneath = blend(brighten(leaves, 0.62), PINE, 0.2);

  return (point) => blend(beneath, leaves, smoothstep(-radius, 0.6 * radius, point.y - centre.y));
}

/** Drooping skirts, each bright at its tips and dark where the next one hangs over it. */
function addConifer({ trees, random }: Site, tree: Tree, { skirts, skirtPoints, whole }: Detail): void {
  const { foot, height, radius } = tree;
  const tips = blend(tree.colour, ALDER, 0.2);
  const depths = occlude(tree.colour, 0.4);
  const bare = whole ? 0.14 : 0.05;
  if (whole) {
    trees.loft([ring(above(foot, -0.3), 0.028 * height, 5), ring(above(foot, 0.3 * height), 0.016 * height, 5)], BARK);
  }
  for (let skirt = 0; skirt < skirts; skirt++) {
    const share = skirt / skirts;
    const isTop = skirt === skirts - 1;
    const hem = above(foot, height * lerp(bare, 0.97, share));
    const apex = above(foot, height * Math.min(1, lerp(bare, 1, share + 1.9 / skirts)));
    const reach = radius * (1 - 0.92 * share) * uniform(random, 0.9, 1.1);
    const turn = uniform(random, 0, TAU);
    const rim = Array.from({ length: skirtPoints }, (_, i) => {
      const isNotch = whole && i % 2 === 1;
      const out = reach * uniform(random, 0.88, 1.12) * (isNotch ? 0.7 : 1);
      return outFrom(hem, turn + (TAU * i) / skirtPoints, out, reach * (isNotch ? 0.12 : uniform(random, -0.22, 0)));
    });
    trees.cone(
      rim,
      apex,
      swaying(tree, (point) => (point === apex && !isTop ? depths : tips)),
    );
    if (whole)
      trees.cone(
        rim.toReversed(),
        above(hem, 0.3 * reach),
        swaying(tree, () => depths),
      );
  }
}

/** A tall core of leaves on a pale, leaning trunk, with smaller lumps spiralling up it. */
function addBroadleaf({ trees, random }: Site, tree: Tree, { lumps, lumpSides, whole }: Detail): void {
  const { foot, height, radius } = tree;
  const lean = uniform(random, 0, TAU);
  const onTrunk = (share: number): Vec3 => outFrom(foot, lean, 0.09 * height * share * share, height * share - 0.2);
  const addLeaves = (centre: Vec3, width: number, tall: number, sides = lumpSides): void => {
    const leaves = leafPaint(
      blend(tree.colour, uniform(random) < 0.5 ? DRY_GRASS : MAPLE, uniform(random, 0, 0.35)),
      centre,
      tall,
    );
    addLump(trees, random, centre, vec3(width, tall, width), sides, swaying(tree, leaves));
  };
  if (whole) addBirchTrunk(trees, tree, onTrunk);
  else trees.cone(ring(onTrunk(0), 0.025 * height, 3), onTrunk(0.7), BIRCH_BARK);

  // The more lumps, the smaller each is, and the less of the crown the core need fill.
  const fineness = 1 / Math.sqrt(1 + lumps / 8);
  addLeaves(
    onTrunk(whole ? 0.64 : 0.56),
    Math.sqrt(fineness) * radius,
    (whole ? 0.35 : 0.48) * height,
    whole ? 8 : lumpSides,
  );
  for (let lump = 0; lump < lumps; lump++) {
    const share = lump / lumps;
    const size = fineness * radius * lerp(0.72, 0.55, share) * uniform(random, 0.8, 1.2);
    addLeaves(
      outFrom(
        onTrunk(lerp(whole ? 0.4 : 0.32, 0.98, share)),
        lean + GOLDEN_ANGLE * lump,
        radius * uniform(random, 0.58, 0.74) * (1 - 0.75 * share ** 3),
      ),
      size,
      1.05 * size,
    );
  }
}

/** Each scar is one face of a short length of trunk. */
export function addBirchTrunk(mesh: MeshBuilder, tree: Caster, onTrunk: (share: number) => Vec3): void {
  const scarred = blend(BIRCH_BARK, IRON, 0.75);
  const rings = TRUNK_SHARES.map((share) => ring(onTrunk(share), 0.019 * tree.height * (1 - share), 5));
  for (let i = 1; i < rings.length; i++) {
    const bark = (_: Vec3, normal: Vec3): Colour =>
      i % 2 === 1 && Math.sin(2 * i + Math.atan2(normal.x, normal.z)) > -0.2 ? scarred : BIRCH_BARK;
    mesh.loft([rings[i - 1], rings[i]], swaying(tree, bark));
  }
}

/** A cantilever: the bend grows with the square of the height. */
export function swaying({ foot, height }: Caster, paint: (point: Vec3, normal: Vec3) => Colour): Paint {
  return (point, normal) => withAlpha(paint(point, normal), (SUPPLENESS * (point.y - foot.y) ** 2) / height);
}
