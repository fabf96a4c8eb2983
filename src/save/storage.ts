/**
 * The game's corner of IndexedDB: one store of values under string keys. Every function rejects when the browser
 * refuses; `explainStorageFailure` puts the reason in a player's words.
 */
import { openDB, type IDBPDatabase } from 'idb';

const DATABASE = 'tightline';
const STORE = 'records';

/** Resolves to undefined if nothing is stored under `key`. */
export function readStored(key: string): Promise<unknown> {
  return withDatabase((database) => database.get(STORE, key));
}

export async function writeStored(key: string, value: unknown): Promise<void> {
  await withDatabase((database) => database.put(STORE, value, key));
}

export function deleteStored(key: string): Promise<void> {
  return withDatabase((database) => database.delete(STORE, key));
}

/**
 * Shows `revise` every value whose key starts with `prefix`, and stores the entry that it returns, if any. Both happen
 * in one transaction, so no other tab can write in between.
 */
export function reviseStored(
  prefix: string,
  revise: (stored: Map<string, unknown>) => [key: string, value: unknown] | null,
): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const readAndWrite = async (): Promise<void> => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      const entry = revise(new Map(keys.map((key, i) => [key as string, values[i]])));
      if (entry) await store.put(entry[1], entry[0]);
    };
    await Promise.all([readAndWrite(), done]);
  });
}

/** A clause such as "the browser's storage is full". */
export function explainStorageFailure(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? "the browser's storage is full" : 'the browser is blocking storage';
}

/** No connection is kept, so none goes stale while a headset sleeps, and none holds up another tab's upgrade. */
async function withDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  // With no version asked for, a database that a newer game has upgraded still opens.
  const database = await openDB(DATABASE, undefined, { upgrade: (created) => created.createObjectStore(STORE) });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}
