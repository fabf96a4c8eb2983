import { sphere, type Box, type Sphere } from '../../../math/collision/shapes';
import { vec3 } from '../../../math/vec3';
import {
  ELBOW_ROOM,
  fallenTree,
  gangway,
  jetty,
  platform,
  obstaclesOf,
  slab,
  TOE_ROOM,
  type FallenTree,
  type Jetty,
  type Obstacle,
} from '../obstacles';
import type { Spot } from '../spot';
import { groundHeight } from './bed';
import { BAY, DOCK, POINT } from './spots';

/** The second and third stands are wings of the first, and each of the rest has a jetty of its own. */
function pier({ stands: [first, right, left, ...rest] }: Spot, platformLength: number, length: number): Jetty[] {
  return [
    jetty(first, groundHeight, platformLength, length),
    ...[right, left].flatMap((wing) => [platform(wing, groundHeight), gangway(wing, first, groundHeight)]),
    ...rest.map((stand) => jetty(stand, groundHeight)),
  ];
}

export const JETTIES: readonly Jetty[] = [...pier(DOCK, 2.5, 10.6), ...pier(BAY, 1.5, 8.6)];

/** The slabs that are stood on at the rocky point. */
export const LEDGES: readonly Box[] = POINT.stands.map((stand) => slab(stand, ELBOW_ROOM, TOE_ROOM, -3.6, 1.4));

export const FALLEN_TREES: readonly FallenTree[] = [
  fallenTree(vec3(-17.6, 0.95, -20.2), vec3(-7.6, -0.2, -14.4), 0.34),
  fallenTree(vec3(-64.5, -0.9, -37.5), vec3(-71.5, 0.55, -32.5), 0.26),
];

/** Each is x, z and radius, and the height of its top above the water. */
const BOULDERS: readonly (readonly [x: number, z: number, radius: number, top: number])[] = [
  // In the dock's cove.
  [-2.9, -1.6, 0.5, -0.7],
  [2.7, -3.6, 0.62, -0.75],
  [20.8, -9.8, 1.25, 0.55],
  [22, -11, 0.9, 0.22],
  // Off the island.
  [18.4, -39, 1.9, 1.5],
  [16.6, -36.6, 1.3, 0.5],
  [20.6, -35.6, 1.2, 0.8],
  [22.6, -37.4, 1.5, 2.3],
  [27, -34.4, 1.1, 0.9],
  [31.6, -34.6, 1.4, 1.4],
  // Around the rocky point.
  [63, -58.6, 1.5, 1.05],
  [61.7, -60.5, 1.25, 0.4],
  [75.4, -68.2, 1.45, 0.95],
  [74, -70.2, 1.3, 0.35],
  [69.9, -80.6, 1.7, 1.1],
  [68.9, -79.2, 1.1, 0.35],
  [65.9, -81.4, 1.2, 0.5],
  [53, -68.5, 1.7, 1.2],
  [54.6, -67.2, 1.2, 0.45],
  [52.2, -70.3, 1.1, 0.3],
];

/** The biggest rock, off the point, with a pine on top. */
export const STACK: Sphere = sphere(vec3(67.8, 0, -82), 2.3);

const ROCKS: readonly Sphere[] = [
  STACK,
  ...BOULDERS.map(([x, z, radius, top]) => sphere(vec3(x, top - radius, z), radius)),
];

export const OBSTACLES: readonly Obstacle[] = [
  ...obstaclesOf(
    'deck',
    JETTIES.flatMap(({ decks }) => decks),
  ),
  ...obstaclesOf(
    'post',
    JETTIES.flatMap(({ posts }) => posts),
  ),
  ...obstaclesOf(
    'timber',
    FALLEN_TREES.flatMap(({ trunk, limbs }) => [trunk, ...limbs]),
  ),
  ...obstaclesOf('rock', ROCKS),
  ...obstaclesOf('ledge', LEDGES),
];
