/** A player's name. It is only ever drawn or set as text. */

/** In code points. */
export const LONGEST_NAME = 16;

/** What cannot be seen, or changes the way that the text around it runs. Some scripts need the two joiners. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]/gu;
/** Accents beyond the third on one letter would spill over other lines. */
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;

/** Empty if nothing of it could be read. */
export function tidyName(typed: string): string {
  const seen = typed.normalize('NFC').replaceAll(/\s/g, ' ').replaceAll(UNSEEN, '').replaceAll(PILED_MARKS, '$1');
  const name = shorten(seen.replaceAll(/ +/g, ' ').trim(), LONGEST_NAME);
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : '';
}

/** The name itself, or with the first number after it that sets it apart from those that are taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  const isTaken = (wanted: string): boolean => taken.some((other) => other.toLowerCase() === wanted.toLowerCase());
  let distinct = name;
  for (let number = 2; isTaken(distinct); number++) distinct = `${shorten(name, LONGEST_NAME - 2)} ${number}`;
  return distinct;
}

function shorten(name: string, codePoints: number): string {
  return Array.from(name).slice(0, codePoints).join('').trim();
}
