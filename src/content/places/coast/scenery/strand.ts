/** The beach underfoot: rippled sand, and what the tide has left on it. */
import { blend, brighten, colour, withAlpha, type Colour } from '../../../../math/mesh/colour';
import { addBar, addLump, ring } from '../../../../math/mesh/solids';
import { fromAxisAngle, fromYawPitch, multiply, quat } from '../../../../math/quat';
import { anyOf, uniform } from '../../../../math/random';
import { clamp, smoothstep, TAU } from '../../../../math/scalar';
import { vec3, type Vec3 } from '../../../../math/vec3';
import { addDinghy } from '../../../scenery/built/craft';
import { patches } from '../../../scenery/noise';
import { CREAM, DRIFTWOOD } from '../../../scenery/palette';
import { scatter } from '../../../scenery/scatter';
import { above, occlude, onGround, outFrom, rangeOf, reseed, type Site } from '../../../scenery/site';
import { upTheBeach } from '../bed';
import { BEACH } from '../spots';
import { addCrag } from './granite';
import { duneColour } from './landUse';
import { BLUE_STONE, GRANITE, KELP, PAINTS, RED_GRANITE, SEA_LETTUCE, WRACK } from './palette';

/** Metres: from one ripple's crest to the next, their height, and how far round the stand they are built. */
const RIPPLES = { gap: 0.2, height: 0.022, reach: 5.5 };
/** The terrain is sunk by this much, in metres, under the rippled sand. */
const UNDERLAY = 0.07;
const PEBBLES = [GRANITE, RED_GRANITE, BLUE_STONE, CREAM, colour(0x7f93ad)];
const SHELLS = [CREAM, CREAM, colour(0xf7b8a8), colour(0xf5c88a), colour(0x4a5490)];

/** x, z, and the bearing of each one's length. */
// prettier-ignore
const LOGS = [[3.3, 3.1, 2], [-8.3, 4.4, 2], [13.7, 5.4, 1.4], [-19, 6.4, 1.7], [-3, 10.5, 1.3], [8, 12, 2]] as const;
// prettier-ignore
const BOULDERS = [[-27.5, 0.5, 1.5], [-29.6, -1.6, 1.1], [-26.2, 2.3, 0.7], [-31, 2, 1.9], [-3.3, 2.7, 0.34], [-3.8, 3, 0.2], [8.4, 2.4, 0.4], [-13.8, 2.2, 0.45]] as const;

/** How far the terrain is to be sunk at a point, for the sand that is laid over it. */
export function underlayAt({ x, z }: Pick<Vec3, 'x' | 'z'>, feet: Vec3): number {
  return (
    UNDERLAY *
    smoothstep(RIPPLES.reach, RIPPLES.reach - 1.2, Math.hypot(x - feet.x, z - feet.z)) *
    smoothstep(2.2, 3, z)
  );
}

export function addStrand(site: Site): void {
  const { ground, place } = site;
  ground.mottle = 0.03;
  for (const [x, z, radius] of BOULDERS) {
    const sand = onGround(place, x, z);
    addCrag(site, { foot: above(sand, -0.5 * radius), top: Math.max(sand.y, 0) + 0.8 * radius, radius, taper: 0.75 });
  }
  for (const [i, [x, z, yaw]] of [
    [-8.2, 10.5, 0.5],
    [21, 9, -0.4],
    [-36, 7, 0.2],
  ].entries()) {
    const rotation = fromYawPitch(quat(), yaw, 0);
    multiply(rotation, rotation, fromAxisAngle(quat(), vec3(0, 0, 1), 0.3));
    ground.inFrame({ position: above(onGround(place, x, z), 0.17), rotation }, () =>
      addDinghy(ground, 4, PAINTS[(i + 2) % 4]),
    );
  }
  if (!BEACH.stands.includes(site.stand)) return;
  addRipples(site);
  for (const [x, z, lie] of LOGS) addLog(site, onGround(place, x, z), lie);
  addFlotsam(site);
}

/** Wavy ridges that the wind has raised. They are part of the foreground, so that shadows fall across them. */
function addRipples({ foreground, place, stand: { floor } }: Site): void {
  const { gap, height, reach } = RIPPLES;
  const step = 0.42;
  const pointAt = (column: number, row: number): Vec3 => {
    const x = column * step;
    const straight = (row * gap) / 2;
    const point = onGround(place, x, straight + 0.3 * patches(x, straight, 1.3) + 0.05 * patches(x, straight, 0.3));
    const strength = smoothstep(3, 3.8, point.z) * smoothstep(-0.6, 0.2, patches(x, straight, 1));
    return above(point, (row % 2 ? 0 : -height * strength) - UNDERLAY + underlayAt(point, floor));
  };
  const paint = ({ x, y, z }: Vec3): Colour =>
    occlude(duneColour(x, z), 5 * clamp(place.groundHeight(x, z) - y, 0, height));
  foreground.mottle = 0.004;
  for (let row = Math.ceil((2 * 2.1) / gap); (row * gap) / 2 < floor.z + reach; row++) {
    const half = Math.sqrt(Math.max(0, reach ** 2 - ((row * gap) / 2 - floor.z) ** 2));
    for (let column = Math.floor((floor.x - half) / step); column * step < floor.x + half; column++)
      foreground.polygon(
        [pointAt(column, row), pointAt(column, row + 1), pointAt(column + 1, row + 1), pointAt(column + 1, row)],
        paint,
      );
  }
}

