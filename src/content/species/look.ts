/**
 * What a species looks like. It is drawn side-on, in hundredths of its length: x runs from 0 at the mouth to 100 at
 * the tip of the tail, and y is up. A level is a height within the body, from −1 at the belly to 1 at the back.
 * A flatfish or a skate is drawn as it is seen from above, so its left side is the one with the eyes.
 */
export interface Look {
  /** With none, it is built and swims as most bony fish do. */
  plan?: Plan;
  body: Body;
  mouth: Mouth;
  /** A flat fish has its other eye on the same side, at `other`. */
  eye: { x: number; y: number; radius: number; iris: Colour; pupil?: Colour; other?: Pair };
  /** Where the gill cover ends, or the last gill slit lies. */
  gill: number;
  fins: readonly Fin[];
  /** Those of the left side. */
  barbels?: readonly Barbel[];
  scutes?: Scutes;
  /** Five colours, evenly spaced from back to belly. */
  skin: readonly [Colour, Colour, Colour, Colour, Colour];
  /** The height of one scale, and how boldly it is outlined, from 0 to 1. A catfish has none, and a gar's are plates. */
  scales?: { size: number; contrast: number; plated?: boolean };
  /** Placed by x and level, and painted in order. */
  markings: readonly Marking[];
  /** Of the side that a flat fish lies on. */
  underside?: Colour;
}

export type Plan = 'flatfish' | 'skate' | 'shark';

/** It lies on its right side, which is blind. */
export function isFlat({ plan }: Look): boolean {
  return plan === 'flatfish' || plan === 'skate';
}

/** `#rrggbb`, or `#rrggbbaa`. */
export type Colour = `#${string}`;

export type Pair = readonly [number, number];

/** Where the profile is measured, in shares of the body's length. */
const STATIONS = [0, 0.025, 0.085, 0.18, 0.32, 0.48, 0.65, 0.8, 0.9, 1] as const;

/** Each list has one value a station. */
export interface Body {
  /** Where the tail fin takes over. */
  end: number;
  back: readonly number[];
  belly: readonly number[];
  halfWidth: readonly number[];
  /** For an outline that the usual stations cannot follow. */
  stations?: readonly number[];
}

export function stationsOf({ stations }: Body): readonly number[] {
  return stations ?? STATIONS;
}

interface Mouth {
  /** Its corner, about which the jaw hinges. */
  x: number;
  y: number;
  /** Their thickness. */
  lips: number;
  /** How many show. */
  teeth?: number;
  /** How far the line of the lips bows upward, as on a spawning salmon's hooked jaws. */
  arch?: number;
  /** It is a ring of lips under the head, with no jaw that drops. */
  sucker?: boolean;
}

/** A row of bony thorns that stand up along the ridge of the back, between two values of x. */
interface Scutes {
  count: number;
  from: number;
  to: number;
  height: number;
  colour: Colour;
}

/** A fan of rays. The first is the foremost, or the uppermost on a tail or a pectoral fin. */
export interface Fin {
  kind: 'dorsal' | 'anal' | 'tail' | 'pectoral' | 'pelvic';
  /** The x of the first and last roots; for a tail or a pectoral fin, their levels. */
  base: Pair;
  /** The first and last rays' directions, in degrees above the way aft. */
  rake: Pair;
  /** Evenly spaced from the first ray to the last. */
  lengths: readonly number[];
  /** None, on the fleshy fin behind a trout's dorsal, or on a shark's. */
  rays: number;
  /** The rays stand out of the membrane as spines. */
  spiny?: boolean;
  /** The share of a spine's length that the membrane reaches between two. With little, it is a row of rags or finlets. */
  web?: number;
  colours: readonly [root: Colour, edge: Colour];
  /** Placed by the share of the way from first ray to last, and from root to edge. */
  markings?: readonly Marking[];
}

export interface Barbel {
  /** Its x and level. */
  root: Pair;
  /** How far its tip lies aft, up and out from the root. */
  reach: readonly [aft: number, up: number, out: number];
  radius: number;
  colour: Colour;
}

export type Marking = Wash | Spots | Streak | Bars | Plates | Outline | Line;

/** An ellipse that fades to its rim, or with `sharp` only at its rim. */
interface Wash {
  kind: 'wash';
  at: Pair;
  radii: Pair;
  colour: Colour;
  sharp?: boolean;
}

/** Scattered between two opposite corners, and kept apart. */
export interface Spots {
  /** Worms wriggle every way: their radii are half the length and half the width. */
  kind: 'spots' | 'worms';
  count: number;
  from: Pair;
  to: Pair;
  radii: Pair;
  colour: Colour;
  halo?: Colour;
}

export interface Streak {
  kind: 'streak';
  from: Pair;
  to: Pair;
  /** At its start and at its end. */
  widths: Pair;
  /** From 0 (even) to 1 (broken into blotches). */
  ragged: number;
  colour: Colour;
}

/** Upright streaks, evenly spaced between two opposite corners. */
export interface Bars extends Omit<Streak, 'kind'> {
  kind: 'bars';
  count: number;
  /** How far aft of its start each one ends. */
  slant: number;
}

/** A row of great scales or scutes, each of which laps over the one behind. */
export interface Plates {
  kind: 'plates';
  count: number;
  from: Pair;
  to: Pair;
  /** Of the first and of the last. */
  heights: Pair;
  /** Each is a diamond with a ridge, and not a disc. */
  keeled?: boolean;
  colour: Colour;
  rim: Colour;
}

/** A clean stroke, which runs smoothly from its first point to its last, by way of the others. */
export interface Line {
  kind: 'line';
  points: readonly Pair[];
  width: number;
  colour: Colour;
}

/** A patch with a clean edge, which runs smoothly round inside these corners. A corner that is given twice is sharp. */
export interface Outline {
  kind: 'outline';
  corners: readonly Pair[];
  colour: Colour;
  rim?: Colour;
}
