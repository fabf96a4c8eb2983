import source from '../../../../../shaders/surfSpray.glsl?raw';
import type { Place } from '../../../../content/places/place';
import type { Stand } from '../../../../content/places/spot';
import { createRandom } from '../../../../math/random';
import { lerp } from '../../../../math/scalar';
import { shallowsOf } from '../../../../sim/water/shallows';
import { findSurfSites, type SurfKind } from '../../../../sim/water/surfSites';
import { Specks } from '../../../specks';
import type { Stage, View } from '../../../view';

/** Of each kind: how many places throw spray, and how many pieces each throws. The shader numbers them in this order. */
const KINDS: [kind: SurfKind, sites: number, pieces: number][] = [
  ['rock', 60, 36],
  ['beach', 700, 2],
  ['open', 650, 1],
];
const COUNT = KINDS.reduce((sum, [, sites, pieces]) => sum + sites * pieces, 0);

/** Spray on the rocks, the tumble of the breakers, and whitecaps. Each piece is timed by the wave that is passing its place. */
export function createSurfSpray(stage: Stage, place: Place): View {
  const specks = new Specks(stage, {
    name: 'surf spray',
    source,
    seeds: Array.from({ length: COUNT }, () => [0, 0, 0]),
    // prettier-ignore
    corners: [[-1.2, -0.7], [1.2, -0.7], [0, 1.4]],
    triangles: [0, 1, 2],
  });
  let sownFor: Stand | null = null;
  return {
    update({ stand }, _, frame) {
      if (stand !== sownFor) specks.reseed(sow(place, (sownFor = stand)));
      specks.showFirst(Math.round(COUNT * lerp(0.5, 1, frame.detail)));
    },
    dispose: () => specks.dispose(),
  };
}

/** Each seed is x, the kind and z. They are dealt out in turn, so that the first half thins every kind alike. */
function sow(place: Place, stand: Stand): number[][] {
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
