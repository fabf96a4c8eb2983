import { blend, brighten, colour, type Colour } from '../../../math/mesh/colour';
import { addLump } from '../../../math/mesh/solids';
import { toWorld, type Pose } from '../../../math/pose';
import { uniform } from '../../../math/random';
import { TAU } from '../../../math/scalar';
import { levelDistance, mix, vec3, type Vec3 } from '../../../math/vec3';
import { shapesOf } from '../../places/obstacles';
import { LANTERN_FLAME_HEIGHT } from './lantern';
import { addMoss } from '../groundCover';
import { CREAM, DRY_GRASS, MOSS, PALE_ROCK, ROCK, SAND } from '../palette';
import { addTuft } from '../plants/undergrowth';
import { above, occlude, outFrom, rangeOf, reseed, type Site } from '../site';

/** The slabs that frost has split the ledge into, anticlockwise, with each corner in shares of the ledge's half size. */
// prettier-ignore
const SLABS: readonly (readonly (readonly [x: number, z: number])[])[] = [
  [[0.18, -1], [-0.35, -1.04], [-0.82, -0.97], [-1.02, -0.74], [-0.96, -0.42], [-0.4, -0.3], [0.05, -0.47], [0.27, -0.78]],
  [[0.18, -1], [0.27, -0.78], [0.05, -0.47], [0.38, -0.2], [0.9, -0.33], [1.04, -0.66], [1, -0.99], [0.62, -1.05]],
  [[-0.96, -0.42], [-1.08, 0], [-0.9, 0.38], [-0.3, 0.45], [0.22, 0.2], [0.38, -0.2], [0.05, -0.47], [-0.4, -0.3]],
  [[0.38, -0.2], [0.22, 0.2], [0.5, 0.72], [0.98, 0.5], [1.08, 0.05], [0.9, -0.33]],
  [[-0.9, 0.38], [-0.85, 0.95], [-0.1, 1.1], [0.5, 0.72], [0.22, 0.2], [-0.3, 0.45]],
];
/** The layers of the rock, from the bottom: metres below the top, and metres that they stand out. */
// prettier-ignore
const STRATA = [[2.4, 0.5], [0.75, 0.02], [0.5, 0.1], [0.3, 0.08], [0.27, -0.02], [0.03, -0.006]] as const;
const STONE = blend(PALE_ROCK, SAND, 0.1);
const WARM_STONE = blend(PALE_ROCK, colour(0xd9a58f), 0.6);
/** Metres within which a ledge has all its strata, and its lichens and plants. */
const NEAR = 7;
const SEEN_WITHIN = 50;
const LICHENS = [blend(STONE, DRY_GRASS, 0.6), blend(STONE, CREAM, 0.4), blend(STONE, MOSS, 0.55)];

type Tints = readonly [Colour, Colour];

/** The ledges that are stood on, each slab of a colour between the two of `tints`, and the cairn that the player's lantern stands on. */
export function addLedges(site: Site, tints: Tints = [STONE, WARM_STONE]): void {
  site.foreground.mottle = 0.05;
  for (const [i, { centre, rotation, halfSize }] of shapesOf('ledge', site.place.obstacles).entries()) {
    if (rangeOf(site, centre) > SEEN_WITHIN) continue;
    // Every other one is mirrored, so that neighbours differ.
    const side = i % 2 === 0 ? 1 : -1;
    const top = { position: above(centre, halfSize.y), rotation };
    const isNear = rangeOf(site, centre) < NEAR;
    if (isNear) addCrackPlants(site, top, side, halfSize);
    site.foreground.inFrame(top, () => {
      for (const [number, slab] of SLABS.entries()) {
        reseed(site, { x: centre.x + number, z: centre.z });
        const corners = slab.map(([x, z]) => vec3(side * x * halfSize.x, 0, z * halfSize.z));
        addSlab(site, side > 0 ? corners : corners.toReversed(), isNear, tints);
      }
    });
  }
  addCairn(site);
}

function addSlab(site: Site, corners: Vec3[], isNear: boolean, tints: Tints): void {
  const { foreground, random } = site;
  const middle = corners.reduce((mean, corner, i) => mix(mean, mean, corner, 1 / (i + 1)), vec3());
  const outline = corners.flatMap((corner, i) => [
    corner,
    mix(vec3(), corner, corners[(i + 1) % corners.length], uniform(random, 0.3, 0.7)),
  ]);
  const ringAt = (depth: number, out: number, stray: number): Vec3[] =>
    outline.map((point) => {
      const share = 1 + (out + uniform(random, -stray, stray)) / levelDistance(point, middle);
      return above(mix(vec3(), middle, point, share), -depth);
    });
  const stone = brighten(blend(...tints, uniform(random)), uniform(random, 0.86, 1.08));
  const side = blend(ROCK, tints[0], 0.5);
  const rim = ringAt(0.004, -0.04, 0.025);
  const inner = ringAt(0, -0.36, 0.2).map((point) => above(point, uniform(random, -0.015, 0)));
  const strata = STRATA.map(([depth, out]) => ringAt(depth, out, 0.02));
  foreground.loft([...(isNear ? strata : [strata[0], strata[3]]), rim], ({ y }) =>
    y > -0.01 ? stone : occlude(side, 0.25),
  );
  foreground.loft([rim, inner], stone);
  foreground.polygon(inner, stone);
  for (const point of inner) {
    if (isNear && uniform(random) < 0.45) addLichen(site, vec3(point.x, 0, point.z));
  }
}

/** Moss and thin grass have taken hold where the slabs meet, but not under the feet. */
function addCrackPlants(site: Site, top: Pose, side: number, halfSize: Vec3): void {
  for (const [x, z] of new Map(SLABS.flat().map((corner) => [corner.join(), corner])).values()) {
    if (z < -0.7 || Math.abs(x) > 1) continue;
    const root = toWorld(vec3(), top, vec3(side * x * halfSize.x, -0.01, z * halfSize.z));
    reseed(site, root);
    const bearing = uniform(site.random, 0, TAU);
    for (let out = uniform(site.random, -0.2, 0.1); out < 0.15; out += 0.1) addMoss(site, outFrom(root, bearing, out));
    if (z > -0.25) addTuft(site, above(root, 0.04), uniform(site.random, 0.18, 0.32), 0.024, 2, DRY_GRASS);
  }
}

/** A few rosettes of one kind, each a hair higher than the last. */
function addLichen({ foreground, random }: Site, centre: Vec3): void {
  const lichen = LICHENS[Math.floor(uniform(random, 0, LICHENS.length))];
  for (let i = 1; i <= 3; i++) {
    const middle = outFrom(centre, uniform(random, 0, TAU), 0.05 * i, 0.001 * i);
    const rim = Array.from({ length: 7 }, (_, corner) =>
      outFrom(middle, (TAU * corner) / 7, uniform(random, 0.05, 0.08) / i),
    );
    foreground.polygon(rim, lichen);
  }
}

export function addCairn({ foreground, random, stand }: Site): void {
  const { x, y, z } = stand.lantern;
  const floor = stand.floor.y;
  const course = (y - LANTERN_FLAME_HEIGHT - floor) / 3;
  [0.21, 0.18, 0.16].forEach((radius, i) => {
    const centre = vec3(x, floor + (i + 0.45) * course, z);
    const stone = blend(ROCK, STONE, uniform(random, 0.4, 1));
    addLump(foreground, random, centre, vec3(radius, 0.68 * course, radius), 7, (point) =>
      occlude(stone, point.y < centre.y ? 0.3 : 0),
    );
  });
}
