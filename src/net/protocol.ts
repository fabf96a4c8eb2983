/** What a player's game and a room's server say to each other. docs/networking.md describes it. */
import * as v from 'valibot';
import { idsOf } from '../content/ids';
import { KEEPSAKES } from '../content/keepsakes';
import { SPOTS } from '../content/places';
import { RIGS } from '../content/rigs';
import { keysIn } from '../params/groups';
import { WEATHER_PRESETS } from '../params/presets';
import { PARAMETERS, type ParamKey, type Params } from '../params/table';
import { checkValues } from '../params/validate';
import { tidyName } from './names';
import { EVENT, FISH_KINDS, POSE, SHARED_EVENTS } from './wire';

/** Rooms are served under this, beside the game's page. */
export const ROOMS_PATH = 'together';
export const MOST_PLAYERS = 8;
export const POSES_A_SECOND = 20;
/** A place is kept for so long after its link is found to be dead. */
export const RESUME_SECONDS = 60;
/** A frame of voice lasts this many seconds, and has at most so many bytes. */
export const VOICE_FRAME = { seconds: 0.04, bytes: 255 };

/** The parameters that are the room's, and that its host chooses. */
export const ROOM_KEYS = [
  ...new Set([...keysIn('world', 'wind'), ...WEATHER_PRESETS.flatMap(({ values }) => Object.keys(values))]),
] as ParamKey[];

/** For those with no microphone. They are sent by their ids, so nobody can say anything else. */
export const PHRASES = {
  wave: 'Hello!',
  praise: 'Nice fish!',
  pity: 'Bad luck!',
  biting: 'They’re biting here',
  quiet: 'Nothing here',
  look: 'Look at this!',
  yes: 'Yes',
  no: 'No',
  thanks: 'Thanks!',
  move: 'Shall we move?',
  derby: 'A derby?',
  bye: 'Bye for now',
} as const;
export type Phrase = keyof typeof PHRASES;

export const DERBY_MINUTES = [5, 10, 20] as const;
export const DERBY_GOALS = ['longest', 'species'] as const;
export type DerbyGoal = (typeof DERBY_GOALS)[number];

/** Raise it with any change to these messages. A change to the content or to the pose's layout counts by itself. */
const REVISION = 1;

/** Two programs can share a room only if they have the same. */
export const VERSION = `${REVISION}-${fingerprint([
  [SPOTS, RIGS, FISH_KINDS, ...Object.values(KEEPSAKES)].map(idsOf),
  [POSE.channels, EVENT.channels, SHARED_EVENTS, Object.keys(PHRASES)],
  ROOM_KEYS.map((key) => ({ ...PARAMETERS[key], key, label: '', help: '' })),
])}`;

/** The types of a socket's messages. A game sends only the first three, each as bytes. */
export const MESSAGE = { pose: 0, voice: 1, order: 2, poses: 3, snapshot: 4, news: 5, beat: 6 } as const;

/** Why a player is not let in, or is let go. One that is told on a socket is its close code. */
export const PARTINGS = {
  version: 4100,
  unknown: 4101,
  full: 4102,
  locked: 4103,
  removed: 4104,
  /** The same player has come in by another link. */
  replaced: 4105,
  /** Too much has come from one address, or one socket. */
  limit: 4106,
  /** The server can take no more, or cannot reach the others. */
  busy: 4107,
  shutdown: 4108,
} as const;
export type Parting = keyof typeof PARTINGS;

export type Conditions = Partial<Params>;

const NAME = v.pipe(v.string(), v.maxLength(200), v.transform(tidyName), v.nonEmpty());
const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const CONDITIONS = v.pipe(
  v.strictObject(Object.fromEntries(ROOM_KEYS.map((key) => [key, v.union([v.string(), v.number(), v.boolean()])]))),
  v.transform((given) => checkValues(Object.entries(given))),
  v.check(({ problems }) => problems.length === 0),
  v.transform(({ values }): Conditions => values),
);

/** A request to come in: to the room that has `code`, or with none to a new one, which has these conditions. */
export const KNOCK = v.object({
  version: v.string(),
  code: v.nullable(v.string()),
  /** The secret by which a player is known again. Nobody else is told it. */
  key: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  name: NAME,
  /** Theirs if it is free. */
  stand: WHOLE,
  conditions: CONDITIONS,
});
export type Knock = v.InferOutput<typeof KNOCK>;

/** What Colyseus needs to open the socket. */
export interface Reservation {
  room: { name: string; roomId: string; processId: string; publicAddress?: string };
  sessionId: string;
}

/** `reachAt` is a host by which other computers can reach the server, if it knows one. */
export type Answer = { refusal: Parting } | { reservation: Reservation; reachAt: string | null };

const order = <Kind extends string, Entries extends v.ObjectEntries>(
  kind: Kind,
  entries: Entries,
): v.ObjectSchema<Entries & { kind: v.LiteralSchema<Kind, undefined> }, undefined> =>
  v.object({ ...entries, kind: v.literal(kind) });

export const ORDER = v.variant('kind', [
  order('name', { name: NAME }),
  order('stand', { stand: WHOLE }),
  order('say', { phrase: v.picklist(Object.keys(PHRASES) as Phrase[]) }),
  order('caught', { species: v.string(), length: v.number() }),
  order('mute', { id: WHOLE, on: v.boolean() }),
  order('block', { id: WHOLE, on: v.boolean() }),
  // The rest are the host's.
  order('conditions', { conditions: CONDITIONS }),
  order('remove', { id: WHOLE }),
  order('lock', { on: v.boolean() }),
  order('derby', { goal: v.picklist(DERBY_GOALS), minutes: v.picklist(DERBY_MINUTES) }),
  order('endDerby', {}),
]);
export type Order = v.InferOutput<typeof ORDER>;

export interface Member {
  /** Nobody else has had it in this room. */
  id: number;
  /** From 0 to 7. It says what they wear, and marks their poses and their voice. */
  seat: number;
  name: string;
  stand: number;
  /** Their link has dropped, and their place is being kept. */
  isAway: boolean;
  /** By whoever is told this. */
  isMuted: boolean;
  isBlocked: boolean;
}

export interface Placing {
  id: number;
  name: string;
  /** Metres of fish, or a count of species. */
  score: number;
  /** That of the longest fish. */
  species: string;
}

export interface DerbyState {
  /** Each of a room's derbies has the next. */
  number: number;
  goal: DerbyGoal;
  minutes: number;
  isOver: boolean;
  /** The best first, of those who have caught anything. */
  board: Placing[];
}

/** All of a room, as one of its members is told it whenever it changes. */
export interface Snapshot {
  you: number;
  host: number;
  members: Member[];
  isLocked: boolean;
  conditions: Conditions;
  derby: DerbyState | null;
  /** How many orders have come on this link. Until that is all of them, the sender knows better what it has asked for. */
  ordersHeard: number;
}

export type News =
  { kind: 'said'; id: number; phrase: Phrase } | { kind: 'caught'; id: number; species: string; length: number };

/** Comes every second, to show that the link lives. */
export interface Beat {
  derbySeconds: number;
}

/** FNV-1a. */
function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
