import type { Place } from '../../content/places/place';
import type { Stand } from '../../content/places/spot';
import type { AnglerPose } from '../../sim/angler/pose';
import type { World } from '../../sim/world/world';
import { createFishView } from '../fish/fishView';
import { createDuckweed } from '../motes/duckweed';
import { createFireflies } from '../motes/fireflies';
import { together, type Frame, type Stage, type View } from '../view';
import { createHatchView } from './hatchView';
import { createLand } from './land';
import { createPennantView } from './pennantView';
import type * as Seamarks from './seamarksView';
import { createWater } from './water/water';
import { createWildlifeView } from './wildlifeView';

/** One place: its land, water, fish and small life. It follows the world from stand to stand, but not to another place. */
export class PlaceView implements View {
  /** Resolves when all has been built for the stand that was last seen in `update`. */
  built = Promise.resolve();
  private isBuilding = false;
  private failure: unknown;
  /** A part's first update at a stand is a long one, so they are woken in turn, one in each frame. */
  private awake = 0;

  constructor(
    private readonly parts: readonly View[],
    private stand: Stand,
  ) {}

  get isFitToShow(): boolean {
    return this.awake === this.parts.length;
  }

  update(world: World, poses: readonly AnglerPose[], frame: Frame): void {
    if (this.failure) throw this.failure;
    if (world.stand !== this.stand && !this.isBuilding) this.built = this.build(world.stand);
    if (this.isBuilding) return;
    if (!this.isFitToShow) this.awake++;
    for (let i = 0; i < this.awake; i++) this.parts[i].update(world, poses, frame);
  }

  /** For when nobody is watching the frames yet. */
  wakeAll(): void {
    this.awake = this.parts.length;
  }

  /** Wait for `built` first. */
  dispose(): void {
    together(this.parts).dispose();
  }

  private async build(stand: Stand): Promise<void> {
    this.stand = stand;
    this.awake = 0;
    this.isBuilding = true;
    await together(this.parts)
      .settleAt(stand)
      .catch((error: unknown) => (this.failure = error));
    this.isBuilding = false;
  }
}

export async function createPlaceView(
  stage: Stage,
  { place, stand }: Pick<World, 'place' | 'stand'>,
  onStep?: StepListener,
): Promise<PlaceView> {
  const steps: [doing: string, create: () => Promise<View>][] = [
    ['Raising the shore', () => createLand(stage, place, stand)],
    // The water shows what they have done in the same frame.
    ['Calling the birds', () => createWildlifeView(stage, place)],
    ['Letting in the water', () => createWater(stage, place, stand)],
    ['Mooring the boats', async () => (await loadSeamarks(place))?.createSeamarksView(stage, place) ?? together([])],
    ['Stocking it', () => createFishView(stage, place)],
    ['Hoisting the pennant', async () => createPennantView(stage)],
    ['Scattering duckweed', async () => (place.weeds.length > 0 ? createDuckweed(stage, place, stand) : together([]))],
    ['Hatching the mayflies', async () => createHatchView(stage, place)],
    ['Waking the fireflies', async () => (place.tidal ? together([]) : createFireflies(stage, place))],
  ];
  const views: View[] = [];
  for (const [doing, create] of steps) {
    await onStep?.(doing, views.length / steps.length);
    views.push(await create());
  }
  return new PlaceView(views, stand);
}

/** What draws boats and lights is fetched when it is first wanted. */
export async function loadSeamarks({ seamarks }: Place): Promise<typeof Seamarks | undefined> {
  return seamarks && import('./seamarksView');
}

/** Is told what is about to be built and what share has been, and may let the page paint first. */
export type StepListener = (doing: string, share: number) => Promise<void>;
