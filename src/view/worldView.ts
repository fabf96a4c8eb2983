import { byId } from '../content/ids';
import type { Place } from '../content/places/place';
import type { Spot, Stand } from '../content/places/spot';
import { RIGS } from '../content/rigs';
import type { AnglerPose } from '../sim/angler/pose';
import type { World } from '../sim/world/world';
import { AnglerView, loadAnglerModels, type AnglerModels } from './angler/anglerView';
import { expose } from './photo/exposure';
import { gatherRound, PICTURE, stagePhotograph } from './photo/staging';
import { createPlaceView, loadSeamarks, type PlaceView, type StepListener } from './place/placeView';
import { loadVariant } from './place/water/water';
import { createSky } from './sky/sky';
import { Veil } from './veil';
import type { Frame, Stage, View } from './view';

/** The frame of a photograph, but for its eye. */
const STILL: Omit<Frame, 'eye'> = {
  dt: 0,
  elapsed: 0,
  pixelAngle: (2 * Math.tan(PICTURE.fieldOfView / 2)) / PICTURE.height,
  inVr: false,
  playing: true,
  paused: false,
  fade: 0,
  detail: 1,
};

/**
 * All that is seen of a world and its anglers. It keeps a view for the place in use, which it makes and disposes of as
 * the world moves, one for the player, and one for everyone else.
 */
export class WorldView implements View {
  readonly player: AnglerView;
  /** Null until `expectOthers` has fetched it. */
  private others: View | null = null;
  /** Null while another place's is being made. */
  private placeView: PlaceView | null;
  private failure: unknown;
  /** Resolves when the place that was last seen in `update` can be drawn. */
  arrived = Promise.resolve();
  /** Called if a place's scenery cannot be fetched. All stays dark until `tryAgain`, or until the world moves on. */
  onStranded?: (cameFrom: Spot) => void;
  /** Called if the fly rod cannot be fetched. The other stands in until `tryAgain`, or until a fly is tied on afresh. */
  onFlyRodMissing?: () => void;
  /** Is told of each step of building a place that the world has moved to. */
  onStep?: StepListener;
  /** That place is being fetched or built. */
  isMoving = false;
  private hasAskedForFlyRod = false;
  private lastShown?: Spot;

  private constructor(
    private readonly stage: Stage,
    private readonly sky: View,
    private readonly veil: Veil,
    private readonly models: AnglerModels,
    private place: Place | null,
    placeView: PlaceView,
  ) {
    this.placeView = placeView;
    this.player = new AnglerView(stage, models);
  }

  static async create(stage: Stage, world: World, onStep?: StepListener): Promise<WorldView> {
    const sky = createSky(stage);
    if (!(await fetchScenery(stage, world.place)))
      throw new Error('The scenery could not be loaded. Check your connection and reload the page.');
    const placeView = await createPlaceView(stage, world, onStep);
    placeView.wakeAll();
    await onStep?.('Rigging the rod', 1);
    const models = await loadAnglerModels(stage.scene);
    if (byId(RIGS, world.params['rig.kind']).outfit === 'fly') await fetchFlyRod(stage, models);
    return new WorldView(stage, sky, new Veil(stage), models, world.place, placeView);
  }

  /** The place or the stand that the world is at cannot be shown yet. */
  get isDark(): boolean {
    return !this.placeView?.isFitToShow;
  }

  /** Poses after the first are drawn once this has resolved. It rejects if their view cannot be fetched. */
  async expectOthers(): Promise<void> {
    this.others ??= await (await import('./others/othersView')).OthersView.create(this.stage);
  }

  update(world: World, poses: readonly AnglerPose[], frame: Frame): void {
    if (this.failure) throw this.failure;
    if (!this.isMoving && world.place !== this.place) this.arrived = this.moveTo(world);
    if (this.placeView) this.lastShown = world.spot;
    if (!this.models.flyRod) this.askForFlyRod(poses[0]);

    this.stage.atmosphere.update(world, frame);
    this.sky.update(world, poses, frame);
    this.placeView?.update(world, poses, frame);
    this.player.update(poses[0], world, frame);
    this.others?.update(world, poses, frame);
    this.veil.update(this.isDark ? 1 : frame.fade);
  }

  /**
   * Between frames: photographs the player with the fish that they hold, among these friends. It changes `angler`, and
   * leaves the views posed for the picture until the next `update`.
   */
  async photograph(
    world: World,
    angler: AnglerPose,
    stand: Stand,
    take: number,
    friends: readonly AnglerPose[] = [],
  ): Promise<ImageData> {
    const { atmosphere } = this.stage;
    if (!angler.fish || !this.placeView || this.isDark) throw new Error('There is no fish in view.');
    const camera = stagePhotograph(angler, angler.fish, stand, world.place, take, friends.length);
    const frame: Frame = { ...STILL, eye: camera.position };
    const poses = [angler, ...gatherRound(angler, friends, camera)];
    atmosphere.flash = true;
    atmosphere.update(world, frame);
    atmosphere.flash = false;
    this.sky.update(world, poses, frame);
    this.placeView.update(world, poses, frame);
    this.player.update(angler, world, frame, true);
    this.others?.update(world, poses, frame);
    return expose(this.stage, camera);
  }

  tryAgain(): void {
    if (!this.placeView) this.place = null;
    this.hasAskedForFlyRod = false;
  }

  dispose(): void {
    for (const part of [this.sky, this.veil, this.player, this.others]) part?.dispose();
    void this.arrived.then(() => this.placeView?.built).then(() => this.placeView?.dispose());
  }

  private askForFlyRod({ rig }: AnglerPose): void {
    const isWanted = rig.outfit === 'fly';
    if (isWanted && !this.hasAskedForFlyRod) void this.awaitFlyRod();
    this.hasAskedForFlyRod = isWanted;
  }

  private async awaitFlyRod(): Promise<void> {
    if (!(await fetchFlyRod(this.stage, this.models))) this.onFlyRodMissing?.();
  }

  /** The old place goes first, so that two are never in memory at once. */
  private async moveTo(world: World): Promise<void> {
    const left = this.placeView;
    this.placeView = null;
    const { place, stand } = world;
    this.place = place;
    this.isMoving = true;
    try {
      await left?.built;
      left?.dispose();
      await this.onStep?.('Fetching the scenery', 0);
      if (await fetchScenery(this.stage, place)) {
        const built = await createPlaceView(this.stage, { place, stand }, this.onStep);
        await this.stage.scene.whenReadyAsync();
        this.placeView = built;
      } else this.onStranded?.(this.lastShown ?? world.spot);
    } catch (error) {
      this.failure = error;
    }
    this.isMoving = false;
  }
}

/** Resolves to whether it came. The browser then has it for the place's view. */
function fetchScenery({ build }: Stage, place: Place): Promise<boolean> {
  return Promise.all([build('fetch', place), place.loadFauna?.(), loadSeamarks(place), loadVariant(place)]).then(
    () => true,
    () => false,
  );
}

/** Adds it to the models, and resolves to whether it came. */
async function fetchFlyRod({ scene }: Stage, models: AnglerModels): Promise<boolean> {
  try {
    models.flyRod = await (await import('./angler/fly/flyRod')).loadFlyRod(scene);
    return true;
  } catch {
    return false;
  }
}
