import * as v from 'valibot';
import { deleteStored, readStored, writeStored } from './storage';

const KEY = 'rod';

/** The file is kept just as the player gave it, so that any later reader can make what it will of it. */
export interface RodFile {
  name: string;
  bytes: Uint8Array;
}

const STORED = v.object({ name: v.string(), bytes: v.instance(Uint8Array) });

/** Null if there is none. Like the two below, it rejects when the browser blocks storage. */
export async function loadRodFile(): Promise<RodFile | null> {
  const stored = await readStored(KEY);
  return v.is(STORED, stored) ? stored : null;
}

export function saveRodFile(file: RodFile): Promise<void> {
  return writeStored(KEY, file);
}

export function forgetRodFile(): Promise<void> {
  return deleteStored(KEY);
}
