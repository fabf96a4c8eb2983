/** A room's code. It is all that keeps strangers out, so docs/hosting.md works out how long one takes to guess. */

/** No vowel, so that no code is a word, and few signs that look or sound like another. */
export const CODE_SIGNS = 'CFHJKLMQRTWXY2346789';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_SIGNS}]{${CODE_LENGTH}}$`);

/** A code as it may be typed or pasted: in either case, with spaces or dashes, or in its link. Null if it is none. */
export function readCode(typed: string): string | null {
  const plain = typed.normalize('NFKC');
  const bare = /[?&]room=([^&#\s]*)/i.exec(plain)?.[1] ?? plain;
  const code = bare.replaceAll(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** In two halves, to be read aloud. */
export function spellCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`.trim();
}
