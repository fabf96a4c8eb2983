/** Which hints a player has outgrown. If storage fails the only cost is to be told them again, so nothing rejects. */
import * as v from 'valibot';
import { readStored, writeStored } from './storage';

/** The names of the lessons that have been learnt, by device. */
export type Lessons = Partial<Record<string, string[]>>;

const KEY = 'lessons';
const LESSONS = v.fallback(v.record(v.string(), v.array(v.string())), () => ({}));

export async function loadLessons(): Promise<Lessons> {
  return v.parse(LESSONS, await readStored(KEY).catch(() => null));
}

export function saveLessons(lessons: Lessons): Promise<void> {
  return writeStored(KEY, lessons).catch(() => {});
}
