import { elements } from '../../src/audio/elements';
import { moorings } from '../../src/audio/moorings';
import { otherAnglers } from '../../src/audio/otherAnglers';
import { runningWater } from '../../src/audio/runningWater';
import { surf } from '../../src/audio/surf';
import { fishing } from '../../src/audio/fishing';
import { createSoundscape } from '../../src/audio/soundscape';
import { animals, birds, crickets } from '../../src/audio/wildlife';
import { byId } from '../../src/content/ids';
import { PLACES, SPECIES } from '../../src/content/places';
import { NO_FAUNA, type Fauna } from '../../src/content/wildlife/creature';
import { fromYawPitch } from '../../src/math/quat';
import { store, vec3, type Vec3 } from '../../src/math/vec3';
import { defaultParams, type Params } from '../../src/params/table';
import type { Move } from '../../src/sim/angler/fight/state';
import { createAnglerPose, type AnglerPose } from '../../src/sim/angler/pose';
import { emit, type EventKind } from '../../src/sim/events';
import { addAngler, createGame, type Game } from '../../src/sim/game';
import { TIP } from '../../src/sim/tackle/chain';
import type { Reel } from '../../src/sim/tackle/reel';
import { stepWaves } from '../../src/sim/water/waves';
import { createAnimal, type Deed } from '../../src/sim/wildlife/animal';
import { Wildlife } from '../../src/sim/wildlife/wildlife';
import { createFish } from '../../src/sim/world/fish';
import { stepWeather } from '../../src/sim/world/weather';

const LAYERS = { moorings, surf, fishing, animals, elements, runningWater, birds, crickets };

/** A state of the game, held for a recording. Speeds are in m/s. */
export interface Take {
  /** All of them, if not given. */
  layers?: (keyof typeof LAYERS)[];
  seconds?: number;
  params?: Partial<Params>;
  tipSpeed?: number;
  /** Of a line that is in the air. */
  lineSpeed?: number;
  reel?: Partial<Reel>;
  tension?: number;
  rubbing?: boolean;
  /** Of a pike just under the surface. */
  fishSpeed?: number;
  /** What that pike does, from `EVENT_TIME` on and for a second and a half. */
  move?: Move;
  /** Radians to the left. */
  headYaw?: number;
  /** They all happen at `EVENT_TIME`, 8 m ahead unless a place is given. */
  events?: [kind: EventKind, strength: number, position?: Vec3][];
  /** What a creature of that id does at `EVENT_TIME`, 12 m to the left. */
  deed?: [creature: string, deed: Deed];
  /** Another angler, 4.6 m to the right, whose reel this is, and whose rig may splash 8 m to the left at `EVENT_TIME`. */
  friend?: Partial<AnglerPose['reel']> & { isFighting?: boolean; splashes?: boolean };
  /** From then on the game is paused, or gets no frames at all. */
  pausedFrom?: number;
  frozenFrom?: number;
}

export const SAMPLE_RATE = 48_000;
/** Seconds. By then the sound has faded in. */
export const EVENT_TIME = 0.2;
const MOVE_SECONDS = 1.5;
/** Five of Web Audio's blocks: 75 frames a second. */
const FRAME = 640 / SAMPLE_RATE;

