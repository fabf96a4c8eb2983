import { toWorld } from '../../math/pose';
import { levelDistance, vec3, type Vec3 } from '../../math/vec3';
import { LANTERNS, PENNANT_POLE_RADIUS, PENNANTS, TACKLE_BOX_SIZE, TACKLE_BOXES } from '../../sim/lake/furniture';
import { JETTIES } from '../../sim/lake/obstacles';
import { SPOTS, type SpotName } from '../../sim/lake/spots';

const NEAREST_POSTS = 4;
export const PILLAR_COUNT = NEAREST_POSTS + 4;

/** The things at a spot that throw shadows on its floor, as upright cylinders: x, top, z and radius of each. */
export function pillarsAt(name: SpotName): number[] {
  const { floor } = SPOTS[name];
  const pillar = ({ x, y, z }: Vec3, radius: number): number[] => [x, y, z, radius];
  const posts = JETTIES.flatMap((jetty) => jetty.posts)
    .toSorted((one, other) => levelDistance(one.b, floor) - levelDistance(other.b, floor))
    .slice(0, NEAREST_POSTS);
  const { x: width, y: height, z: depth } = TACKLE_BOX_SIZE;
  const boxEnds = [-1, 1].map((side) =>
    toWorld(vec3(), TACKLE_BOXES[name], vec3((side * (width - depth)) / 2, 0.8 * height, 0)),
  );
  return [
    ...posts.flatMap((post) => pillar(post.b, post.radius)),
    ...boxEnds.flatMap((end) => pillar(end, 0.55 * depth)),
    ...pillar(LANTERNS[name], 0.06),
    ...pillar(PENNANTS[name], PENNANT_POLE_RADIUS),
  ];
}