/** Bleached, with the stump of a branch. */
function addLog(site: Site, middle: Vec3, lie: number): void {
  reseed(site, middle);
  const wood = withAlpha(blend(DRIFTWOOD, BLUE_STONE, 0.3), 0.4);
  const path = [-1, -0.4, 0.3, 1].map((along) =>
    outFrom(outFrom(middle, lie, along), lie + TAU / 4, uniform(site.random, -0.1, 0.1), 0.07),
  );
  site.foreground.mottle = 0.04;
  addBar(site.foreground, path, [0.15, 0.12, 0.1, 0.06], 6, (_, normal) => occlude(wood, normal.y < -0.2 ? 0.35 : 0));
  addBar(
    site.foreground,
    [path[1], outFrom(path[1], lie + 0.7, 0.3, 0.22), outFrom(path[1], lie + 0.4, 0.6, 0.3)],
    [0.06, 0.04, 0.02],
    5,
    wood,
  );
}

/** Weed lies in a wandering line where the highest waves turn back. Shells and pebbles lie anywhere. */
function addFlotsam(site: Site): void {
  const { random, place } = site;
  scatter(site, { from: 0.9, to: 26, spacing: 0.13, spacingPerMetre: 0.022 }, (x, z, range) => {
    const inland = upTheBeach(x, z);
    if (inland < 0.6 || inland > 14) return;
    const foot = onGround(place, x, z);
    const size = 1 + 0.07 * range;
    const onLine = smoothstep(0.3, 0.05, Math.abs(inland - 3.2 - 0.5 * patches(x, 0, 1.6)));
    const luck = uniform(random);
    if (luck < 0.55 * onLine * smoothstep(-0.6, 0.2, patches(x, 0, 0.7))) addWeed(site, foot, size);
    else if (luck > 0.9965 && inland < 6) addStarfish(site, foot, size);
    else if (luck > 0.975 - 0.2 * onLine && range < 12) addShell(site, foot, size);
    else if (luck > 0.965 - 0.4 * smoothstep(0.35, 0.8, patches(x, z, 1.5)) && inland < 3.4)
      addPebble(site, foot, size);
  });
}

/** A few straps, which curl as they dry. */
function addWeed({ blades, random }: Site, foot: Vec3, size: number): void {
  const weed = anyOf(random, [WRACK, WRACK, KELP, KELP, SEA_LETTUCE]);
  for (let strap = 0; strap < 3; strap++) {
    const bearing = anyOf(random, [1, -1]) * (TAU / 4) + uniform(random, -0.8, 0.8);
    const waist = outFrom(foot, bearing, 0.07 * size, 0.035);
    const tip = outFrom(waist, bearing + uniform(random, -0.9, 0.9), size * uniform(random, 0.07, 0.16), -0.02);
    const [left, right] = [-1, 1].map((side) => outFrom(waist, bearing + TAU / 4, 0.018 * size * side));
    blades.polygon([above(foot, 0.01), left, tip, right], brighten(weed, uniform(random, 0.8, 1.15)));
  }
}

function addStarfish({ foreground, random }: Site, foot: Vec3, size: number): void {
  const turn = uniform(random, 0, TAU);
  const outline = Array.from({ length: 10 }, (_, i) =>
    outFrom(foot, turn + (TAU * i) / 10, size * (i % 2 ? 0.028 : 0.085), 0.012),
  );
  foreground.cone(outline, above(foot, 0.035), colour(0xf2703c));
}

/** A ribbed fan. */
function addShell({ foreground, random }: Site, foot: Vec3, size: number): void {
  const [turn, shell] = [uniform(random, 0, TAU), anyOf(random, SHELLS)];
  const reach = size * uniform(random, 0.035, 0.06);
  const rim = [-2, -1, 0, 1, 2].map((rib) => outFrom(foot, turn + 0.42 * rib, reach * (1 - 0.06 * rib * rib), 0.003));
  foreground.cone([above(foot, 0.003), ...rim], outFrom(foot, turn, 0.4 * reach, 0.4 * reach), shell);
}

function addPebble(site: Site, foot: Vec3, size: number): void {
  const { ground, random } = site;
  const radius = size * (0.025 + 0.06 * uniform(random) ** 3);
  const stone = anyOf(random, PEBBLES);
  if (rangeOf(site, foot) > 5)
    return ground.cone(ring(foot, 1.3 * radius, 4, uniform(random, 0, TAU)), above(foot, 0.8 * radius), stone);
  addLump(ground, random, above(foot, 0.2 * radius), vec3(1.4 * radius, 0.7 * radius, radius), 5, stone);
}
