/** Which hints a player has outgrown. If storage fails the only cost is to be told them again, so nothing throws. */
import * as v from 'valibot';
import type { Lessons } from '../progress/coach';
import { quietly } from './quietly';

const KEY = 'tightline-lessons';
const LESSONS = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.array(v.string())));

export function loadLessons(): Lessons {
  return quietly(() => v.parse(LESSONS, localStorage.getItem(KEY))) ?? {};
}

export function saveLessons(lessons: Lessons): void {
  quietly(() => localStorage.setItem(KEY, JSON.stringify(lessons)));
}
