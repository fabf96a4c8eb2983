import type { Cover } from '../cover';
import { nearSpot } from '../spot';
import { PILES, ROCKS } from './obstacles';
import { HARBOUR } from './spots';

export const COVER: readonly Cover[] = [
  ...PILES.map(({ b: { x, z } }): Cover => ({ kind: 'posts', x, z, radius: 2.5 })),
  ...ROCKS.map(({ centre: { x, z }, radius }): Cover => ({ kind: 'rocks', x, z, radius: 2.2 * radius })),
  // The foot of the quay.
  ...[-8, 2.5, 13, 23].map((right): Cover => {
    const { x, z } = nearSpot(HARBOUR, right, 0, 3);
    return { kind: 'rocks', x, z, radius: 3 };
  }),
];
