import { blend, colour, withAlpha } from '../../../math/mesh/colour';
import { ring } from '../../../math/mesh/solids';
import { uniform } from '../../../math/random';
import { clamp, GOLDEN_ANGLE, lerp, smoothstep, TAU } from '../../../math/scalar';
import { vec3, type Vec3 } from '../../../math/vec3';
import type { Cover } from '../../places/cover';
import { patches } from '../noise';
import { DRY_GRASS, GRASS, WEED } from '../palette';
import { scatter } from '../scatter';
import { above, isFloored, occlude, outFrom, rangeOf, reseed, type Site } from '../site';
import { addBlade, spineAt, type Blade } from './blade';

const CATTAIL = colour(0x6e4430);
const ROOT_COLOUR = occlude(WEED, 0.3);
/** Metres within which a reed has arching leaves, a head, and a stem under the water. */
const NEAR = 14;

/** The reed beds that fish shelter in, and a fringe along the shallower shores. */
export function addReeds(site: Site): void {
  site.blades.mottle = 0.03;
  for (const cover of site.place.cover) if (cover.kind === 'reeds') addReedBed(site, cover);
  scatter(site, { from: 9, to: 70, spacing: 0.35, spacingPerMetre: 0.018 }, (x, z) => {
    const inland = site.place.distanceInland(x, z);
    if (inland > 0.3 || inland < -2.2) return;
    const lush = smoothstep(0, 0.5, -patches(x, z, 6)) * (1 - site.landUse.stoniness(x, z));
    if (uniform(site.random) < lush && site.place.groundHeight(x, z) > -0.7)
      addReed(site, vec3(x, 0, z), 0.7 + 0.7 * lush);
  });
}

/** Clumps, which are tallest in the middle of the bed. */
export function addReedBed(site: Site, cover: Cover): void {
  const { random } = site;
  reseed(site, cover);
  const clumpsPerSquareMetre = clamp(9 / rangeOf(site, cover), 0.08, 0.9);
  const clumps = Math.ceil(Math.PI * cover.radius ** 2 * clumpsPerSquareMetre);
  for (let i = 0; i < clumps; i++) {
    // As the seeds of a sunflower lie: evenly, and in no rows.
    const out = ((i + uniform(random)) / clumps) ** 0.6;
    const clump = outFrom(
      vec3(cover.x, 0, cover.z),
      GOLDEN_ANGLE * i + uniform(random, -0.4, 0.4),
      out * (cover.radius - 0.3),
    );
    for (let reed = 0; reed < 3; reed++) {
      addReed(site, outFrom(clump, uniform(random, 0, TAU), uniform(random, 0, 0.3)), lerp(1.85, 1.1, out * out));
    }
  }
}

function addReed(site: Site, root: Vec3, tallest: number): void {
  const { blades, random, stand } = site;
  if (isFloored(site, root.x, root.z)) return;
  const range = rangeOf(site, root);
  const isNear = range < NEAR;
  const faceOn = Math.atan2(root.x - stand.floor.x, root.z - stand.floor.z) + TAU / 4;
  const leaf = (height: number, arch: number): Blade => ({
    root,
    height,
    // Never much under two pixels wide, or it would shimmer.
    width: 0.028 + 0.0028 * range,
    bearing: uniform(random, 0, TAU),
    arch,
    across: faceOn + uniform(random, -0.7, 0.7),
    segments: isNear ? (range < 7 ? 4 : 3) : 1,
    rootColour: ROOT_COLOUR,
    tipColour: blend(GRASS, DRY_GRASS, uniform(random)),
    sway: 0.3 * height,
  });
  for (let i = 0; i < 3; i++)
    addBlade(blades, leaf(tallest * uniform(random, 0.55, 1.05), tallest * uniform(random, 0.05, 0.4)));
  if (!isNear) return;

  const depth = -site.place.groundHeight(root.x, root.z);
  addBlade(blades, { ...leaf(-depth, 0), segments: 1, tipColour: ROOT_COLOUR, sway: 0 });
  if (uniform(random) < 0.35)
    addCattail(site, { ...leaf(tallest * uniform(random, 1, 1.2), 0.1), width: 0.012 + 0.001 * range });
}

function addCattail({ blades }: Site, stem: Blade): void {
  addBlade(blades, stem);
  const [from, to] = [0.77, 0.89].map((share) => spineAt(stem, share));
  const rings = [ring(from, 0.022 + 0.4 * stem.width, 4), ring(to, 0.022 + 0.4 * stem.width, 4)];
  const head = withAlpha(CATTAIL, stem.sway * 0.83 ** 2);
  blades.loft(rings, head);
  blades.cone(rings[1], above(to, 0.03), head);
}
