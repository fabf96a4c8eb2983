import { copy, vec3, type Vec3 } from '../math/vec3';

/** What `strength` means is noted beside each kind that uses it. */
export type EventKind =
  | 'bailOpened'
  | 'bailClosed'
  /** The finger let the line go: the lure's speed, in m/s. */
  | 'cast'
  /** The lure or a fish fell into the water: its momentum, in kg·m/s (a cast float has about 0.1). */
  | 'splash'
  /** The lure came to rest after a cast, on water or land; `angler.cast` describes it. */
  | 'castEnded'
  /** The lure touched the bed or something hard: its speed, in m/s. */
  | 'tick'
  /** A fly line was driven into the water: its speed, in m/s. */
  | 'slap'
  /** A fly came down in one of the spot's hoops: which, from 0. */
  | 'hoop'
  /** A popper was twitched and spat water: its speed, in m/s. */
  | 'pop'
  /** A fish dimpled the surface: its mass, in kg. */
  | 'rise'
  /** One sent up bubbles from the bed, or scattered fry: its mass. */
  | 'bubbles'
  | 'fry'
  /** One of a shoal slashed through the bait that they have driven to the top: its mass. */
  | 'boil'
  /** A giant leapt clear of the water: its mass. */
  | 'breach'
  /** A wary fish came right up to a bait, and turned away: its mass. */
  | 'swirl'
  /** A nibbler has left the hook bare. */
  | 'stolen'
  /** A fish tested the bait: how much of it came up the line, from 0 (slack) to 1. */
  | 'nibble'
  /** A fish has the bait in its mouth: as for a nibble. */
  | 'take'
  /** It let go before the hook was set. */
  | 'spat'
  /** The hook went home: the pull that set it, in newtons. */
  | 'hooked'
  /** A hooked fish began a run, a run for cover, hugging the bed, or a race toward the angler: its mass, in kg. */
  | 'run'
  | 'cover'
  | 'sulk'
  | 'rush'
  /** It was turned from cover, or lifted off the bed: its mass. */
  | 'turned'
  /** It stopped pulling, and will shake its head or leap in a second and a half: its mass. */
  | 'gather'
  /** It began to shake its head: its mass. */
  | 'shake'
  /** A thrash on a tight line is tearing the hook's hold: its mass. */
  | 'tear'
  /** It lay over, beaten: its mass. */
  | 'spent'
  /** The line was taken round something solid, and came off it again. */
  | 'fouled'
  | 'freed'
  /** A fish slapped against the ground, or kicked in the net or the hands: its mass. */
  | 'flap'
  | 'kick'
  /** A fish left the water: its momentum, in kg·m/s. */
  | 'jump'
  /** The line tore: the tension, in newtons. `angler.loss` says why. */
  | 'snap'
  /** The hook came out. `angler.loss` says why. */
  | 'thrown'
  /** The rod was stood in its rest, or taken from it. */
  | 'rested'
  /** A fish was netted, swung in or beached; `angler.lastCatch` describes it. */
  | 'landed'
  | 'released'
  /** A fresh rig hangs from the tip. */
  | 'rigged';

/** What comes down with less momentum than this, as a fly does, only dimples the water. */
export const LEAST_SPLASH = 0.005;

export interface GameEvent {
  kind: EventKind;
  position: Vec3;
  strength: number;
}

/** What happened in one frame. The first `count` items are current; the rest are spare storage. */
export interface EventList {
  items: GameEvent[];
  count: number;
}

const CAPACITY = 64;

export function createEventList(): EventList {
  return { items: Array.from({ length: CAPACITY }, () => ({ kind: 'tick', position: vec3(), strength: 0 })), count: 0 };
}

export function emit(events: EventList, kind: EventKind, position: Vec3, strength = 0): void {
  if (events.count === CAPACITY) return;
  const event = events.items[events.count++];
  event.kind = kind;
  event.strength = strength;
  copy(event.position, position);
}

export function copyEvents(out: EventList, { items, count }: EventList): void {
  out.count = 0;
  for (let i = 0; i < count; i++) emit(out, items[i].kind, items[i].position, items[i].strength);
}

export function happened(events: EventList, kind: EventKind): boolean {
  for (let i = 0; i < events.count; i++) if (events.items[i].kind === kind) return true;
  return false;
}

/** That of the first event of a kind, or null if there was none. */
export function strengthOf(events: EventList, kind: EventKind): number | null {
  for (let i = 0; i < events.count; i++) if (events.items[i].kind === kind) return events.items[i].strength;
  return null;
}
