/** The name that a player goes by in rooms. If storage fails it holds until the page is closed, so nothing throws. */

const KEY = 'tightline-name';

let latest: string | null = null;

/** Empty if they have never had one. */
export function loadName(): string {
  try {
    return latest ?? localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function saveName(name: string): void {
  latest = name;
  try {
    localStorage.setItem(KEY, name);
  } catch {
    // `latest` has it.
  }
}
