/** A skate's body: a hump down the middle, which thins out to two wings that ripple. */
import { stationsOf, type Body } from '../../../content/species/look';
import { square } from '../../../math/scalar';
import { cross, normalize, scale, subtract, vec3, type Vec3 } from '../../../math/vec3';
import { sectionAt } from '../anatomy';
import { texturePlace, type Patch } from '../atlasLayout';
import { corner, stitch, type Corner } from './corner';

/** The levels at which it is jointed, from one wing's edge to the other's. */
const LEVELS = [-1, -0.72, -0.44, -0.2, 0, 0.2, 0.44, 0.72, 1];
/** At this level it is half as thick as down the middle. */
const SHOULDER = 0.42;
/** Its back stands out by this many of its half-widths, and its belly by that many. */
const BULGE = { back: 1.15, belly: 0.85 };
/** A point that is y from the spine rises and falls by this many times y². */
const RIPPLE = 0.008;

/** Its back, which is its left side, or with a `side` of −1 its belly. There is a ring at each station. */
export function loftDisc(body: Body, patch: Patch, side: 1 | -1): Corner[] {
  const rings = stationsOf(body).map((station) =>
    LEVELS.map((level) => {
      const position = discPoint(body, station * body.end, level, side);
      const normal = discNormal(body, position.x, level, side);
      return { ...corner('wing', position, normal, texturePlace(patch, position)), scull: RIPPLE * square(position.y) };
    }),
  );
  return stitch(rings);
}

function discPoint(body: Body, x: number, level: number, side: number): Vec3 {
  const { middle, halfHeight, halfWidth } = sectionAt(body, x);
  const thickness = (1 - square(square(level))) / (1 + square(level / SHOULDER));
  return vec3(x, middle + level * halfHeight, side * halfWidth * thickness * (side > 0 ? BULGE.back : BULGE.belly));
}

function discNormal(body: Body, x: number, level: number, side: number): Vec3 {
  if (x === 0) return vec3(0, 0, side);
  const step = 0.01;
  const aft = subtract(vec3(), discPoint(body, x, level, side), discPoint(body, x - step, level, side));
  const across = subtract(vec3(), discPoint(body, x, level + step, side), discPoint(body, x, level - step, side));
  return normalize(aft, scale(aft, cross(aft, aft, across), side));
}
