/** Codes, names and links, as people type and paste them. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode } from './codes';
import { invite } from './invitation';
import { distinctName, LONGEST_NAME, tidyName } from './names';

test.each([
  'CFHJ2346',
  'cfhj 2346',
  ' CFHJ-2346.\n',
  'CFHJ\u00a0–\u200b2346',
  'ＣＦＨＪ２３４６',
  'https://a.example/?seed=1&room=cfhj2346#top',
])('the code is found in %j', (typed) => expect(readCode(typed)).toBe('CFHJ2346'));

test.each(['', 'new', 'CFHJ234', 'CFHJ23467', 'CFHJ2340', '__proto__'])('%j is no code', (typed) => {
  expect(readCode(typed)).toBeNull();
});

test.each([
  ['  Mary \t Ann ', 'Mary Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['<img src=x>', '<img src=x>'],
  ['a\u202eb\u0007', 'ab'],
  ['\u3164\u200d', ''],
  [`x${'\u0301'.repeat(50)}`, `x${'\u0301'.repeat(3)}`],
  ['🐟'.repeat(40), '🐟'.repeat(16)],
  ['釣り人', '釣り人'],
])('the name %j is %j', (typed, name) => expect(tidyName(typed)).toBe(name));

test('any name is short, on one line, and can be told from seven of the same', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (typed) => {
      const taken: string[] = [];
      for (let i = 0; i < 8; i++) taken.push(distinctName(tidyName(typed), taken));
      expect(new Set(taken).size).toBe(8);
      for (const name of taken) expect(name).toMatch(new RegExp(`^[^\\p{Cc}\\p{Cs}\\p{Zl}]{0,${LONGEST_NAME}}$`, 'u'));
    }),
    { seed: 19 },
  );
});

test.each([
  ['http://localhost:8642/?seed=3&rod.length=2', null, 'http://localhost:8642/', 'computer'],
  ['https://localhost:8642/', '192.168.1.7:8642', 'https://192.168.1.7:8642/', 'network'],
  ['https://10.0.0.2:8642/', null, 'https://10.0.0.2:8642/', 'network'],
  ['http://[::1]:8642/', 'fish.example', 'http://fish.example/', 'anyone'],
  ['https://pages.example/tightline/#x', 'one.rooms.example', 'https://pages.example/tightline/', 'anyone'],
])('from %s, with the server at %s, the link leads to %s', (page, reachAt, site, reach) => {
  expect(invite(new URL(page), 'CFHJ2346', reachAt)).toEqual({ link: `${site}?room=CFHJ2346`, reach });
});
