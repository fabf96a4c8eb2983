import { sphere, type Box, type Sphere } from '../../../math/collision/shapes';
import { vec3 } from '../../../math/vec3';
import { ELBOW_ROOM, fallenTree, obstaclesOf, slab, TOE_ROOM, type FallenTree, type Obstacle } from '../obstacles';
import { RIVER_SPOTS } from './spots';

/** The slabs that are stood on. */
const LEDGES: readonly Box[] = RIVER_SPOTS.flatMap(({ stands }) =>
  stands.map((stand) => slab(stand, ELBOW_ROOM, TOE_ROOM, -3.6, 1.4)),
);

/** Each stands out of the water, and so parts the current. It is x, z and radius, and the height of its top. */
export const BOULDERS: readonly Sphere[] = [
  // Below the fall.
  [1.1, -101.9, 1.6, 1.3],
  [0.4, -90.8, 1.25, 0.95],
  [6.4, -86.6, 0.9, 0.6],
  [-5.6, -81.2, 1.1, 0.8],
  [0.9, -78.2, 0.8, 0.5],
  [-9.2, -69.9, 1.1, 0.7],
  [-18, -62, 0.9, 0.6],
  // In the meadow pool and the riffle above it.
  [-27, -31, 0.85, 0.55],
  [-21.7, -24, 0.9, 0.6],
  [-16, -20.5, 1.2, 0.8],
  [-11.2, -13, 0.85, 0.5],
  [-10.3, -4.9, 0.95, 0.6],
  [1.8, -2.1, 1.05, 0.65],
  [9.3, 7.6, 0.95, 0.55],
  // In the gorge.
  [27.5, 75.5, 0.9, 0.7],
  [39.8, 80.2, 1.1, 0.9],
  [51.6, 92.6, 1, 1.1],
  [46.6, 97.4, 0.8, 0.55],
  [53.6, 101.2, 1, 0.7],
  [61.3, 100.4, 1.3, 1],
  [69, 109.6, 1.05, 0.7],
].map(([x, z, radius, top]) => sphere(vec3(x, top - radius, z), radius));

export const FALLEN_TREES: readonly FallenTree[] = [
  fallenTree(vec3(8, 0.8, -7.5), vec3(6.5, -0.25, 0.5), 0.28),
  fallenTree(vec3(-13.5, 0.9, -90), vec3(-7, -0.3, -85), 0.3),
  fallenTree(vec3(78, 0.7, 113), vec3(75.5, -0.5, 120.5), 0.27),
];

export const OBSTACLES: readonly Obstacle[] = [
  ...obstaclesOf(
    'timber',
    FALLEN_TREES.flatMap(({ trunk, limbs }) => [trunk, ...limbs]),
  ),
  ...obstaclesOf('rock', BOULDERS),
  ...obstaclesOf('ledge', LEDGES),
];
