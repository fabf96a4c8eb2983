import { copyQuat, quat, type Quat } from '../math/quat';
import { DEGREE, square } from '../math/scalar';
import type { Angler } from '../sim/angler/angler';
import type { Wildlife } from '../sim/wildlife/wildlife';
import type { World } from '../sim/world/world';
import { elements } from './elements';
import { fishing } from './fishing';
import type { Follower } from './follower';
import { moorings } from './moorings';
import { runningWater } from './runningWater';
import { surf } from './surf';
import { createStudio, type Studio } from './synth/studio';
import { animals, birds, crickets } from './wildlife';

/** One family of sounds. */
export type Layer = (studio: Studio, wildlife: Wildlife) => Follower;

export interface Soundscape {
  /** Call it once a frame. While it is not `audible` it fades out, and starts nothing new. */
  update(angler: Angler, world: World, dt: number, audible: boolean): void;
}

/** Seconds between updates of the sounds that change slowly. */
const UNHURRIED = 0.05;
const NOTICEABLE_TURN_COSINE = Math.cos((1.5 * DEGREE) / 2);
const ALL_LAYERS: readonly Layer[] = [
  fishing,
  animals,
  ...[elements, runningWater, birds, crickets, moorings, surf].map(unhurried),
];

/** The master gain at full volume. */
const FULL_GAIN = 1.6;
/** The time constant of a fade, in seconds. */
const FADE = 0.04;
/** The sound fades by itself this many seconds after its lease was last renewed. */
const LEASE = 1;

/** Everything that is heard, in any context: a live one, or an offline one for a test. `lateLayers` may be added to. */
export function createSoundscape(
  context: BaseAudioContext,
  wildlife: Wildlife,
  seed: number,
  layers = ALL_LAYERS,
  lateLayers: readonly Layer[] = [],
): Soundscape {
  const studio = createStudio(context, seed);
  const followers = layers.map((layer) => layer(studio, wildlife));
  let gain = 0;
  let renewedAt = -Infinity;

  return {
    update(angler, world, dt, audible) {
      const { params } = angler;
      while (followers.length < layers.length + lateLayers.length)
        followers.push(lateLayers[followers.length - layers.length](studio, wildlife));
      // Loudness goes roughly as the root of the gain, so the square makes the slider even.
      const wanted = audible && !params['sound.muted'] ? FULL_GAIN * square(params['sound.volume']) : 0;
      const now = context.currentTime;
      // Frames can stop without notice, and a drag must not scream on in a sleeping headset.
      if (wanted !== gain || now - renewedAt > LEASE / 4) {
        gain = wanted;
        renewedAt = now;
        studio.master
          .cancelScheduledValues(now)
          .setTargetAtTime(gain, now, FADE)
          .setTargetAtTime(0, now + LEASE, FADE);
      }
      if (gain > 0) for (let i = 0; i < followers.length; i++) followers[i](angler, world, dt);
    },
  };
}

/** Each is given a different start, so that they take turns. A head that turns is followed at once. */
function unhurried(layer: Layer, index: number, all: readonly Layer[]): Layer {
  return (studio, wildlife) => {
    const follow = layer(studio, wildlife);
    const since = { seconds: (UNHURRIED * index) / all.length };
    const facing = quat();
    return (angler, world, dt) => {
      const { rotation } = angler.input.head;
      since.seconds += dt;
      if (since.seconds < UNHURRIED && !hasTurned(facing, rotation)) return;
      copyQuat(facing, rotation);
      follow(angler, world, since.seconds);
      since.seconds = 0;
    };
  };
}

function hasTurned(a: Quat, b: Quat): boolean {
  return Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w) < NOTICEABLE_TURN_COSINE;
}
