/** Granite, as the sea leaves it: jointed blocks, banded by how often they are wet. */
import { blend, brighten, type Colour } from '../../../../math/mesh/colour';
import { addBar } from '../../../../math/mesh/solids';
import { anyOf, uniform } from '../../../../math/random';
import { smoothstep, TAU } from '../../../../math/scalar';
import { addScaled, mix, vec3, type Vec3 } from '../../../../math/vec3';
import { patches } from '../../../scenery/noise';
import { scatter } from '../../../scenery/scatter';
import { above, isFloored, occlude, outFrom, rangeOf, reseed, type Site } from '../../../scenery/site';
import { nearSpot, offsetFrom } from '../../spot';
import { distanceFromRock } from '../bed';
import { ROCKS, STACKS } from '../obstacles';
import { HEADLAND } from '../spots';
import { isBuiltOn } from './landUse';
import {
  GRANITE,
  KELP,
  LICHEN,
  PALE_GRANITE,
  RED_GRANITE,
  SUNNY_TURF,
  TIDE_LINE,
  TURF,
  WHITEWASH,
  WRACK,
} from './palette';

/** A block or a tower of them. Lengths are in metres, and `foot` is the middle of its underside. */
interface Crag {
  foot: Vec3;
  top: number;
  radius: number;
  /** Its girth at the top, as a share of that at the foot. */
  taper?: number;
  cap?: Colour;
}

/** Metres above the water: the top of the weed, and of the dark band that spray keeps wet. */
const WEED_LINE = 0.35;
const SPRAY_LINE = 0.9;
/** The joints of the whole headland run one way, in radians. */
const GRAIN = 0.5;

/** It joins two of the stacks. */
const ARCH = [vec3(-109, 12, -197), vec3(-102, 16.5, -200), vec3(-95, 16, -204), vec3(-88, 11.5, -208)];

export function addGranite(site: Site): void {
  site.ground.mottle = 0.045;
  for (const { centre, radius } of ROCKS) {
    const bed = site.place.groundHeight(centre.x, centre.z);
    const top = centre.y + radius;
    if (top > 0 || rangeOf(site, centre) < 30)
      addCrag(site, {
        foot: vec3(centre.x, Math.max(bed, top - 4 * radius) - 0.5, centre.z),
        top,
        radius: 1.3 * radius,
        taper: 0.7,
      });
  }
  for (const [x, z, radius, top] of STACKS)
    addCrag(site, { foot: vec3(x, -3, z), top, radius: 1.4 * radius, taper: 0.42, cap: top > 10 ? TURF : WHITEWASH });
  addBar(site.ground, ARCH, [4.6, 3.3, 2.8, 3.6], 5, (_, normal) =>
    normal.y > 0.5 ? TURF : normal.y < -0.5 ? RED_GRANITE : GRANITE,
  );
  addShoreCrags(site);
  addLedgeFootings(site);
}

/** They crowd the water's edge, and come through the turf wherever it is steep. */
function addShoreCrags(site: Site): void {
  const { random, place } = site;
  scatter(site, { from: 2.4, to: 290, spacing: 1.4, spacingPerMetre: 0.034 }, (x, z, range) => {
    const inland = -distanceFromRock(x, z);
    if (inland < -1.5 - 0.01 * range || inland > 26) return;
    const ground = place.groundHeight(x, z);
    const slope = Math.hypot(place.groundHeight(x + 1, z) - ground, place.groundHeight(x, z + 1) - ground);
    const share = smoothstep(7 + 0.02 * range, 3, inland) + 0.7 * smoothstep(0.5, 1, slope) + 0.02;
    if (uniform(random) > share || isBuiltOn(x, z)) return;
    const radius = (0.92 + 0.024 * range) * uniform(random, 0.75, 1.35);
    const wanted = Math.max(ground, -0.2) + radius * (0.2 + 0.85 * uniform(random) ** 2);
    const top = Math.min(wanted, headroomAt(x, z, radius));
    if (top < ground + 0.08 || (top > HEADLAND.floor.y - 0.1 && isFloored(site, x, z))) return;
    const cap = top > 5 && uniform(random) < 0.6 ? blend(TURF, SUNNY_TURF, uniform(random)) : undefined;
    addCrag(site, { foot: vec3(x, ground - 0.9 * radius, z), top, radius, cap });
  });
}

/** How high a block may stand here: none is in the way of a stand's net, its floor or its back swing. */
function headroomAt(x: number, z: number, radius: number): number {
  let highest = Infinity;
  for (const stand of HEADLAND.stands) {
    const { right, ahead } = offsetFrom(stand, { x, z });
    const aside = Math.abs(right) - radius;
    if (aside > 3 || ahead < -9 - radius) continue;
    if (ahead + radius > 1.1 && aside < 1.6) return -Infinity;
    highest = Math.min(highest, stand.floor.y + (aside < 1.5 && ahead > -4.4 - radius ? -0.14 : 0.35));
  }
  return highest;
}

