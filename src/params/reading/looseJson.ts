import { printParseErrorCode, visit, type JSONVisitor, type ParseError } from 'jsonc-parser';
import { BadInput, givenTwice, quoted } from './badInput';
import { surveyJson } from './jsonSurvey';
import { isRecord } from './looseSchema';

/** A kind of file that players bring. */
export interface FileKind {
  /** As in "the preset is empty". */
  noun: string;
  megabytes: number;
}

export interface JsonKind extends FileKind {
  /** As `surveyJson` counts them. */
  values: number;
}

/** These hold for every kind of JSON. With its size and its count of values, they bound what a file can cost to read. */
const MAX_DEPTH = 64;
const MAX_CONTAINERS = 250_000;
const MAX_KEYS = 2000;

/** Call it before reading a file, so that a huge one is refused at once. */
export function checkSize(bytes: number, { noun, megabytes }: FileKind): void {
  if (bytes <= megabytes * 2 ** 20) return;
  const size = Math.ceil((10 * bytes) / 2 ** 20) / 10;
  throw new BadInput(`The file is ${size} MB, and a ${noun} may be at most ${megabytes} MB.`);
}

/** JSON as editors really save it: in any common encoding, with any line ends, comments and trailing commas. */
export function readLooseJson(bytes: Uint8Array, kind: JsonKind): unknown {
  checkSize(bytes.length, kind);
  const { text, values } = surveyJson(decodeText(bytes));
  if (text.trim() === '') throw new BadInput(`The ${kind.noun} is empty.`);
  if (text.includes('\0')) throw new BadInput(`The file is not text, so it is not a ${kind.noun}.`);
  if (values > kind.values) {
    const [has, may] = [values, kind.values].map((count) => count.toLocaleString('en'));
    throw new BadInput(`The file holds ${has} values, and a ${kind.noun} may hold at most ${may}.`);
  }
  return parse(text, kind.noun);
}

/** What a file says that it is, such as "journal", even if it is damaged elsewhere. */
export function formatNamedIn(bytes: Uint8Array): string | undefined {
  return /"\s*format\s*"\s*:\s*"\s*tightline-(\w{1,20})/i.exec(decodeText(bytes))?.[1].toLowerCase();
}

/** Whether a document, written as `text`, would be read again. */
export function isWithinLimits(document: object, text: string, kind: JsonKind): boolean {
  return (
    new Blob([text]).size <= kind.megabytes * 2 ** 20 &&
    surveyJson(text).values <= kind.values &&
    containersIn(document) <= MAX_CONTAINERS &&
    keysWithin(document).size <= MAX_KEYS
  );
}

function containersIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce<number>((count, member) => count + containersIn(member), 1);
}

/** At any depth. */
export function keysWithin(value: unknown, keys = new Set<string>()): Set<string> {
  if (isRecord(value)) for (const key of Object.keys(value)) keys.add(key);
  if (typeof value === 'object' && value !== null) for (const member of Object.values(value)) keysWithin(member, keys);
  return keys;
}

/** JSON starts with an ASCII letter, so even with no byte-order mark a zero in its first two bytes gives UTF-16 away. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function explain({ error, offset, length }: ParseError, line: number, text: string): string {
  if (offset >= text.trimEnd().length) return 'it is cut short';
  const words = printParseErrorCode(error)
    .replaceAll(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `${words} on line ${line}, at ${quoted(text.slice(offset, offset + length))}`;
}

/** Values are built as they are read: a syntax tree of a long journal would be many times their size. */
function parse(text: string, noun: string): unknown {
  let whole: unknown;
  const open: { members: unknown[] | Map<string, unknown>; key: string }[] = [];
  const keys = new Set<string>();
  let containers = 0;
  const begin = (members: unknown[] | Map<string, unknown>): void => {
    if (open.push({ members, key: '' }) > MAX_DEPTH)
      throw new BadInput(`The file is nested too deeply to be a ${noun}.`);
    if (++containers > MAX_CONTAINERS) throw new BadInput(`The file has too many lists and objects to be a ${noun}.`);
  };
  const add = (value: unknown): void => {
    const { members, key = '' } = open.at(-1) ?? {};
    if (!members) whole = value;
    else if (Array.isArray(members)) members.push(value);
    else if (members.has(key) && members.get(key) !== value) throw new BadInput(`${givenTwice(key)}.`);
    else members.set(key, value);
  };
  const close = (): void => {
    const { members } = open.pop()!;
    add(Array.isArray(members) ? members : Object.fromEntries(members));
  };
  const visitor: JSONVisitor = {
    onObjectBegin: () => begin(new Map()),
    onArrayBegin: () => begin([]),
    onObjectProperty(key) {
      open[open.length - 1].key = key;
      if (keys.add(key).size > MAX_KEYS) throw new BadInput(`The file has too many different keys to be a ${noun}.`);
    },
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue: add,
    onError(error, offset, length, line) {
      throw new BadInput(`The ${noun} is not valid JSON: ${explain({ error, offset, length }, line + 1, text)}.`);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return whole;
}
