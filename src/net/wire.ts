/** A pose as it travels. What it names, it names by its place in the content's own lists. */
import { KEEPSAKE_KINDS, KEEPSAKES } from '../content/keepsakes';
import { GIANTS, MOST_STANDS, SPECIES, SPOTS } from '../content/places';
import { RIGS } from '../content/rigs';
import type { Species } from '../content/species/species';
import type { Holding, Phase } from '../sim/angler/angler';
import { MOVES } from '../sim/angler/fight/state';
import type { EventKind } from '../sim/events';
import { BONE_COUNT } from '../sim/tackle/dimensions';
import { Layout } from './layout';

/** The compiler sees to it that none is left out. */
function listOf<Name extends string>(names: Record<Name, 0>): Name[] {
  return Object.keys(names) as Name[];
}

export const PHASES = listOf<Phase>({ ready: 0, flying: 0, fishing: 0, fighting: 0, landed: 0 });
export const HOLDINGS = listOf<Holding>({ nothing: 0, net: 0, fish: 0 });
export const FISH_KINDS: readonly Species[] = [...SPECIES, ...GIANTS.map(({ kind }) => kind)];
/** Those that others can see or hear. */
// prettier-ignore
export const SHARED_EVENTS: readonly EventKind[] = [
  'bailOpened', 'bailClosed', 'rested', 'splash', 'slap', 'pop', 'nibble', 'take', 'run', 'cover', 'rush', 'turned', 'gather',
  'shake', 'jump', 'spent', 'flap', 'snap', 'landed',
];

/** Every other node of the rod is sent, and so many points between the line's two ends. */
export const ROD_POINTS = BONE_COUNT / 2 + 1;
export const LINE_POINTS = 12;
export const MOST_EVENTS = 3;
/** Seconds after which the sender's clock goes round. */
export const CLOCK_PERIOD = 2 ** 19;

/** An angler's body is within about 4 m of their stand, and their line within 260 m. */
const near = (layout: Layout): number => layout.range(-4.095, 4.095, 0.001, 3, 'curve');
const far = (layout: Layout): number => layout.range(-262, 262, 0.002, 3);
const share = (layout: Layout, count = 1): number => layout.range(0, 1, 1 / 63, count);

/** A position, and then a quaternion. */
function placed(layout: Layout): number {
  const first = near(layout);
  layout.range(-1, 1, 1 / 1023, 4, 'curve');
  return first;
}

export const POSE = new Layout();

/** Where each part is among a sample's values. Positions are in metres from the stand's floor, unless said. */
export const AT = {
  /** Seconds, on the sender's clock. */
  time: POSE.range(0, CLOCK_PERIOD, 0.001),
  spot: POSE.choice(SPOTS.length),
  stand: POSE.choice(MOST_STANDS),
  phase: POSE.choice(PHASES.length),
  holding: POSE.choice(HOLDINGS.length),
  isLeftHanded: POSE.choice(2),
  inVr: POSE.choice(2),
  rig: POSE.choice(RIGS.length),
  keepsakes: KEEPSAKE_KINDS.map((kind) => POSE.choice(KEEPSAKES[kind].length)),
  head: placed(POSE),
  rodHand: placed(POSE),
  otherHand: placed(POSE),
  grip: placed(POSE),
  rodAside: share(POSE),
  rested: share(POSE),
  /** In the grip's frame, so that a rod keeps its length and its bend between two poses of a swing. */
  rod: POSE.range(-6, 6, 0.0015, 3 * ROD_POINTS, 'curve'),
  bailOpen: POSE.choice(2),
  crankRate: POSE.range(0, 6.3, 0.1),
  payOutSpeed: POSE.range(0, 51.1, 0.1),
  /** From evenly spaced points of the straight way between the rod's tip and the lure. */
  line: POSE.range(-65, 65, 0.008, 3 * LINE_POINTS),
  lure: far(POSE),
  lureSlip: POSE.range(0, 3.15, 0.05),
  /** 0 for none, and otherwise one more than its index. So is the move. */
  fishKind: POSE.choice(1 + FISH_KINDS.length),
  fishLength: POSE.range(0.01, 4, 0.001, 1, 'step'),
  fish: far(POSE),
  yaw: POSE.angle(),
  pitch: POSE.angle(),
  roll: POSE.angle(),
  tailPhase: POSE.angle(),
  effort: share(POSE),
  curl: POSE.range(-1.55, 1.55, 0.025),
  /** Front and back. */
  lie: share(POSE, 2),
  sag: POSE.range(-1.5, 1.5, 0.0125),
  twoHanded: share(POSE),
  move: POSE.choice(1 + MOVES.length),
  moveProgress: POSE.range(0, 1, 1 / 255),
  pull: POSE.range(0, 127, 0.5),
  events: POSE.choice(1 + MOST_EVENTS),
};

export const EVENT = new Layout();

export const EVENT_AT = {
  kind: EVENT.choice(SHARED_EVENTS.length),
  position: EVENT.range(-262, 262, 0.04, 3),
  /** Its logarithm to the base 2. */
  strength: EVENT.range(-12, 8, 0.1),
};

/** The values of one pose, and then those of its events. */
export type Sample = Float64Array;

export function createSample(): Sample {
  return new Float64Array(startOfEvent(MOST_EVENTS));
}

export function startOfEvent(index: number): number {
  return POSE.channels.length + index * EVENT.channels.length;
}

export function pack(sample: Sample): Uint8Array {
  const events = sample[AT.events];
  const bytes = new Uint8Array(POSE.bytes + events * EVENT.bytes);
  POSE.write(bytes, 0, sample, 0);
  for (let i = 0; i < events; i++) EVENT.write(bytes, POSE.bytes + i * EVENT.bytes, sample, startOfEvent(i));
  return bytes;
}

/** Returns whether the bytes were a whole pose, with every value in its range. If not, `out` is of no use. */
export function unpack(out: Sample, bytes: Uint8Array): boolean {
  if (bytes.length < POSE.bytes || !POSE.read(out, 0, bytes, 0)) return false;
  const events = out[AT.events];
  if (bytes.length !== POSE.bytes + events * EVENT.bytes) return false;
  for (let i = 0; i < events; i++)
    if (!EVENT.read(out, startOfEvent(i), bytes, POSE.bytes + i * EVENT.bytes)) return false;
  return true;
}
