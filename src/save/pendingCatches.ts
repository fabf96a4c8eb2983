/**
 * IndexedDB takes several turns of the event loop to store a catch, and a page that is closed meanwhile never finishes.
 * So new entries are first put in localStorage, which is written at once, and are removed from it when they are safe.
 * It is only a second chance: where localStorage is blocked or full, these do nothing.
 */
import type { Entries } from '../progress/entries';
import { fromDocument, toDocument } from './journalFormat';
import { quietly } from './quietly';

const PREFIX = 'tightline-unsaved-';

/** Returns their key, which is new each time, so that tabs never write over each other's. */
export function writePending(entries: Entries): string {
  const key = PREFIX + Math.random().toString(36).slice(2);
  quietly(() => localStorage.setItem(key, JSON.stringify(toDocument(entries))));
  return key;
}

/** Those of any tab, open or closed, by key. Any that cannot be read are left alone. */
export function readPending(): Map<string, Entries> {
  const pending = new Map<string, Entries>();
  quietly(() => {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) quietly(() => pending.set(key, fromDocument(JSON.parse(localStorage[key]))));
    }
  });
  return pending;
}

export function removePending(key: string): void {
  quietly(() => localStorage.removeItem(key));
}