export async function recordTake(take: Take): Promise<AudioBuffer> {
  const game = gameFor(take);
  const layers = take.layers?.map((name) => LAYERS[name]);
  const context = new OfflineAudioContext(2, (take.seconds ?? 1) * SAMPLE_RATE, SAMPLE_RATE);
  const wildlife = new Wildlife();
  const faunas = await Promise.all(PLACES.map(async (place) => (await place.loadFauna?.()) ?? NO_FAUNA));
  wildlife.keep(faunas[PLACES.indexOf(game.world.place)]);
  const friends = take.friend ? [friendFor(game, take.friend)] : [];
  const soundscape = createSoundscape(context, wildlife, 1, layers, take.friend && [otherAnglers(() => friends)]);

  return record(context, (time) => {
    if (time >= (take.frozenFrom ?? Infinity)) return;
    game.world.time = time;
    stepWeather(game.world.weather, game.player.params, time, FRAME);
    stepWaves(game.world.waves, FRAME);
    game.player.events.count = wildlife.deedCount = 0;
    for (const { events } of friends) events.count = 0;
    if (Math.abs(time - EVENT_TIME) < FRAME / 2) {
      if (take.friend?.splashes) emit(friends[0].events, 'splash', vec3(-8, 0, -2), 0.1);
      for (const [kind, strength, position] of take.events ?? [])
        emit(game.player.events, kind, position ?? vec3(0, 0, -8), strength);
      if (take.deed) stageDeed(wildlife, faunas, ...take.deed);
    }
    const seconds = time - EVENT_TIME + FRAME / 2;
    const move = take.move && seconds >= 0 && seconds < MOVE_SECONDS ? take.move : 'hold';
    Object.assign(game.player.fight.struggle, { move, seconds, duration: MOVE_SECONDS });
    soundscape.update(game.player, game.world, FRAME, time < (take.pausedFrom ?? Infinity));
  });
}

function friendFor(game: Game, asked: NonNullable<Take['friend']>): AnglerPose {
  const friend = createAnglerPose(addAngler(game, defaultParams(), 2));
  Object.assign(friend.reel, asked);
  if (asked.isFighting) friend.phase = 'fighting';
  return friend;
}

function stageDeed(wildlife: Wildlife, faunas: readonly Fauna[], id: string, deed: Deed): void {
  const flocks = faunas.flatMap((fauna) => fauna.flocks);
  const creature = byId(
    flocks.flatMap(({ members }) => members),
    id,
  );
  wildlife.doers[0] = { ...createAnimal(creature, flocks[0], null), position: vec3(-12, 0, 0) };
  wildlife.deeds[0] = deed;
  wildlife.deedCount = 1;
}

/** Stops the context's clock at each frame, so that the game's code runs against it just as it does live. */
function record(context: OfflineAudioContext, playFrame: (time: number) => void): Promise<AudioBuffer> {
  return new Promise((resolve, reject) => {
    const awaitFrame = (frame: number): void => {
      if ((frame + 1) * FRAME * SAMPLE_RATE >= context.length) return;
      const step = (): Promise<void> => {
        playFrame(frame * FRAME);
        awaitFrame(frame + 1);
        return context.resume();
      };
      context
        .suspend(frame * FRAME)
        .then(step)
        .catch(reject);
    };
    awaitFrame(0);
    context.startRendering().then(resolve, reject);
  });
}

function gameFor(take: Take): Game {
  const game = createGame({ ...defaultParams(), ...take.params }, 1);
  const { tackle } = game.player;
  const end = tackle.chain.count - 1;
  store(tackle.chain.velocity, TIP, vec3(take.tipSpeed ?? 0));
  Object.assign(tackle.reel, take.reel);
  tackle.tension = take.tension ?? 0;
  tackle.rubbing = take.rubbing ?? false;
  fromYawPitch(game.player.input.head.rotation, take.headYaw ?? 0, 0);
  if (take.lineSpeed !== undefined) {
    game.player.phase = 'flying';
    for (let node = TIP + 1; node <= end; node++) store(tackle.chain.velocity, node, vec3(take.lineSpeed));
  }
  if (take.fishSpeed !== undefined) {
    game.player.phase = 'fighting';
    game.player.fishOn = createFish(byId(SPECIES, 'northern-pike'), 0.9);
    store(tackle.chain.position, end, vec3(0, -0.1, -10));
    store(tackle.chain.velocity, end, vec3(take.fishSpeed));
  }
  game.player.lastCatch = {
    species: 'northern-pike',
    length: 0.9,
    mass: 5,
    spot: 'dock',
    hour: 18,
    rain: 0,
    offering: 'spinner',
    rodStiffness: 35,
    line: 'nylon',
    hookedAt: 20,
    fightSeconds: 60,
    jumps: 1,
    netted: true,
  };
  return game;
}
