import type { Game } from '../../sim/game';

/**
 * A fight is chaotic, so to replay one exactly takes every last digit that the simulation held, down to its solver's
 * memory of the step before. A recording may carry those as one bare list. They are no part of the format's promise:
 * a game whose state is laid out otherwise, or that finds them damaged, passes them over and plays from the start alone.
 */
export interface Digits {
  /** Of the values, and of the names of the fields that they came from. */
  checksum: number;
  values: number[];
}

/** Fields that hold content, point at other fields, are only drawn, or tell of the past. */
// prettier-ignore
const PASSED_OVER = new Set([
  'params', 'places', 'place', 'spot', 'stand', 'species', 'giant', 'rig', 'offering', 'anglers', 'fishOn', 'biter', 'refusedBy', 'columns',
  'events', 'pennant', 'bag', 'fingers', 'lateBy', 'lastCatch', 'loss',
]);

/** It keeps its room from one use to the next: growing a list to this length makes three times as much garbage. */
const gathered: number[] = [];
const bits = new DataView(new ArrayBuffer(8));

export function digitsOf(game: Game): Digits {
  let count = 0;
  const layout = visitNumbers(game, (value) => (gathered[count++] = value));
  const values = gathered.slice(0, count);
  return { checksum: checksumOf(layout, values), values };
}

/** Says whether they fitted. If they did not, the game is as it was. */
export function applyDigits(game: Game, { checksum, values }: Digits): boolean {
  const layout = visitNumbers(game, (value) => value);
  if (checksumOf(layout, values) !== checksum) return false;
  let next = 0;
  visitNumbers(game, () => values[next++]);
  return true;
}

function checksumOf(layout: number, values: number[]): number {
  let checksum = layout;
  for (let i = 0; i < values.length; i++) {
    bits.setFloat64(0, values[i], true);
    checksum = mixIn(mixIn(checksum, bits.getInt32(0, true)), bits.getInt32(4, true));
  }
  return checksum;
}

function mixIn(checksum: number, word: number): number {
  return (Math.imul(checksum, 31) + word) | 0;
}

/** Replaces every number, and every switch as 0 or 1, in a fixed order. Returns the checksum of their names. */
function visitNumbers(record: object, replace: (value: number) => number): number {
  if (record instanceof Float64Array) {
    record.set(record.map(replace));
    return record.length;
  }
  const fields = (record instanceof Map ? Object.fromEntries(record) : record) as Record<string, unknown>;
  let checksum = 0;
  for (const name in fields) {
    const value = fields[name];
    if (PASSED_OVER.has(name)) continue;
    if (typeof value === 'number') fields[name] = replace(value);
    else if (typeof value === 'boolean') fields[name] = replace(Number(value)) !== 0;
    else if (typeof value === 'object' && value !== null) checksum ^= visitNumbers(value, replace);
    for (let i = 0; i < name.length; i++) checksum = mixIn(checksum, name.charCodeAt(i));
  }
  return checksum;
}
