import { blend, type Colour } from '../../../math/mesh/colour';
import type { Paint } from '../../../math/mesh/meshBuilder';
import { addLump } from '../../../math/mesh/solids';
import { uniform } from '../../../math/random';
import { smoothstep } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import { distanceInland, groundHeight } from '../../../sim/lake/bed';
import { ROCKS } from '../../../sim/lake/obstacles';
import { patches } from '../noise';
import { CREAM, EARTH, MOSS, PALE_ROCK, ROCK, SAND } from '../palette';
import { scatter } from '../scatter';
import { above, occlude, rangeOf, type Site } from '../site';
import { stoniness, trodden } from './landUse';

const PEBBLE_COLOURS = [ROCK, PALE_ROCK, PALE_ROCK, EARTH, blend(SAND, CREAM, 0.6)];

/** The boulders that line can catch on, the stones along the shore, and the pebbles underfoot. */
export function addRocks(site: Site): void {
  site.ground.mottle = 0.05;
  for (const { centre, radius } of ROCKS) addBoulder(site, centre, radius);
  addShoreStones(site);
  addPebbles(site);
}

/** Dark toward its foot, pale on top, and mossy where it is high and dry. */
export function rockPaint(foot: number, height: number): Paint {
  return (point, normal): Colour => {
    const stone = blend(ROCK, PALE_ROCK, smoothstep(0, 1, normal.y));
    const mossy =
      smoothstep(0.7, 0.85, normal.y) *
      smoothstep(0.6, 1, point.y) *
      smoothstep(-0.2, 0.2, patches(point.x, point.z, 1.3));
    return occlude(blend(stone, MOSS, 0.85 * mossy), 0.45 * smoothstep(0.55 * height, 0, point.y - foot));
  };
}

/** One that stands in deep water rests on a pile of others. */
function addBoulder(site: Site, centre: Vec3, radius: number): void {
  const sides = rangeOf(site, centre) < 30 ? 9 : 6;
  addLump(
    site.ground,
    site.random,
    centre,
    vec3(radius, radius, radius),
    sides,
    rockPaint(centre.y - radius, 2 * radius),
  );
  const hollow = centre.y - groundHeight(centre.x, centre.z);
  if (hollow < 0.8 * radius) return;
  const pile = vec3(1.15 * radius, 0.9 * hollow, 1.15 * radius);
  addLump(site.ground, site.random, above(centre, -hollow), pile, 6, rockPaint(centre.y - hollow, hollow));
}

function addShoreStones(site: Site): void {
  const { random } = site;
  scatter(site, { from: 3, to: 130, spacing: 0.8, spacingPerMetre: 0.022 }, (x, z, range) => {
    const inland = distanceInland(x, z);
    const stony = stoniness(x, z);
    const share = smoothstep(0, 0.7, patches(x, z, 6)) * smoothstep(2.5, 0.5, inland) * 0.8 + 0.35 * stony + 0.004;
    if (inland < -0.4 || uniform(random) > share || trodden(x, z) > 0) return;
    const size = (0.22 + 0.008 * range + 0.25 * stony) * (0.6 + 1.8 * uniform(random) ** 3);
    const y = groundHeight(x, z);
    const radii = vec3(size * uniform(random, 1, 1.5), 0.85 * size, size * uniform(random, 1, 1.5));
    addLump(site.ground, random, vec3(x, y + 0.15 * size, z), radii, range < 25 ? 6 : 5, rockPaint(y, size));
  });
}

function addPebbles(site: Site): void {
  const { random } = site;
  scatter(site, { from: 0.5, to: 12, spacing: 0.2, spacingPerMetre: 0.035 }, (x, z, range) => {
    const y = groundHeight(x, z);
    if (y < -1.9 || y > 0.3 || uniform(random) > 0.03 + 0.6 * smoothstep(0.1, -0.7, patches(x, z, 2.3))) return;
    const size = (0.04 + 0.005 * range) * (1 + 2.2 * uniform(random) ** 4);
    const stone = PEBBLE_COLOURS[Math.floor(uniform(random, 0, PEBBLE_COLOURS.length))];
    const radii = vec3(size * uniform(random, 1, 1.5), 0.7 * size, size * uniform(random, 1, 1.5));
    const rim = [0, 1, 2, 3, 4].map((i) => {
      const angle = 1.257 * (i + uniform(random, -0.2, 0.2)) + x;
      return vec3(radii.x * Math.sin(angle), 0, radii.z * Math.cos(angle));
    });
    const rings = [
      rim.map((point) => vec3(x + point.x, y - 0.02, z + point.z)),
      rim.map((point) => vec3(x + 0.62 * point.x, y + radii.y, z + 0.62 * point.z)),
    ];
    site.ground.loft(rings, (point) => occlude(stone, point.y < y ? 0.4 : 0));
    site.ground.polygon(rings[1], stone);
  });
}