/** What each ledge rests on, down to the bed. */
function addLedgeFootings(site: Site): void {
  for (const stand of HEADLAND.stands) {
    if (rangeOf(site, stand.floor) > 60) continue;
    for (const right of [-1.25, 0, 1.25])
      addCrag(site, {
        foot: nearSpot(stand, right, -5.5, -0.2),
        top: stand.floor.y - 0.4 - 0.2 * right,
        radius: 1.5,
        taper: 0.8,
      });
  }
}

export function addCrag(site: Site, { foot, top, radius, taper = 0.86, cap }: Crag): void {
  const { ground, random } = site;
  reseed(site, foot);
  const size = radius / Math.max(1, rangeOf(site, foot));
  const isTower = top - foot.y > 2.2 * radius && top > 5;
  const sides = size > 0.1 || isTower ? 6 : size > 0.03 ? 5 : 4;
  const turn = GRAIN + uniform(random, -0.3, 0.3);
  const plan = Array.from({ length: sides }, (_, i) =>
    outFrom(foot, turn + (TAU * (i + uniform(random, -0.28, 0.28))) / sides, radius * uniform(random, 0.85, 1.15)),
  );
  const bevel = Math.min(0.24 * radius, 0.3 * (top - foot.y));
  const shoulder = top - bevel;
  const dip = { x: uniform(random, -0.1, 0.1), z: uniform(random, -0.1, 0.1) };
  const rough = isTower ? 0.17 : 0.05;
  const lean = vec3(dip.z, 0, dip.x);
  const ringAt = (y: number, girth: number): Vec3[] =>
    plan.map((corner) => {
      const share = (y - foot.y) / (top - foot.y);
      const point = mix(
        vec3(),
        foot,
        corner,
        girth * (1 - (1 - taper) * share) * uniform(random, 1 - rough, 1 + rough),
      );
      // A tower leans, and its beds dip.
      if (isTower) addScaled(point, point, lean, (y - foot.y) * share).y += 0.22 * share * (point.x - foot.x);
      return above(
        point,
        y - foot.y + share * (dip.x * (point.x - foot.x) + dip.z * (point.z - foot.z) - 0.1 * radius),
      );
    });

  const stone = blend(GRANITE, anyOf(random, [PALE_GRANITE, RED_GRANITE]), uniform(random, 0, 0.8));
  const levels = [WEED_LINE, SPRAY_LINE].map((y) => y + 0.08 * radius).filter((y) => y > foot.y && y < shoulder - 0.1);
  for (
    let y = Math.max(SPRAY_LINE, foot.y) + radius * uniform(random, 0.6, 1);
    y < shoulder - 0.5 * radius;
    y += radius * uniform(random, 0.5, 0.9)
  )
    levels.push(y);
  let [lower, from] = [ringAt(foot.y, 1), foot.y];
  for (const to of [...levels, shoulder]) {
    const upper = ringAt(to, uniform(random, 0.9, 1.06));
    const bed = to > SPRAY_LINE + radius ? blend(stone, anyOf(random, [PALE_GRANITE, RED_GRANITE]), 0.45) : stone;
    const band = banded(bed, to - 0.08 * radius - 0.01);
    const base = lower;
    ground.loft([lower, upper], (point) =>
      base.includes(point) ? occlude(band, from === foot.y ? 0.35 : 0.12) : band,
    );
    [lower, from] = [upper, to];
    if (!isTower || to < SPRAY_LINE + radius || to === shoulder || uniform(random) < 0.45) continue;
    // Each bed stands back from the last, and birds have whitened the shelf.
    lower = ringAt(to + 0.06 * radius, uniform(random, 0.76, 0.9));
    ground.loft([upper, lower], blend(PALE_GRANITE, WHITEWASH, uniform(random)));
  }
  const crown = ringAt(top, 0.74);
  const face = banded(brighten(blend(stone, PALE_GRANITE, 0.4), 1.03), top - 0.2);
  const isLichened = top > 1.9 && patches(foot.x, foot.z, 4) > 0.25;
  ground.loft([lower, crown], cap ? blend(face, cap, 0.6) : face);
  ground.polygon(crown, cap ?? (isLichened ? blend(face, LICHEN, uniform(random, 0.1, 0.55)) : face));
}

/** The colour of stone at this height: under kelp, under wrack, dark with spray, or dry. */
export function banded(stone: Colour, y: number): Colour {
  if (y < -0.8) return blend(stone, KELP, 0.6);
  if (y < WEED_LINE) return blend(stone, WRACK, 0.85);
  return y < SPRAY_LINE ? blend(stone, TIDE_LINE, 0.55) : stone;
}
