import { printParseErrorCode, visit, type JSONVisitor, type ParseError } from 'jsonc-parser';
import { BadInput, quoted } from './badInput';

/** A kind of file that players bring. */
export interface FileKind {
  /** As in "the preset is empty". */
  noun: string;
  megabytes: number;
}

/** Call it before reading a file, so that a huge one is refused at once. */
export function checkSize(bytes: number, { noun, megabytes }: FileKind): void {
  if (bytes <= megabytes * 2 ** 20) return;
  const size = Math.ceil((10 * bytes) / 2 ** 20) / 10;
  throw new BadInput(`The file is ${size} MB, and a ${noun} may be at most ${megabytes} MB.`);
}

/** JSON as editors really save it: in any common encoding, with any line ends, comments and trailing commas. */
export function readLooseJson(bytes: Uint8Array, kind: FileKind): unknown {
  checkSize(bytes.length, kind);
  const text = decodeText(bytes);
  if (text.trim() === '') throw new BadInput(`The ${kind.noun} is empty.`);
  if (text.includes('\0')) throw new BadInput(`The file is not text, so it is not a ${kind.noun}.`);
  try {
    const { value, error, twice } = parse(text);
    if (error) throw new BadInput(`The ${kind.noun} is not valid JSON: ${explain(error, text)}.`);
    if (twice !== undefined) throw new BadInput(`${quoted(twice)} is given twice: remove one.`);
    return value;
  } catch (error) {
    if (error instanceof BadInput) throw error;
    // The parser recurses, so only a full stack gets here.
    throw new BadInput(`The file is nested too deeply to be a ${kind.noun}.`);
  }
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

function explain({ error, offset, length }: ParseError, text: string): string {
  if (offset >= text.trimEnd().length) return 'it is cut short';
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  const words = printParseErrorCode(error)
    .replaceAll(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `${words} on line ${line}, at ${quoted(text.slice(offset, offset + length))}`;
}

/** What a text holds, its first fault, and the first key that it gives two values. */
interface Parsed {
  value?: unknown;
  error?: ParseError;
  twice?: string;
}

/** Values are built as they are read: a syntax tree of a long journal would be many times their size. */
function parse(text: string): Parsed {
  const parsed: Parsed = {};
  const open: { members: unknown[] | Map<string, unknown>; key: string }[] = [];
  const add = (value: unknown): void => {
    const { members, key = '' } = open.at(-1) ?? {};
    if (!members) parsed.value = value;
    else if (Array.isArray(members)) members.push(value);
    else if (members.has(key) && members.get(key) !== value) parsed.twice ??= key;
    else members.set(key, value);
  };
  const close = (): void => {
    const { members } = open.pop()!;
    add(Array.isArray(members) ? members : Object.fromEntries(members));
  };
  const visitor: JSONVisitor = {
    onObjectBegin: () => void open.push({ members: new Map(), key: '' }),
    onArrayBegin: () => void open.push({ members: [], key: '' }),
    onObjectProperty: (key) => (open[open.length - 1].key = key),
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue: add,
    onError: (error, offset, length) => (parsed.error ??= { error, offset, length }),
  };
  visit(text, visitor, { allowTrailingComma: true });
  return parsed;
}
