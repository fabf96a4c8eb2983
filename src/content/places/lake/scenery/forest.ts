import { blend, type Colour } from '../../../../math/mesh/colour';
import { createRandom, uniform, type Random } from '../../../../math/random';
import { lerp, smoothstep } from '../../../../math/scalar';
import { vec3, type Vec3 } from '../../../../math/vec3';
import { patches } from '../../../scenery/noise';
import { ALDER, BIRCH, MAPLE, PINE, PINE_TIP } from '../../../scenery/palette';
import type { Tree } from '../../../scenery/plants/trees';
import { headroom } from '../../../scenery/shadows';
import { above } from '../../../scenery/site';
import { distanceInland, groundHeight, ISLAND } from '../bed';
import { STACK } from '../obstacles';
import { LAKE_SPOTS } from '../spots';
import { LAND_USE } from './landUse';

/** Metres. */
const SPACING = 4.2;
const FOREST_DEPTH = 85;
const EXTENT = { minX: -200, maxX: 190, minZ: -280, maxZ: 100 };

/** The trees that the view is composed around: kind, x, z, height and colour. */
const LANDMARKS: readonly (readonly [Tree['kind'], number, number, number, Colour])[] = [
  ['conifer', 27.5, -42.5, 13.5, PINE],
  ['conifer', 24, -43.5, 10, PINE],
  ['conifer', 31, -42.5, 11, PINE],
  ['conifer', 34.5, -39.5, 7.5, PINE],
  ['conifer', 21.8, -41.2, 4.6, PINE],
  ['broadleaf', 25.5, -38.6, 7.6, BIRCH],
  ['broadleaf', 30, -37.4, 5.6, MAPLE],
  ['conifer', 28.4, -36.6, 2.6, PINE_TIP],
  ['conifer', 33.6, -36.8, 3.4, PINE_TIP],
  ['conifer', -26, -12.5, 4.2, PINE],
  ['broadleaf', 5.5, 15, 8.5, BIRCH],
  ['broadleaf', 10.5, 13.4, 6, ALDER],
  ['broadleaf', -14, 17, 8, MAPLE],
  ['conifer', 76.5, -58.5, 9, PINE],
  ['conifer', 72.5, -55.5, 5.5, PINE],
  ['broadleaf', -91, -6.5, 7.5, BIRCH],
];

/** Every tree around the lake. They stand in the same places from every spot. */
export function plantForest(): Tree[] {
  const random = createRandom(11);
  const trees = [
    ...LANDMARKS.map(([kind, x, z, height, colour]) =>
      tree(kind, vec3(x, groundHeight(x, z), z), height, colour, false),
    ),
    tree('conifer', above(STACK.centre, STACK.radius - 0.5), 4.4, PINE, false),
  ];
  for (let gridX = EXTENT.minX; gridX < EXTENT.maxX; gridX += SPACING) {
    for (let gridZ = EXTENT.minZ; gridZ < EXTENT.maxZ; gridZ += SPACING) {
      const wild = wildTree(
        random,
        gridX + uniform(random, 0, 0.85 * SPACING),
        gridZ + uniform(random, 0, 0.85 * SPACING),
      );
      if (wild) trees.push(wild);
    }
  }
  return trees;
}

/** The forest thins and grows taller away from the shore, where fewer trees fill the view as well. */
function wildTree(random: Random, x: number, z: number): Tree | null {
  const inland = distanceInland(x, z);
  if (inland < 1.5 || inland > FOREST_DEPTH || Math.hypot(x - ISLAND.x, z - ISLAND.z) < 15) return null;
  const deep = smoothstep(8, 55, inland);
  if (uniform(random) > LAND_USE.woodedness(x, z) * lerp(0.95, 0.18, deep)) return null;

  const foot = vec3(x, groundHeight(x, z), z);
  const grown =
    uniform(random, 0.6, 1.25) * lerp(5.5, 10.5, smoothstep(2, 12, inland)) * (1 + 0.25 * patches(x, z, 26));
  const height = Math.min(grown, headroom(foot, LAKE_SPOTS));
  if (height < 2) return null;

  const screened = inland > 17;
  const autumn = smoothstep(0.15, 0.6, patches(x, z, 21));
  if (uniform(random) < 0.04 + autumn * lerp(0.7, 0.25, deep)) {
    const turned = uniform(random, -1, 1);
    return tree('broadleaf', foot, 0.8 * height, blend(BIRCH, turned > 0 ? MAPLE : ALDER, turned * turned), screened);
  }
  const isLarch = uniform(random) < 0.25 * autumn;
  return tree('conifer', foot, height, isLarch ? BIRCH : blend(PINE, PINE_TIP, 0.6 * uniform(random) ** 2), screened);
}

function tree(kind: Tree['kind'], foot: Vec3, height: number, colour: Colour, screened: boolean): Tree {
  return { kind, foot, height, radius: 0.45 + height * (kind === 'conifer' ? 0.2 : 0.24), colour, screened };
}
