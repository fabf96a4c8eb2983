import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deleteStored, explainStorageFailure, readStored, reviseStored, writeStored } from './storage';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.unstubAllGlobals());

test('a value is kept until it is deleted', async () => {
  await writeStored('rod', new Uint8Array([1, 2, 3]));
  expect(await readStored('rod')).toEqual(new Uint8Array([1, 2, 3]));
  await deleteStored('rod');
  expect(await readStored('rod')).toBeUndefined();
});

test('revisions made at the same moment all count, and see only their own keys', async () => {
  await writeStored('rod', 'not a count');
  const increment = () => reviseStored('count', (stored) => ['count', Number([...stored.values()].at(-1) ?? 0) + 1]);
  await Promise.all(Array.from({ length: 10 }, increment));
  expect(await readStored('count')).toBe(10);
});

test('a database that a newer game has upgraded still opens', async () => {
  await writeStored('rod', 'ours');
  (await openDB('tightline', 7)).close();
  expect(await readStored('rod')).toBe('ours');
});

test('a browser without storage gives a rejection, never a throw', async () => {
  vi.stubGlobal('indexedDB', undefined);
  expect(await readStored('rod').catch(explainStorageFailure)).toBe('the browser is blocking storage');
});
