import { BadInput } from '../../params/reading/badInput';
import { isRecord } from '../../params/reading/looseSchema';
import { defaultParams } from '../../params/table';
import { createGame } from '../../sim/game';
import type { Game } from '../../sim/state';

/** The state of play as JSON, field for field. */
export type Snapshot = Record<string, unknown>;

/** Fields that only point at others, or that a frame starts afresh. */
const DERIVED = new Set(['columns', 'events']);
/** JSON has no way to write these numbers, so they stand as text. */
const ODD_NUMBERS = new Map([
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
  ['NaN', NaN],
  ['-0', -0],
]);

export function takeSnapshot(game: Game): Snapshot {
  return encode({ ...game, fishOn: game.fishOn ? game.fishes.indexOf(game.fishOn) : -1 }) as Snapshot;
}

/** Lays a snapshot over a new game, so that a field which it lacks has its starting value. */
export function restoreSnapshot({ fishOn, ...snapshot }: Snapshot): Game {
  const game = structuredClone(createGame(defaultParams(), 0));
  overlay(game, snapshot, 'snapshot');
  game.fishOn = game.fishes[Number(fishOn)] ?? null;
  return game;
}

export function encodeNumber(value: number): number | string {
  return Object.is(value, -0) ? '-0' : Number.isFinite(value) ? value : String(value);
}

export function decodeNumber(value: unknown, path: string): number {
  const number = typeof value === 'string' ? ODD_NUMBERS.get(value) : value;
  if (typeof number !== 'number') throw damagedAt(path);
  return number;
}

function encode(value: unknown): unknown {
  if (typeof value === 'number') return encodeNumber(value);
  if (isList(value)) return Array.from(value, encode);
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).filter(([key]) => !DERIVED.has(key));
  return Object.fromEntries(fields.map(([key, field]) => [key, encode(field)]));
}

/** Returns what should stand in place of `fresh`. Arrays and records are filled where they are. */
function overlay(fresh: unknown, saved: unknown, path: string): unknown {
  if (fresh === null) return saved;
  if (typeof fresh === 'number') return decodeNumber(saved, path);
  if (isList(fresh)) return overlayList(fresh, saved, path);
  if (typeof saved !== typeof fresh || (isRecord(fresh) && !isRecord(saved))) throw damagedAt(path);
  if (!isRecord(fresh) || !isRecord(saved)) return saved;
  for (const key of Object.keys(fresh)) {
    if (Object.hasOwn(saved, key) && !DERIVED.has(key)) fresh[key] = overlay(fresh[key], saved[key], `${path}.${key}`);
  }
  return fresh;
}

function overlayList(fresh: unknown[], saved: unknown, path: string): unknown[] {
  if (!Array.isArray(saved)) throw damagedAt(path);
  if (Array.isArray(fresh)) {
    while (fresh.length < saved.length) fresh.push(structuredClone(fresh[0]));
    fresh.length = saved.length;
  }
  saved.slice(0, fresh.length).forEach((item, i) => (fresh[i] = overlay(fresh[i], item, `${path}[${i}]`)));
  return fresh;
}

/** Typed arrays are read and written just as plain ones are. */
function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function damagedAt(path: string): BadInput {
  return new BadInput(`The recording is damaged at ${path}.`);
}
