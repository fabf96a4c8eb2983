import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import sample from './fixtures/journal-format-1.json';
import { journalOf } from './fixtures/samples';
import { JournalKeeper } from './journalKeeper';
import { readStored, writeStored } from './storage';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function openTab() {
  const notices: string[] = [];
  const keeper = new JournalKeeper((notice) => notices.push(notice));
  await keeper.sync();
  const land = (id: string) => keeper.add(journalOf({ id }));
  return { keeper, notices, land, ids: () => keeper.journal.catches.map(({ id }) => id) };
}

test('a catch is there after a reload, and a visit with no catch stores nothing', async () => {
  const tab = await openTab();
  expect(await readStored('journal')).toBeUndefined();
  await tab.land('a');
  const reloaded = await openTab();
  expect(reloaded.ids()).toEqual(['a']);
  expect([...tab.notices, ...reloaded.notices]).toEqual([]);
});

test('a catch outlives a page that is closed before IndexedDB has answered', async () => {
  const notes = Object.create({
    setItem: (key: string, value: string) => (notes[key] = value),
    removeItem: (key: string) => delete notes[key],
  });
  vi.stubGlobal('localStorage', notes);
  const closing = await openTab();
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce(new IDBOpenDBRequest());
  void closing.land('a');

  expect((await openTab()).ids()).toEqual(['a']);
  expect(await readStored('journal')).toMatchObject({ catches: [{ id: 'a' }] });
  expect(Object.keys(notes)).toEqual([]);
});

test('a stored journal of format 1 opens', async () => {
  await writeStored('journal', sample);
  expect((await openTab()).keeper.journal).toEqual({ catches: sample.catches, challenges: sample.challenges });
});

test('two tabs that land fish at the same moment lose none', async () => {
  const [left, right] = [await openTab(), await openTab()];
  await Promise.all([left.land('a'), right.land('b'), left.land('c'), right.land('d')]);
  expect((await openTab()).ids()).toEqual(['a', 'b', 'c', 'd']);
  await left.keeper.sync();
  expect(left.ids()).toEqual(['a', 'b', 'c', 'd']);
});

test.each([
  ['is damaged', { ...sample, catches: [{ ...sample.catches[0], length: 'long' }] }],
  ['is damaged', 'not even an object'],
  ['is damaged', null],
  ['is from a newer version', { format: 'tightline-journal', version: 2, pages: [] }],
])('a save that %s is explained once and kept untouched, and new catches are saved', async (words, save) => {
  await writeStored('journal', save);
  const tab = await openTab();
  await tab.land('a');
  await tab.land('b');
  expect(tab.notices).toEqual([expect.stringContaining(words)]);
  expect(await readStored('journal')).toEqual(save);
  expect((await openTab()).ids()).toEqual(['a', 'b']);
});

test('a save that becomes readable is joined with the catches made meanwhile', async () => {
  await writeStored('journal', 'damaged');
  await (await openTab()).land('z');
  await writeStored('journal', sample);
  expect((await openTab()).ids()).toHaveLength(sample.catches.length + 1);
});

test('with storage blocked, catches are kept in memory and the player is told once', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied.', 'SecurityError');
  });
  const tab = await openTab();
  await tab.land('a');
  expect(tab.ids()).toEqual(['a']);
  expect(tab.notices).toEqual([expect.stringContaining('blocking storage')]);
});

test('with storage full, the old save stands, and the catch is stored once there is room', async () => {
  const tab = await openTab();
  await tab.land('a');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full.', 'QuotaExceededError');
  });
  await tab.land('b');
  expect(tab.notices).toEqual([expect.stringContaining('storage is full')]);
  expect((await openTab()).ids()).toEqual(['a']);

  put.mockRestore();
  await tab.keeper.sync();
  expect(tab.keeper.troubles()).toEqual([]);
  expect((await openTab()).ids()).toEqual(['a', 'b']);
});

test('an entry that could not be read back never reaches the save', async () => {
  const tab = await openTab();
  expect(() => tab.keeper.add(journalOf({ mass: NaN }))).toThrow('"mass"');
  await tab.land('a');
  expect((await openTab()).ids()).toEqual(['a']);
});
