import type { Angler } from '../sim/angler/angler';
import type { Wildlife } from '../sim/wildlife/wildlife';
import type { World } from '../sim/world/world';
import { createSoundscape, type Layer, type Soundscape } from './soundscape';

/** Gestures after which a browser may let a page make sound. */
const GESTURES = ['click', 'keydown', 'pointerup'];
/** Seconds of play between attempts to wake a context that the system has put to sleep. */
const RETRY_SECONDS = 1;

/**
 * The soundscape on the real audio device. It opens at the player's first gesture, since a browser warns of any
 * earlier attempt, and the game plays on in silence if it cannot.
 */
export function openSpeakers(wildlife: Wildlife, lateLayers: readonly Layer[] = []): Soundscape {
  let context: AudioContext | undefined;
  let soundscape: Soundscape | undefined;
  let untilRetry = 0;
  const listening = new AbortController();

  const giveUp = (error: unknown): void => {
    listening.abort();
    soundscape = undefined;
    console.warn('Tightline plays on without sound.', error);
  };

  const wake = (): void => {
    // A refusal only means that the device is still busy: the next attempt will tell.
    if (context && context.state !== 'running') context.resume().catch(() => {});
  };

  const onGesture = ({ isTrusted }: Event): void => {
    // Escape, for one, is a key that does not count.
    if (!isTrusted || navigator.userActivation?.isActive === false) return;
    try {
      context ??= new AudioContext();
      soundscape ??= createSoundscape(context, wildlife, Date.now(), undefined, lateLayers);
      wake();
    } catch (error) {
      giveUp(error);
    }
  };
  for (const type of GESTURES) window.addEventListener(type, onGesture, { capture: true, signal: listening.signal });

  return {
    update(angler: Angler, world: World, dt: number, audible: boolean): void {
      untilRetry -= dt;
      if (audible && untilRetry <= 0) {
        untilRetry = RETRY_SECONDS;
        wake();
      }
      // A sleeping context's clock stands still, so whatever was played into it would all sound at once on waking.
      if (context?.state !== 'running') return;
      try {
        soundscape?.update(angler, world, dt, audible);
      } catch (error) {
        giveUp(error);
      }
    },
  };
}
