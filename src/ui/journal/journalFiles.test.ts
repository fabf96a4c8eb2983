import { expect, test, vi } from 'vitest';
import { useEmptyStorage } from '../../../testing/emptyStorage';
import sample from '../../../testing/fixtures/journal-format-1.json';
import { BLUEGILL, entriesOf, journalOf } from '../../../testing/journals';
import { JournalKeeper } from '../../save/journalKeeper';
import { exportJournal, importJournal } from './journalFiles';

useEmptyStorage();

const fileOf = (document: object) => new File([JSON.stringify(document)], 'mine.json');

test('a refused file changes nothing, and a sound one adds only what is new', async () => {
  const keeper = new JournalKeeper(journalOf(entriesOf(BLUEGILL, { id: 'only here' })), () => {});

  const spoilt = { ...sample, catches: [...sample.catches, { id: 'half a fish' }] };
  expect(await importJournal(keeper, fileOf(spoilt))).toBe(
    '"mine.json" was refused, and nothing has changed. "time" of no. 4 of "catches" is missing.',
  );
  expect([keeper.journal.catches.length, keeper.journal.challenges.length]).toEqual([2, 0]);

  expect(await importJournal(keeper, fileOf(sample))).toBe(
    'Added 2 catches and 2 challenges: the journal now has 4 catches.',
  );
  expect(await importJournal(keeper, fileOf(sample))).toBe('Nothing in "mine.json" is new: the journal has 4 catches.');
  const challenges = [{ id: 'long-cast', time: BLUEGILL.time }];
  expect(await importJournal(keeper, fileOf({ ...sample, challenges }))).toBe(
    'Added 1 challenge: the journal has 4 catches.',
  );
});

test('a file with a misspelt species is taken, and the message names it', async () => {
  const keeper = new JournalKeeper(journalOf(), () => {});
  const misspelt = { ...sample, catches: [{ ...BLUEGILL, species: 'bluegil' }] };
  expect(await importJournal(keeper, fileOf(misspelt))).toMatch(/^Added 1 catch .* unknown .*: the species "bluegil"/);
});

test('an export that is split says so, and names its parts', () => {
  const save = vi.fn();
  const outcome = exportJournal(entriesOf(...Array(120).fill({ note: 'é'.repeat(100_000) })), save);
  expect(outcome).toMatch(/^Exported 120 catches.* in 2 files/);
  expect(save.mock.calls.map(([name]) => name.slice(28))).toEqual(['-part-1-of-2.json', '-part-2-of-2.json']);
});

test('the browser is asked to keep its storage once there is a catch, and once only', async () => {
  const persist = vi.fn().mockRejectedValue(new TypeError('Storage is off.'));
  vi.stubGlobal('navigator', { storage: { persist } });
  const keeper = new JournalKeeper(journalOf(), () => {});
  await keeper.sync();
  expect(persist).not.toHaveBeenCalled();
  await importJournal(keeper, fileOf(sample));
  await keeper.add(entriesOf({ id: 'another' }));
  expect(persist).toHaveBeenCalledOnce();
});
