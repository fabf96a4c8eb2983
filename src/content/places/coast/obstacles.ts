import { capsule, sphere, type Box, type Capsule, type Sphere } from '../../../math/collision/shapes';
import { stride, vec3 } from '../../../math/vec3';
import { BEAM_SHARE } from '../mooring';
import { ELBOW_ROOM, obstaclesOf, slab, TOE_ROOM, type Obstacle } from '../obstacles';
import { nearSpot } from '../spot';
import { groundHeight } from './bed';
import { MOORINGS } from './moorings';
import { HARBOUR, HEADLAND } from './spots';
import { ARM, WALLS } from './wall';

/** The blocks that are stood on at the headland. */
const LEDGES: readonly Box[] = HEADLAND.stands.map((stand) => slab(stand, ELBOW_ROOM, TOE_ROOM, -4.4, 4));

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

/** A row of old posts that runs down the beach into the sea, beyond the last stand. */
export const GROYNE: readonly Capsule[] = Array.from({ length: 22 }, (_, i) => {
  const [x, z] = [23 + 0.1 * Math.sin(5 * i), 5 - 1.5 * i];
  return capsule(vec3(x, groundHeight(x, z), z), vec3(x, 1.25 - 0.02 * i + 0.25 * Math.sin(2.3 * i), z), 0.17);
});

/** Each boat at its mooring, as it lies in still water. */
const HULLS: readonly Capsule[] = MOORINGS.filter(({ roams }) => !roams).map(({ position, yaw, length }) => {
  const radius = (BEAM_SHARE * length) / 2;
  const [bow, stern] = [1, -1].map((end) => stride(vec3(), position, yaw, end * (length / 2 - radius)));
  return capsule(bow, stern, radius);
});

/** Sea stacks, which are beyond any cast. Each is x, z, radius and height. */
// prettier-ignore
export const STACKS = [
  [52, -186, 6.5, 27], [46, -181, 4, 11], [36, -199, 5, 17], [27, -196, 3.4, 7], [58, -177, 3, 5],
  [-110, -196, 8, 21], [-118, -191, 6, 12], [-88, -208, 5.5, 18], [-80, -213, 3.2, 6], [-126, -186, 3.5, 4],
] as const;

export const OBSTACLES: readonly Obstacle[] = [
  ...obstaclesOf('deck', WALLS),
  ...obstaclesOf('post', [...PILES, ...GROYNE]),
  ...obstaclesOf('timber', HULLS),
  ...obstaclesOf('rock', ROCKS),
  ...obstaclesOf('ledge', LEDGES),
];
