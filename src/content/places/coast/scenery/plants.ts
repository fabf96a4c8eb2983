/** Marram on the dunes, thrift on the rock, and gorse and wind-bent pines on the downs. */
import { blend, withAlpha } from '../../../../math/mesh/colour';
import { addBar, addLump, ring } from '../../../../math/mesh/solids';
import { uniform } from '../../../../math/random';
import { smoothstep, TAU } from '../../../../math/scalar';
import { vec3, type Vec3 } from '../../../../math/vec3';
import { patches } from '../../../scenery/noise';
import { BARK, PINE, PINE_TIP } from '../../../scenery/palette';
import { addBlade } from '../../../scenery/plants/blade';
import { scatter } from '../../../scenery/scatter';
import { above, isFloored, occlude, onGround, outFrom, rangeOf, reseed, type Site } from '../../../scenery/site';
import { nearSpot } from '../../spot';
import { distanceFromRock, upTheBeach } from '../bed';
import { BEACH, HEADLAND } from '../spots';
import { isBuiltOn, marramShare } from './landUse';
import { DRY_MARRAM, GORSE, GORSE_LEAF, HEATHER, MARRAM, THRIFT, TURF } from './palette';

/** The way that the sea wind has combed things, from +Z toward +X. */
const LEEWARD = 0.6;

export function addPlants(site: Site): void {
  addMarram(site);
  addThrift(site);
  addScrub(site);
}

function addMarram(site: Site): void {
  const { random, place } = site;
  scatter(site, { from: 2, to: 70, spacing: 0.3, spacingPerMetre: 0.021 }, (x, z, range) => {
    const inland = upTheBeach(x, z);
    if (inland < 5 || inland > 36 || uniform(random) > 0.85 * marramShare(x, z) + 0.012 || isBuiltOn(x, z)) return;
    addTussock(site, onGround(place, x, z), uniform(random, 0.55, 0.95), range);
  });
  // A few have seeded between the stands.
  for (const stand of BEACH.stands) {
    for (const [right, ahead, height] of [
      [2.5, -0.55, 0.7],
      [2.85, -0.3, 0.5],
      [-2.7, -0.1, 0.6],
    ]) {
      const root = nearSpot(stand, right, -0.03, ahead);
      reseed(site, root);
      if (rangeOf(site, root) < 40) addTussock(site, root, height, rangeOf(site, root));
    }
  }
}

function addTussock({ blades, random }: Site, root: Vec3, height: number, range: number): void {
  const count = range < 5 ? 30 : range < 14 ? 11 : 5;
  for (let i = 0; i < count; i++) {
    const bearing = LEEWARD + uniform(random, -1, 1) * uniform(random, 1, Math.PI);
    addBlade(blades, {
      root: outFrom(root, bearing, uniform(random, 0, 0.1 + 0.005 * range), -0.04),
      height: height * uniform(random, 0.6, 1.2),
      width: 0.008 + 0.0036 * range,
      bearing,
      arch: height * uniform(random, 0.15, 0.7),
      across: uniform(random, 0, TAU),
      segments: range < 5 ? 3 : range < 14 ? 2 : 1,
      rootColour: occlude(blend(MARRAM, TURF, 0.5), 0.1),
      tipColour: blend(MARRAM, DRY_MARRAM, uniform(random, 0.3, 1)),
      sway: 0.35 * height,
    });
  }
}

function addThrift(site: Site): void {
  const { random, place } = site;
  scatter(site, { from: 3, to: 24, spacing: 0.45, spacingPerMetre: 0.048 }, (x, z, range) => {
    if (distanceFromRock(x, z) > -4.5 || isFloored(site, x, z)) return;
    const root = onGround(place, x, z);
    if (uniform(random) < 0.5 * smoothstep(-0.1, 0.5, patches(x, z, 2)))
      addCushion(site, root, 0.16 + 0.012 * range, range);
    else if (uniform(random) < 0.45) addTussock(site, root, uniform(random, 0.22, 0.42), Math.max(range, 8));
  });
  for (const stand of HEADLAND.stands) {
    for (const [right, ahead, radius] of [
      [1.5, 0.05, 0.13],
      [1.42, -0.3, 0.09],
      [-1.45, 0.45, 0.12],
      [-1.5, -0.6, 0.1],
    ]) {
      const root = nearSpot(stand, right, -0.02, ahead);
      reseed(site, root);
      if (rangeOf(site, root) < 14) addCushion(site, root, radius, rangeOf(site, root));
    }
  }
}

