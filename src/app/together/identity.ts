/** Who a player is to a room. There are no accounts. */
import { SPECIES } from '../../content/places';
import { LONGEST_NAME, tidyName } from '../../net/names';
import { loadName, saveName } from '../../save/playerName';

const KEY = 'tightline-room-key';
const MOODS = ['Keen', 'Lucky', 'Calm', 'Bold', 'Jolly', 'Sly', 'Swift', 'Wise', 'Merry', 'Brave'];

/** A secret that lasts as long as the tab, so that a reload has its place back and a second tab is a second player. */
export function keyOfTab(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    const kept = sessionStorage.getItem(KEY);
    if (kept && /^[\da-f]{32}$/.test(kept)) return kept;
    sessionStorage.setItem(KEY, fresh);
  } catch {
    // It still lasts as long as the page.
  }
  return fresh;
}

/** The one that they chose, or else one such as Lucky Perch, which is then kept for them. */
export function playerName(): string {
  const chosen = tidyName(loadName());
  if (chosen) return chosen;
  const anyOf = (words: string[]): string => words[Math.floor(Math.random() * words.length)];
  const fish = SPECIES.map(({ name }) => name.split(' ').at(-1)!).filter(({ length }) => length <= LONGEST_NAME - 6);
  const given = `${anyOf(MOODS)} ${anyOf(fish).replace(/^./, (letter) => letter.toUpperCase())}`;
  saveName(given);
  return given;
}
