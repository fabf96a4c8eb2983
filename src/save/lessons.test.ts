import { expect, test, vi } from 'vitest';
import { loadLessons, saveLessons } from './lessons';

test('lessons are kept, and with damaged or blocked storage are simply taught again', () => {
  let stored: string | null = null;
  vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_: string, value: string) => (stored = value) });
  saveLessons({ mouse: ['basics'] });
  expect(loadLessons()).toEqual({ mouse: ['basics'] });

  stored = '{"mouse": 7}';
  expect(loadLessons()).toEqual({});

  vi.stubGlobal('localStorage', undefined);
  saveLessons({ mouse: ['basics'] });
  expect(loadLessons()).toEqual({});
});
