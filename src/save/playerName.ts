/** The name that a player goes by in rooms. If storage fails it holds until the page is closed, so nothing throws. */
import { quietly } from './quietly';

const KEY = 'tightline-name';

let latest: string | null = null;

/** Empty if they have never had one. */
export function loadName(): string {
  return latest ?? quietly(() => localStorage.getItem(KEY)) ?? '';
}

export function saveName(name: string): void {
  latest = name;
  quietly(() => localStorage.setItem(KEY, name));
}
