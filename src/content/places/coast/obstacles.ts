import { capsule, sphere, type Box, type Capsule, type Sphere } from '../../../math/collision/shapes';
import { vec3 } from '../../../math/vec3';
import { ELBOW_ROOM, obstaclesOf, slab, TOE_ROOM, type Obstacle } from '../obstacles';
import { nearSpot } from '../spot';
import { groundHeight } from './bed';
import { HARBOUR, HEADLAND } from './spots';
import { ARM, WALLS } from './wall';

/** The blocks that are stood on at the headland. */
export const LEDGES: readonly Box[] = HEADLAND.stands.map((stand) => slab(stand, ELBOW_ROOM, TOE_ROOM, -4.4, 4));

/** Fenders along the wall's arm, and mooring posts in the basin. Each is metres to the right and ahead, and its height. */
export const PILES: readonly Capsule[] = [
  ...[5, 10, 15, 20, 25].map((ahead) => [ARM.right + 0.2, ahead, 2.1]),
  [7.4, 11.5, 2.5],
  [7.7, 12, 1.9],
  [17.5, 10, 2.3],
  [31, 9, 2.4],
  [31.5, 9.4, 1.8],
].map(([right, ahead, height]) => {
  const { x, z } = nearSpot(HARBOUR, right, 0, ahead);
  return capsule(vec3(x, groundHeight(x, z), z), vec3(x, height, z), 0.17);
});

/** Each is metres to the right of the headland's first stand and ahead of it, a radius, and the height of its top. */
export const ROCKS: readonly Sphere[] = [
  // Skerries, which the swell breaks on.
  [23, 9, 3, 2.2],
  [20.6, 12.6, 1.8, 0.9],
  [26, 19, 2.4, 1.5],
  [-31, 6, 2.6, 1.7],
  [-33.5, 10, 1.7, 0.7],
  // Boulders on the bed.
  [3, 11, 1.9, -6.8],
  [-8, 15, 2.2, -6.2],
  [10, 20, 2.4, -6.8],
  [-2, 28, 2, -7.6],
  [-18, 13, 2, -5.2],
].map(([right, ahead, radius, top]) =>
  sphere(nearSpot(HEADLAND, right, top - radius - HEADLAND.floor.y, ahead), radius),
);

export const OBSTACLES: readonly Obstacle[] = [
  ...obstaclesOf('deck', WALLS),
  ...obstaclesOf('post', PILES),
  ...obstaclesOf('rock', ROCKS),
  ...obstaclesOf('ledge', LEDGES),
];
