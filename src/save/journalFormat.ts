/** The journal as it is stored and exported. Format 1 must open for ever: docs/formats.md describes it. */
import * as v from 'valibot';
import { BadInput, quoted } from '../params/reading/badInput';
import { isWithinLimits, readLooseJson, type JsonKind } from '../params/reading/looseJson';
import {
  caselessKeys,
  caselessObject,
  isRecord,
  looseBoolean,
  looseChoice,
  looseNumber,
} from '../params/reading/looseSchema';
import type { CatchRecord, Entries } from '../progress/entries';
import type { Journal } from '../progress/journal';
import { atLeast, exactly } from './unknownKeys';

export const JOURNAL_FILE: JsonKind = { noun: 'journal', megabytes: 20, values: 1_500_000 };

const FORMAT = 'tightline-journal';
const VERSION = 1;

/** The journal may be sound, but only a later version of the game can tell. */
export class NewerJournal extends BadInput {}

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/i;

const id = v.message(v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(64)), 'text of 1 to 64 letters');
/** Of a species, spot, offering or line. Whether the game knows it is no concern of the format. */
const name = v.message(
  v.pipe(
    v.string(),
    v.regex(/\S/),
    v.maxLength(1000),
    v.check((text) => text.trim().length <= 64),
  ),
  'a name of 1 to 64 letters',
);
const time = v.message(
  v.pipe(
    v.string(),
    v.trim(),
    v.regex(ISO_TIME),
    // `Date` would take 30 February for a day in March.
    v.check((text) => new Date(text.slice(0, 10)).getUTCDate() === Number(text.slice(8, 10))),
    v.transform((text) => new Date(text).toJSON()),
    // An impossible time has become null.
    v.string(),
    v.regex(ISO_TIME),
  ),
  'a time such as 2026-06-21T18:30:00Z',
);

const CATCH_FIELDS = {
  id,
  time,
  species: name,
  length: between(0.01, 3),
  mass: between(0, 200),
  spot: name,
  hour: between(0, 24),
  rain: between(0, 1),
  offering: name,
  rodStiffness: between(0, 1000),
  line: name,
  hookedAt: between(0, 1000),
  fightSeconds: between(0, 1_000_000),
  jumps: between(0, 1_000_000),
  netted: v.message(looseBoolean, 'true or false'),
};

const HEADING = { format: looseChoice([FORMAT]), version: between(1, Infinity) };

const FORMAT_1 = exactly({
  ...HEADING,
  catches: v.array(atLeast(CATCH_FIELDS), 'a list'),
  challenges: v.array(exactly({ id, time }), 'a list'),
});

const STAMPED = v.object({ id: v.string(), time: v.string() });
const LISTS = v.object({ catches: v.array(v.unknown()), challenges: v.array(v.unknown()) });

export function toDocument({ catches, challenges }: Entries): object {
  return { format: FORMAT, version: VERSION, catches, challenges };
}

/** Throws `BadInput`, which names the first thing that is wrong. */
export function fromDocument(document: unknown): Entries {
  // A long journal is loaded as thousands of documents, whose headings are just as they were written.
  if (!hasOurHeading(document)) checkHeading(document);
  const { catches, challenges } = parse(FORMAT_1, document);
  refuseSharedIds(catches);
  return { catches, challenges };
}

/** Whether `journal` has every entry of a document already. It is far quicker to find out than to read the document. */
export function addsNothingTo(journal: Journal, document: unknown): boolean {
  const has = (list: unknown, isKnown: (id: string, time: string) => boolean): boolean =>
    Array.isArray(list) && list.every((entry) => v.is(STAMPED, entry) && isKnown(entry.id, entry.time));
  return (
    hasOurHeading(document) &&
    has(document.catches, (id) => journal.hasCatch(id)) &&
    has(document.challenges, (id, time) => {
      const known = journal.doneAt(id);
      return known !== undefined && known <= time;
    })
  );
}

/** One document with all that these hold, however damaged they are. Whatever is not in a list counts as a catch. */
export function joinDocuments(documents: readonly unknown[]): object {
  const parts = documents.map((part) => (v.is(LISTS, part) ? part : { catches: [part], challenges: [] }));
  return {
    format: FORMAT,
    version: VERSION,
    ...parts[0],
    catches: parts.flatMap(({ catches }) => catches),
    challenges: parts.flatMap(({ challenges }) => challenges),
  };
}

export function writeJournalFile(journal: Entries): string {
  return `${JSON.stringify(toDocument(journal), null, 1)}\n`;
}

/** One file, or as many as it takes for each to be within what `readJournalFile` reads. */
export function writeJournalFiles({ catches, challenges }: Entries): string[] {
  const text = writeJournalFile({ catches, challenges });
  if (
    catches.length + challenges.length <= 1 ||
    isWithinLimits(toDocument({ catches, challenges }), text, JOURNAL_FILE)
  )
    return [text];
  const half = (catches.length + challenges.length) >> 1;
  const challengesInFirst = Math.max(0, half - catches.length);
  return [
    ...writeJournalFiles({ catches: catches.slice(0, half), challenges: challenges.slice(0, challengesInFirst) }),
    ...writeJournalFiles({ catches: catches.slice(half), challenges: challenges.slice(challengesInFirst) }),
  ];
}

export function readJournalFile(bytes: Uint8Array): Entries {
  return fromDocument(readLooseJson(bytes, JOURNAL_FILE));
}

function hasOurHeading(document: unknown): document is Record<string, unknown> {
  return isRecord(document) && document.format === FORMAT && document.version === VERSION;
}

function checkHeading(document: unknown): void {
  const { format } = isRecord(document) ? parse(caselessKeys(['format']), document) : {};
  if (!v.is(HEADING.format, format)) {
    throw new BadInput(`It is not a journal: a journal has "format": "${FORMAT}".`);
  }
  const { version } = parse(caselessObject(HEADING), document);
  if (version > VERSION) {
    throw new NewerJournal(`It is in format ${version}, from a newer Tightline: update the game to open it.`);
  }
}

/** Merging goes by id, so one of two different fish that shared one would be lost. */
function refuseSharedIds(catches: readonly CatchRecord[]): void {
  const seen = new Map(catches.map((caught) => [caught.id, caught]));
  for (const caught of catches) {
    const twin = seen.get(caught.id);
    if (twin === caught || JSON.stringify(twin) === JSON.stringify(caught)) continue;
    throw new BadInput(`Two different catches have the id ${quoted(caught.id)}: change one.`);
  }
}

/** Each schema's message says what it expects. */
function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message, type }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === 'number' ? `no. ${key + 1}` : quoted(key)));
  const place = steps.reverse().join(' of ') || 'the journal';
  if (type === 'raw_transform') throw new BadInput(`In ${place}, ${message}.`);
  const given = path.at(-1)?.value;
  throw new BadInput(
    given === undefined ? `${place} is missing.` : `${place} must be ${message}, not ${quoted(given)}.`,
  );
}

function between(min: number, max: number): v.GenericSchema<unknown, number> {
  const range = max === Infinity ? `${min} up` : `${min} to ${max}`;
  return v.message(v.pipe(looseNumber, v.minValue(min), v.maxValue(max)), `a number from ${range}`);
}
