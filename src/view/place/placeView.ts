import type { Place } from '../../content/places/place';
import type { World } from '../../sim/world/world';
import { createFishView } from '../fish/fishView';
import { createDuckweed } from '../motes/duckweed';
import { createFireflies } from '../motes/fireflies';
import { together, type Stage, type View } from '../view';
import { createHatchView } from './hatchView';
import { createLand } from './land';
import { createPennantView } from './pennantView';
import type * as Seamarks from './seamarksView';
import { createWater } from './water/water';
import { createWildlifeView } from './wildlifeView';

/** One place: its land, water, fish and small life. It follows the world from stand to stand, but not to another place. */
export async function createPlaceView(
  stage: Stage,
  { place, stand }: Pick<World, 'place' | 'stand'>,
  onStep?: StepListener,
): Promise<View> {
  const steps: [doing: string, create: () => Promise<View>][] = [
    ['Raising the shore', () => createLand(stage, place, stand)],
    // The water shows what they have done in the same frame.
    ['Calling the birds', () => createWildlifeView(stage, place)],
    ['Letting in the water', () => createWater(stage, place, stand)],
    [
      'Mooring the boats',
      async () => (await loadSeamarks(place))?.createSeamarksView(stage, place.seamarks!) ?? together([]),
    ],
    ['Stocking it', () => createFishView(stage, [...place.species, ...place.giants.map(({ kind }) => kind)])],
    ['Hoisting the pennant', async () => createPennantView(stage)],
    ['Scattering duckweed', async () => (place.weeds.length > 0 ? createDuckweed(stage, place) : together([]))],
    ['Hatching the mayflies', async () => createHatchView(stage, place)],
    ['Waking the fireflies', async () => (place.tidal ? together([]) : createFireflies(stage, place))],
  ];
  const views: View[] = [];
  for (const [doing, create] of steps) {
    await onStep?.(doing, views.length / steps.length);
    views.push(await create());
  }
  return together(views);
}

/** What draws boats and lights is fetched when it is first wanted. */
export async function loadSeamarks({ seamarks }: Place): Promise<typeof Seamarks | undefined> {
  return seamarks && import('./seamarksView');
}

/** Is told what is about to be built and what share has been, and may let the page paint first. */
export type StepListener = (doing: string, share: number) => Promise<void>;
