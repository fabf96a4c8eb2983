import { blend, brighten, withAlpha, type Colour } from '../../../math/mesh/colour';
import type { Paint } from '../../../math/mesh/meshBuilder';
import { addBar, addLump, ring } from '../../../math/mesh/solids';
import { uniform } from '../../../math/random';
import { lerp, ramp, smoothstep, TAU } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import { ALDER, BARK, BIRCH_BARK, IRON, PINE } from '../palette';
import { above, occlude, outFrom, rangeOf, type Site } from '../site';
import type { Tree } from './forest';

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
  { range: 30, skirts: 6, skirtPoints: 16, lumps: 9, lumpSides: 7, whole: true },
  { range: 62, skirts: 6, skirtPoints: 10, lumps: 6, lumpSides: 6, whole: true },
  { range: 150, skirts: 4, skirtPoints: 6, lumps: 3, lumpSides: 5, whole: false },
  { range: 230, skirts: 3, skirtPoints: 5, lumps: 1, lumpSides: 5, whole: false },
  { range: Infinity, skirts: 2, skirtPoints: 4, lumps: 1, lumpSides: 4, whole: false },
];
/** A screened tree is built as if it were this much further off. */
const SCREENED_RANGE_FACTOR = 2.2;
/** How far a strong wind bends a treetop, as a share of its height. */
const SUPPLENESS = 0.045;

export function addTrees(site: Site, forest: readonly Tree[]): void {
  site.trees.mottle = 0.05;
  // From near to far, so that the depth test spares what is hidden.
  for (const tree of forest.toSorted((a, b) => rangeOf(site, a.foot) - rangeOf(site, b.foot))) {
    const range = rangeOf(site, tree.foot) * (tree.screened ? SCREENED_RANGE_FACTOR : 1);
    const detail = DETAILS.find((each) => range < each.range)!;
    if (tree.kind === 'conifer') addConifer(site, tree, detail);
    else addBroadleaf(site, tree, detail);
  }
}

/** A round mass of leaves, dark beneath. */
export function leafPaint(leaves: Colour, centre: Vec3, radius: number): (point: Vec3) => Colour {
  const beneath = blend(brighten(leaves, 0.62), PINE, 0.2);
  const sunny = brighten(leaves, 1.08);
  return (point) => blend(beneath, sunny, smoothstep(-radius, 0.6 * radius, point.y - centre.y));
}

/** Drooping skirts, each bright at its tips and dark where the next one hangs over it. */
function addConifer({ trees, random }: Site, tree: Tree, { skirts, skirtPoints, whole }: Detail): void {
  const { foot, height, radius } = tree;
  const tips = blend(tree.colour, ALDER, 0.16);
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

/** Lumps that spiral up a pale, leaning trunk. */
function addBroadleaf({ trees, random }: Site, tree: Tree, { lumps, lumpSides, whole }: Detail): void {
  const { foot, height, radius } = tree;
  const lean = uniform(random, 0, TAU);
  const onTrunk = (share: number): Vec3 => outFrom(foot, lean, 0.09 * height * share * share, height * share - 0.2);
  if (whole) {
    const shares = [0, 0.07, 0.16, 0.175, 0.28, 0.295, 0.42, 0.8];
    const path = shares.map(onTrunk);
    const bark = (point: Vec3, normal: Vec3): Colour => {
      const isScar = (normal.x > 0 ? [0.16, 0] : [0.28, 0]).some(
        (share) => Math.abs(point.y - onTrunk(share).y) < 0.05,
      );
      return isScar ? blend(BIRCH_BARK, IRON, 0.6) : BIRCH_BARK;
    };
    addBar(
      trees,
      path,
      shares.map((share) => 0.02 * height * (1 - share)),
      5,
      swaying(tree, bark),
    );
  }
  for (let lump = 0; lump < lumps; lump++) {
    const share = lumps === 1 ? 0.2 : lump / (lumps - 1);
    const size = radius * lerp(1.12, 0.5, ramp(1, 7, lumps) ** 0.5) * uniform(random, 0.85, 1.15);
    const out = (radius - 0.75 * size) * Math.sqrt(1 - share * share);
    const centre = outFrom(onTrunk(lerp(whole ? 0.47 : 0.38, 0.86, share)), lean + 2.4 * lump, out);
    const leaves = leafPaint(brighten(tree.colour, uniform(random, 0.92, 1.08)), centre, size);
    addLump(
      trees,
      random,
      centre,
      vec3(size, size * (lumps === 1 ? 1.35 : 0.9), size),
      lumpSides,
      swaying(tree, leaves),
    );
  }
}

/** A cantilever: the bend grows with the square of the height. */
function swaying({ foot, height }: Tree, paint: (point: Vec3, normal: Vec3) => Colour): Paint {
  return (point, normal) => withAlpha(paint(point, normal), (SUPPLENESS * (point.y - foot.y) ** 2) / height);
}
