/**
 * How things stand when a recording starts, in the format's own words: what there is, where, and how it moves. It holds
 * nothing of how the simulation works, so that can change and this need not. docs/formats.md describes it.
 */
import * as v from 'valibot';
import { idsOf } from '../../content/ids';
import { GIANTS, PLACES, SPECIES, SPOTS } from '../../content/places';
import { RIGS } from '../../content/rigs';
import type { Pose } from '../../math/pose';
import type { Vec3 } from '../../math/vec3';
import { BadInput } from '../../params/reading/badInput';
import { caselessObject, looseBoolean, looseChoice, looseNumber } from '../../params/reading/looseSchema';
import { PARAMETERS } from '../../params/table';

const MAX_FISH = 1000;

/** Far beyond anything in play, and far short of where a step of time or space is lost in rounding. */
const number = within(1e9);
const positive = v.pipe(within(1000), v.gtValue(0));
const count = v.pipe(number, v.integer(), v.minValue(0));
const point = v.strictTuple([within(1e5), within(1e5), within(1e5)]);
const pose = caselessObject({ at: point, turn: v.tuple([number, number, number, number]) });
const moving = { at: point, velocity: point };

const SHAPE = {
  /** From the handle to the tip. */
  rod: v.pipe(v.array(caselessObject(moving)), v.length(12)),
  /** From the tip outward: the far end of each piece, its length at rest, and its pull. */
  line: v.pipe(v.array(caselessObject({ ...moving, length: positive, pull: number })), v.minLength(1), v.maxLength(64)),
};
const TackleShape = caselessObject(SHAPE);

const FreeFish = caselessObject({
  species: looseChoice(idsOf(SPECIES)),
  giant: v.optional(looseChoice(idsOf(GIANTS))),
  length: positive,
  mass: positive,
  ...moving,
  heading: number,
  climb: number,
  home: point,
  follows: v.nullable(caselessObject({ fish: count, offset: point })),
  doing: looseChoice(['cruising', 'rising', 'leaping', 'following', 'nibbling', 'fleeing', 'caught']),
  toward: point,
  pace: number,
  forSeconds: number,
  shySeconds: number,
  doubts: v.optional(count, 0),
  lookingUpSeconds: v.optional(number, 0),
  boilingSeconds: v.optional(number, 0),
});

const Fishes = v.pipe(v.array(FreeFish), v.maxLength(MAX_FISH));

const FishOn = caselessObject({
  fish: count,
  /** Until a fish that is not yet hooked lets go. */
  mouthingSeconds: number,
  /** What is left of it: 1 is a good hold. */
  hookHold: number,
  hookedAt: number,
  energy: number,
  move: looseChoice(['hold', 'run', 'cover', 'sulk', 'rush', 'gather', 'shake', 'jump', 'spent']),
  moveSeconds: number,
  course: number,
  jumps: count,
  thrashes: count,
  bolts: count,
  refuge: caselessObject({ at: point, radius: number, side: number }),
  heldIn: looseChoice(['nothing', 'net', 'hand']),
  heldSeconds: number,
});

/** A swing that is under way, and has passed its best moment for letting go. */
const Swing = caselessObject({ best: TackleShape, carry: number, gripsSince: v.pipe(v.array(pose), v.maxLength(90)) });

const NO_FLY = { shakenOut: 0, toward: 0, loose: 0 };

export const PHASES = ['ready', 'flying', 'fishing', 'fighting', 'landed'] as const;

export const Start = caselessObject({
  seconds: v.pipe(number, v.minValue(0)),
  spot: looseChoice(idsOf(SPOTS)),
  /** Recordings that were made before there was a choice do not say. */
  stand: v.optional(v.pipe(count, v.minValue(1)), 1),
  darkness: number,
  luck: caselessObject({ water: looseNumber, angler: looseNumber }),
  weather: caselessObject({
    hour: number,
    hoursPassed: number,
    windSpeed: within(100),
    windDirection: number,
    rain: number,
    mist: number,
  }),
  wavePhases: v.pipe(v.array(number), v.length(4)),
  fish: Fishes,
  /** Those of the other places that have been stocked, which a journey may lead to. */
  otherWaters: v.optional(
    v.pipe(v.array(caselessObject({ place: looseChoice(idsOf(PLACES)), fish: Fishes })), v.maxLength(PLACES.length)),
    [],
  ),
  angler: caselessObject({
    phase: looseChoice(PHASES),
    phaseSeconds: number,
    catches: count,
    castDistance: number,
    grip: pose,
    finger: number,
    rig: looseChoice(idsOf(RIGS)),
    rodLength: positive,
    lineMaterial: looseChoice(PARAMETERS['line.material'].options),
    lineMillimetres: positive,
    ...SHAPE,
    /** The number of the piece of line that has torn. */
    torn: v.nullable(count),
    frayed: number,
    hook: point,
    /** Metres of the line that lie beyond the float. */
    beyondFloat: number,
    baitStolen: v.optional(looseBoolean, false),
    /** Of a fly line: how far it has been shaken out, from 0 to 1, toward what yaw, and the metres of it that are loose. */
    fly: v.optional(caselessObject({ shakenOut: within(1), toward: number, loose: within(100) }), NO_FLY),
    rodInRest: v.optional(looseBoolean, false),
    bailOpen: looseBoolean,
    fingerOnLine: looseBoolean,
    crankRate: number,
    swing: v.nullable(Swing),
    fishOn: v.nullable(FishOn),
  }),
});

export type Start = v.InferOutput<typeof Start>;
export type TackleShape = v.InferOutput<typeof TackleShape>;
export type Point = v.InferOutput<typeof point>;
export type Placement = v.InferOutput<typeof pose>;

export function damagedAt(path: string): BadInput {
  return new BadInput(`The recording is damaged at ${path}.`);
}

/** Throws `BadInput`, which names the place. `place` is the path to `json`, if it is only a part of the file. */
export function parsePart<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown, place?: string): Output {
  const read = v.safeParse(schema, json, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  const path = [place, v.getDotPath(issue)].filter(Boolean).join('.') || 'its top level';
  throw damagedAt(issue.type === 'raw_transform' ? `${path}, where ${issue.message}` : path);
}

function within(most: number): v.GenericSchema<unknown, number> {
  return v.pipe(looseNumber, v.minValue(-most), v.maxValue(most));
}

export function pointOf({ x, y, z }: Vec3): Point {
  return [x, y, z];
}

export function placementOf({ position, rotation: { x, y, z, w } }: Pose): Placement {
  return { at: pointOf(position), turn: [x, y, z, w] };
}
