/** Where each piece of the surf's spray is thrown from. */
import type { Place } from '../../../../content/places/place';
import type { Stand } from '../../../../content/places/spot';
import { createRandom } from '../../../../math/random';
import { shallowsOf } from '../../../../sim/water/shallows';
import { findSurfSites, type SurfKind } from '../../../../sim/water/surfSites';

/** Of each kind: how many places throw spray, and how many pieces each throws. The shader numbers them in this order. */
const KINDS: [kind: SurfKind, sites: number, pieces: number][] = [
  ['rock', 60, 36],
  ['beach', 700, 2],
  ['open', 650, 1],
];
export const SURF_PIECES = KINDS.reduce((sum, [, sites, pieces]) => sum + sites * pieces, 0);

/** Each seed is x, the kind and z. They are dealt out in turn, so that the first half thins every kind alike. */
export function sowSurf(place: Place, stand: Stand): number[][] {
  const random = createRandom(9);
  const seeds = KINDS.flatMap(([kind, count, pieces], number) => {
    const sites = findSurfSites(place, shallowsOf(place)!, stand.floor, kind, count, random);
    return Array.from({ length: count * pieces }, (_, i) => {
      const site = sites[Math.floor(i / pieces)];
      return site ? [site.x, number, site.z] : [0, -1, 0];
    });
  });
  return [0, 1].flatMap((half) => seeds.filter((_, i) => i % 2 === half));
}
