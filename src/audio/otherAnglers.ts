/** The reels, rods and splashes of other anglers, each from where it is. */
import { ramp } from '../math/scalar';
import { copy, distance, load, vec3 } from '../math/vec3';
import type { Angler } from '../sim/angler/angler';
import type { AnglerPose } from '../sim/angler/pose';
import type { EventKind, GameEvent } from '../sim/events';
import { BONE_COUNT } from '../sim/tackle/dimensions';
import { LINE_PER_DRAG_CLICK } from '../sim/tackle/readings';
import { EVENT_SOUNDS } from './eventSounds';
import { ON_THE_WATER, SPEED_OF_SOUND } from './fishing';
import type { Layer } from './soundscape';
import { lengthOf, play } from './synth/notes';
import { Source, SourcePool, type Acoustics } from './synth/source';
import type { Studio } from './synth/studio';
import { noiseVoice, ratchetVoice, type Voice } from './synth/voices';
import { PAWL } from './tackleVoices';

/** Seven of the dearer kind would cost more than all the rest of the sound. */
const ON_THEIR_ROD: Acoustics = { panningModel: 'equalpower', refDistance: 2.5, echo: 0.03 };
/** Of what is heard in the hand, only these carry. A bite is heard by its own angler alone. */
const CARRYING: readonly EventKind[] = ['bailOpened', 'bailClosed', 'rested', 'snap'];
const UNHEARD: readonly EventKind[] = ['nibble', 'take'];
/** Seconds between two sounds of one angler's, whatever is sent. */
const LEAST_GAP = 0.12;

const tip = vec3();

export function otherAnglers(poses: () => readonly AnglerPose[]): Layer {
  return (studio) => {
    const water = new SourcePool(studio, ON_THE_WATER, 3);
    /** By colouring. */
    const rods: (Rod | undefined)[] = [];
    return (listener, _, dt) => {
      const anglers = poses();
      for (let i = 0; i < anglers.length; i++)
        (rods[anglers[i].colouring] ??= new Rod(studio, water)).angler = anglers[i];
      for (let i = 0; i < rods.length; i++) rods[i]?.follow(listener, dt);
      water.hearFrom(listener.input.head);
    };
  };
}

class Rod {
  /** Set in each frame in which they are there. */
  angler: AnglerPose | null = null;
  private readonly source: Source;
  private readonly swish: Voice;
  private readonly reel: Voice;
  private readonly drag: Voice;
  private readonly lastTip = vec3(Infinity);
  private soundedAt = -Infinity;

  constructor(
    private readonly studio: Studio,
    private readonly water: SourcePool,
  ) {
    this.source = new Source(studio, ON_THEIR_ROD);
    this.swish = noiseVoice(studio, 3.5, this.source.input);
    this.reel = noiseVoice(studio, 2.5, this.source.input);
    this.drag = ratchetVoice(studio, PAWL, this.source.input);
  }

  follow(listener: Angler, dt: number): void {
    const { angler, source } = this;
    this.angler = null;
    if (!angler) return this.fallSilent();
    const { crankRate, payOutSpeed, bailOpen } = angler.reel;
    const moved = distance(load(tip, angler.rod, BONE_COUNT), this.lastTip);
    copy(this.lastTip, tip);
    // A tip that has jumped, as to another stand, made no sound.
    const speed = dt > 0 && moved < 2 ? moved / dt : 0;
    this.swish.set(0.5 * ramp(4, 28, speed) ** 1.4, 180 + 40 * Math.min(speed, 45));
    if (bailOpen) this.reel.set(0.22 * ramp(0.3, 22, payOutSpeed) ** 0.7, 1500 + 70 * payOutSpeed);
    else this.reel.set(0.14 * ramp(0.03, 2.5, crankRate) ** 0.75, 850 + 420 * crankRate);
    const clicks = bailOpen || angler.phase !== 'fighting' ? 0 : Math.min(payOutSpeed, 8) / LINE_PER_DRAG_CLICK;
    this.drag.set(clicks > 0 ? 0.34 / Math.sqrt(1 + clicks / 70) : 0, clicks);
    copy(source.position, angler.grip.position);
    source.hearFrom(listener.input.head);
    for (let i = 0; i < angler.events.count; i++) this.sound(angler.events.items[i], listener);
  }

  private fallSilent(): void {
    this.swish.set(0, 0);
    this.reel.set(0, 0);
    this.drag.set(0, 0);
  }

  private sound({ kind, position, strength }: GameEvent, listener: Angler): void {
    const { studio } = this;
    const now = studio.context.currentTime;
    const carries = CARRYING.includes(kind);
    const recipe = EVENT_SOUNDS[kind][carries ? 'inHand' : 'there'];
    if (!recipe || UNHEARD.includes(kind) || now - this.soundedAt < LEAST_GAP) return;
    this.soundedAt = now;
    const notes = recipe(strength, studio.random, listener);
    const delay = distance(position, listener.input.head.position) / SPEED_OF_SOUND;
    play(
      studio,
      notes,
      (carries ? this.source : this.water.take(position, now + delay + lengthOf(notes))).input,
      delay,
    );
  }
}
