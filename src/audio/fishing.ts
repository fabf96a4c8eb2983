import { copy, distance, load } from '../math/vec3';
import type { Angler } from '../sim/angler/angler';
import type { EventKind, GameEvent } from '../sim/events';
import { TIP } from '../sim/tackle/chain';
import { EVENT_SOUNDS } from './eventSounds';
import { gathering, sulking } from './fightSounds';
import { clickAndPawl, lineInAir, lineInGuides } from './flyVoices';
import type { Follower } from './follower';
import { lengthOf, play } from './synth/notes';
import { Source, SourcePool, type Acoustics } from './synth/source';
import type { Studio } from './synth/studio';
import { clack } from './tackleSounds';
import { drag, gears, payOut, rubbing, swish, tautLine, wake } from './tackleVoices';

const ON_THE_ROD: Acoustics = { panningModel: 'HRTF', refDistance: 2, echo: 0 };
/** Sound carries over water, and a lure must be heard to land at the end of a long cast. */
export const ON_THE_WATER: Acoustics = { panningModel: 'HRTF', refDistance: 14, echo: 0.12 };
const MUSIC_ECHO = 0.35;
/** m/s */
export const SPEED_OF_SOUND = 343;
/** The drag knob clicks each time that the setting changes by this share. */
const KNOB_DETENT = 0.07;

/** All that the fishing itself sounds like: the tackle's running sounds, and the frame's events. */
export function fishing(studio: Studio): Follower {
  const { context, random } = studio;
  const hand = new Source(studio, ON_THE_ROD);
  const blank = new Source(studio, ON_THE_ROD);
  const lineEnd = new Source(studio, ON_THE_WATER);
  const water = new SourcePool(studio, ON_THE_WATER, 4);
  const music = new GainNode(context);
  music.connect(studio.dry);
  music.connect(new GainNode(context, { gain: MUSIC_ECHO })).connect(studio.echo);

  const followers = [
    ...[payOut, gears, drag, dragKnob, lineInGuides, clickAndPawl].map((build) => build(studio, hand.input)),
    ...[swish, lineInAir, tautLine, rubbing, gathering, sulking].map((build) => build(studio, blank.input)),
    wake(studio, lineEnd.input),
  ];

  /** On the context's clock. */
  const heardAt: Partial<Record<EventKind, number>> = {};
  const sound = ({ kind, position, strength }: GameEvent, angler: Angler): void => {
    const recipes = EVENT_SOUNDS[kind];
    if (recipes.inHand) play(studio, recipes.inHand(strength, random, angler), hand.input);
    if (recipes.music) play(studio, recipes.music(strength, random, angler), music);
    const range = distance(position, angler.input.head.position);
    const { there, earshot = Infinity, rest = 0 } = recipes;
    if (!there || !(range < earshot)) return;
    if (context.currentTime - (heardAt[kind] ?? -Infinity) < (rest * range) / earshot) return;
    heardAt[kind] = context.currentTime;
    const notes = there(strength, random, angler);
    if (notes.length === 0) return;
    const delay = range / SPEED_OF_SOUND;
    play(studio, notes, water.take(position, context.currentTime + delay + lengthOf(notes)).input, delay);
  };

  return (angler, world, dt) => {
    const { events, input, tackle } = angler;
    for (let i = 0; i < followers.length; i++) followers[i](angler, world, dt);
    for (let i = 0; i < events.count; i++) sound(events.items[i], angler);
    for (let i = 0; i < world.events.count; i++) sound(world.events.items[i], angler);

    copy(hand.position, input.grip.position);
    load(blank.position, tackle.chain.position, TIP - 2);
    load(lineEnd.position, tackle.chain.position, tackle.chain.count - 1);
    hand.hearFrom(input.head);
    blank.hearFrom(input.head);
    lineEnd.hearFrom(input.head);
    water.hearFrom(input.head);
  };
}

/** Its clicks rise in pitch as it tightens. */
function dragKnob(studio: Studio, into: AudioNode): Follower {
  let clickedAt: number | undefined;
  return ({ params, tackle }) => {
    const setting = params[tackle.keys.drag];
    clickedAt ??= setting;
    if (Math.abs(Math.log(setting / clickedAt)) < KNOB_DETENT) return;
    clickedAt = setting;
    play(studio, clack(1000 * setting ** 0.18, 0.06), into);
  };
}