/** A green dome, stuck with pink heads on thin stalks. */
function addCushion({ ground, blades, random }: Site, root: Vec3, radius: number, range: number): void {
  addLump(ground, random, root, vec3(radius, 0.55 * radius, radius), range < 6 ? 7 : 5, blend(TURF, GORSE_LEAF, 0.3));
  for (let flower = 0; flower < (range < 6 ? 11 : 4); flower++) {
    const bearing = uniform(random, 0, TAU);
    const out = radius * Math.sqrt(uniform(random));
    const head = outFrom(root, bearing, 1.2 * out, 0.45 * radius + uniform(random, 0.05, 0.13));
    const size = 0.014 + 0.003 * range;
    const petals = withAlpha(THRIFT, 0.025);
    const rim = ring(head, size, range < 6 ? 5 : 3, bearing);
    blades.cone(rim, above(head, 0.8 * size), petals);
    if (range > 6) continue;
    blades.cone(rim, above(head, -0.5 * size), petals);
    const [left, right] = [0.003, -0.003].map((aside) =>
      outFrom(outFrom(root, bearing, 0.6 * out), bearing + TAU / 4, aside),
    );
    blades.triangle(left, right, head, (point) => withAlpha(MARRAM, point === head ? petals.a : 0));
  }
}

function addScrub(site: Site): void {
  const { random, place, ground } = site;
  ground.mottle = 0.05;
  scatter(site, { from: 11, to: 240, spacing: 2.6, spacingPerMetre: 0.038 }, (x, z, range) => {
    const shelter = Math.max(upTheBeach(x, z) - 32, -distanceFromRock(x, z) - 10);
    if (shelter < 0 || shelter > 110 || isBuiltOn(x, z)) return;
    const foot = onGround(place, x, z);
    const luck = uniform(random);
    if (range > 35 && luck < 0.55 * smoothstep(0.1, 0.5, patches(x, z, 24)) * smoothstep(6, 18, shelter))
      return addPine(site, foot, uniform(random, 6, 10), range);
    if (luck < 0.8 || range > 170) return;
    const size = uniform(random, 0.6, 1.1) * (1 + 0.008 * range);
    const bloom = patches(x, z, 11) > 0.2 ? HEATHER : GORSE;
    addLump(
      ground,
      random,
      above(foot, 0.2 * size),
      vec3(1.4 * size, 0.8 * size, 1.3 * size),
      range < 45 ? 7 : 5,
      (_, normal) => blend(GORSE_LEAF, bloom, smoothstep(0.3, 0.9, normal.y)),
    );
  });
}

/** It leans from the sea, and its crown is in flat plates. */
function addPine({ ground, random }: Site, foot: Vec3, height: number, range: number): void {
  const top = outFrom(foot, LEEWARD, 0.25 * height, 0.85 * height);
  addBar(ground, [above(foot, -1), top], [0.045 * height, 0.02 * height], 3, BARK);
  for (let plate = 0; plate < (range < 130 ? 3 : 2); plate++) {
    const centre = outFrom(top, uniform(random, 0, TAU), 0.14 * height * plate, -0.17 * height * plate);
    const radius = height * uniform(random, 0.28, 0.38);
    addLump(ground, random, centre, vec3(radius, 0.42 * radius, radius), 5, (_, normal) =>
      blend(PINE, PINE_TIP, smoothstep(0, 1, normal.y)),
    );
  }
}
