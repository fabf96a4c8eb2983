import type { Note } from '../content/note';
import { uniform, type Random } from '../math/random';
import { lerp, ramp } from '../math/scalar';
import type { Angler } from '../sim/angler/angler';
import { LEAST_SPLASH, type EventKind } from '../sim/events';
import * as fight from './fightSounds';
import { shifted } from './synth/notes';
import { clack, knock } from './tackleSounds';
import {
  alight,
  breach,
  chug,
  fizz,
  floatDips,
  floatSinks,
  gulp,
  lash,
  leap,
  shower,
  sip,
  splash,
  wallow,
} from './waterSounds';

/** `strength` is the event's. */
type Recipe = (strength: number, random: Random, angler: Angler) => Note[];

/** What an event sounds like in the hand, at the place where it happened, and from no place at all. */
export interface EventSound {
  inHand?: Recipe;
  there?: Recipe;
  music?: Recipe;
  /** Metres beyond which it is left out. */
  earshot?: number;
  /** From the edge of earshot it is left out for this many seconds after the last of its kind, and from nearer for less. */
  rest?: number;
}

/** G major pentatonic, in Hz. */
const REWARD_SCALE = [392, 493.9, 587.3, 784, 987.8, 1174.7];

export const EVENT_SOUNDS: Record<EventKind, EventSound> = {
  bailOpened: { inHand: () => [...clack(1500, 0.07), ...shifted(clack(1900, 0.12), 0.035)] },
  bailClosed: { inHand: () => [...clack(1250, 0.22), ...shifted(clack(1650, 0.07), 0.028)] },
  rested: { inHand: () => [...clack(700, 0.16), ...shifted(clack(980, 0.08), 0.05)] },
  cast: { inHand: leaving },
  splash: {
    there: (momentum, random) => (momentum < LEAST_SPLASH ? alight(momentum, random) : splash(momentum, random)),
  },
  castEnded: {},
  tick: { inHand: (speed, random) => knock(uniform(random, 950, 1100), lerp(0.04, 0.16, ramp(0, 2, speed)), 0.035) },
  hoop: { music: chime },
  slap: { there: lash },
  pop: { there: chug },
  rise: { there: gulp, earshot: 35, rest: 4 },
  bubbles: { there: fizz, earshot: 32, rest: 12 },
  fry: { there: shower, earshot: 45, rest: 20 },
  boil: { there: shower, earshot: 60, rest: 1.5 },
  breach: { there: breach },
  swirl: { there: wallow },
  stolen: { inHand: bared },
  nibble: {
    inHand: nibble,
    there: (_, random, { tackle }) => (tackle.rig.baited && tackle.rig.suspends ? floatDips(random) : []),
  },
  take: { inHand: take, there: takeAtSurface },
  spat: { inHand: () => [{ hz: [420, 240], level: 0.07, attack: 0.01, decay: 0.3 }] },
  hooked: { inHand: strike },
  run: { inHand: fight.running, there: (mass) => fight.surge(mass, [500, 1400], 0.7) },
  cover: { inHand: fight.boring, there: fight.ploughing },
  sulk: { inHand: fight.grounding, there: fight.slowBubbles },
  rush: { inHand: fight.fluttering, there: (mass) => fight.surge(mass, [700, 1200, 2400], 1.6) },
  turned: { inHand: fight.yielding, there: (mass) => fight.surge(mass, [1200, 600], 0.5) },
  gather: { inHand: fight.heave, there: fight.boiling },
  tear: { inHand: fight.tearing },
  spent: { inHand: fight.easing, there: fight.lyingOver },
  fouled: { inHand: fight.fouling },
  freed: { inHand: fight.plucked },
  flap: { there: fight.slap },
  kick: { inHand: fight.thud, there: (mass, random) => shifted(fight.slap(mass, random), 0.02, 0.5) },
  shake: { inHand: fight.headShake, there: fight.lashing },
  jump: { there: leap },
  snap: { inHand: snap },
  thrown: { inHand: () => [...knock(520, 0.14, 0.06), ...slackening(0.08)] },
  landed: { there: (_, random) => shifted(leap(1, random), 0, 0.6), music: reward },
  released: { there: (_, random, angler) => shifted(gulp(angler.lastCatch?.mass ?? 1, random), 0.1) },
  // A knot is drawn tight.
  rigged: {
    inHand: () => [
      { hz: [900, 2000], q: 6, level: 0.08, attack: 0.07, decay: 0.06 },
      ...shifted(clack(1800, 0.04), 0.13),
    ],
  },
};

