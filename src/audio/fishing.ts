import { copy, distance, load } from '../math/vec3';
import type { GameEvent } from '../sim/events';
import type { Game } from '../sim/state';
import { TIP } from '../sim/tackle/chain';
import { clack, EVENT_SOUNDS } from './eventSounds';
import type { Follower } from './follower';
import { lengthOf, play } from './synth/notes';
import { Place, PlacePool, type Acoustics } from './synth/place';
import type { Studio } from './synth/studio';
import { drag, gears, payOut, rubbing, swish, tautLine, wake } from './tackleVoices';

const ON_THE_ROD: Acoustics = { panningModel: 'HRTF', refDistance: 2, echo: 0 };
/** Sound carries over water, and a lure must be heard to land at the end of a long cast. */
const ON_THE_WATER: Acoustics = { panningModel: 'HRTF', refDistance: 14, echo: 0.12 };
const MUSIC_ECHO = 0.35;
/** m/s */
const SPEED_OF_SOUND = 343;
/** The drag knob clicks each time that the setting changes by this share. */
const KNOB_DETENT = 0.07;

/** All that the fishing itself sounds like: the tackle's running sounds, and the frame's events. */
export function fishing(studio: Studio): Follower {
  const { context, random } = studio;
  const hand = new Place(studio, ON_THE_ROD);
  const blank = new Place(studio, ON_THE_ROD);
  const lineEnd = new Place(studio, ON_THE_WATER);
  const lake = new PlacePool(studio, ON_THE_WATER, 4);
  const music = new GainNode(context);
  music.connect(studio.dry);
  music.connect(new GainNode(context, { gain: MUSIC_ECHO })).connect(studio.echo);

  const followers = [
    ...[payOut, gears, drag, dragKnob].map((build) => build(studio, hand.input)),
    ...[swish, tautLine, rubbing].map((build) => build(studio, blank.input)),
    wake(studio, lineEnd.input),
  ];

  const sound = ({ kind, position, strength }: GameEvent, game: Game): void => {
    const recipes = EVENT_SOUNDS[kind];
    if (recipes.inHand) play(studio, recipes.inHand(strength, random, game), hand.input);
    if (recipes.music) play(studio, recipes.music(strength, random, game), music);
    const range = distance(position, game.input.head.position);
    if (!recipes.there || !(range < (recipes.earshot ?? Infinity))) return;
    const notes = recipes.there(strength, random, game);
    if (notes.length === 0) return;
    const delay = range / SPEED_OF_SOUND;
    play(studio, notes, lake.take(position, context.currentTime + delay + lengthOf(notes)).input, delay);
  };

  return (game, dt) => {
    const { events, input, tackle } = game;
    for (let i = 0; i < followers.length; i++) followers[i](game, dt);
    for (let i = 0; i < events.count; i++) sound(events.items[i], game);

    copy(hand.position, input.grip.position);
    load(blank.position, tackle.chain.position, TIP - 2);
    load(lineEnd.position, tackle.chain.position, tackle.chain.count - 1);
    hand.hearFrom(input.head);
    blank.hearFrom(input.head);
    lineEnd.hearFrom(input.head);
    lake.hearFrom(input.head);
  };
}

/** Its clicks rise in pitch as it tightens. */
function dragKnob(studio: Studio, into: AudioNode): Follower {
  let clickedAt: number | undefined;
  return ({ params }) => {
    const setting = params['reel.drag'];
    clickedAt ??= setting;
    if (Math.abs(Math.log(setting / clickedAt)) < KNOB_DETENT) return;
    clickedAt = setting;
    play(studio, clack(1000 * setting ** 0.18, 0.06), into);
  };
}