/** The line slips off the finger; or, if it is a fly line, it peels off the water. */
function leaving(speed: number, _: Random, { tackle }: Angler): Note[] {
  return tackle.rig.outfit === 'fly'
    ? [{ hz: [1400, 3800], q: 1.4, level: 0.07 * ramp(0, 12, speed), attack: 0.04, decay: 0.3 }]
    : [{ hz: [1500, 2800], q: 3, level: 0.14 * ramp(0, 20, speed), attack: 0.006, decay: 0.08 }];
}

/** Two or three light, high pecks. `felt` is how much of it came up the line. */
function nibble(felt: number, random: Random): Note[] {
  const gap = uniform(random, 0.075, 0.1);
  return Array.from({ length: uniform(random) < 0.5 ? 2 : 3 }, (_, peck) =>
    shifted(knock(uniform(random, 700, 780), 0.17 * felt, 0.05), peck * gap, 1 - 0.2 * peck),
  ).flat();
}

/** A last peck, and two small notes down: it is heard however slack the line, since there is no more to wait for. */
function bared(): Note[] {
  return [
    ...knock(900, 0.08, 0.04),
    { at: 0.12, hz: 587.3, level: 0.05, attack: 0.006, decay: 0.3 },
    { at: 0.27, hz: [493.9, 466], level: 0.05, attack: 0.006, decay: 0.6 },
  ];
}

/** One deep thump, and the line draws tight. */
function take(felt: number): Note[] {
  return [
    ...knock(220, 0.3 * felt, 0.32),
    { at: 0.05, hz: [330, 520], level: 0.06 * felt, attack: 0.14, hold: 0.08, decay: 0.3 },
    { at: 0.05, hz: [660, 1040], q: 7, level: 0.16 * felt, attack: 0.14, hold: 0.08, decay: 0.3 },
  ];
}

/** What is on the surface is heard to go under, however slack the line. */
function takeAtSurface(_: number, random: Random, { tackle, fishOn }: Angler): Note[] {
  if (tackle.rig.spits) return splash(fishOn?.mass ?? 1, random);
  if (tackle.rig.insect === 'on top') return sip(fishOn?.mass ?? 1, random);
  return tackle.rig.suspends ? floatSinks(random) : [];
}

/** The line rips off the water and the rod stops dead. `pull` is in newtons. */
function strike(pull: number): Note[] {
  const level = lerp(0.17, 0.3, ramp(1, 15, pull));
  return [
    { hz: [900, 2800], q: 3, level, attack: 0.02, decay: 0.14 },
    ...shifted(knock(300, level, 0.18), 0.02),
    { at: 0.02, hz: [480, 540, 540], level: 0.35 * level, attack: 0.004, decay: 0.45 },
  ];
}

/** A crack, the free end whipping back, and the rod springing straight. */
function snap(tension: number): Note[] {
  const level = lerp(0.3, 0.5, ramp(5, 40, tension));
  return [
    { hz: 2300, q: 0.7, level: 1.3 * level, decay: 0.07 },
    { hz: [1500, 700], level: 0.35 * level, decay: 0.06 },
    { at: 0.015, hz: [2800, 600], q: 3, level: 0.7 * level, attack: 0.02, decay: 0.3 },
    ...slackening(0.16 * level),
  ];
}

/** The line's hum falls away. */
function slackening(level: number): Note[] {
  return [
    { at: 0.02, hz: [400, 130], level, attack: 0.005, decay: 0.7 },
    { at: 0.02, hz: [800, 260], level: 0.4 * level, attack: 0.005, decay: 0.5 },
  ];
}

/** A few rising notes on wooden bars: one more for a good fish of its kind, and three for a trophy. */
function reward(_: number, __: Random, { fishOn }: Angler): Note[] {
  if (!fishOn) return [];
  const { good, trophy } = fishOn.species.lengths;
  const count = fishOn.length >= trophy ? 6 : fishOn.length >= good ? 4 : 3;
  return REWARD_SCALE.slice(0, count).flatMap((hz, step) => {
    const at = 0.25 + 0.12 * step;
    return [
      { at, hz, level: 0.12, attack: 0.004, decay: step === count - 1 ? 1.8 : 0.8 },
      { at, hz: 4 * hz, level: 0.015, attack: 0.002, decay: 0.18 },
    ];
  });
}

/** A bell, and the same an octave up. Each further hoop is a step higher. */
function chime(hoop: number): Note[] {
  const hz = REWARD_SCALE[hoop % REWARD_SCALE.length];
  return [0, 0.11].flatMap((at, octave) => [
    { at, hz: hz * 2 ** octave, level: 0.11, attack: 0.003, decay: 0.7 + 0.8 * octave },
    { at, hz: 2.76 * hz * 2 ** octave, level: 0.02, attack: 0.002, decay: 0.3 },
  ]);
}
