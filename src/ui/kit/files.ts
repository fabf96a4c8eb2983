import { BadInput } from '../../params/reading/badInput';
import { checkSize, type FileKind } from '../../params/reading/looseJson';

/** Some browsers read a download's address only after the player has confirmed it. */
const DOWNLOAD_START_MS = 60_000;

/** Opens the browser's file picker. Call it from a button that `waitsForRelease`. Resolves to null if it is cancelled. */
export function chooseFile(accept: string): Promise<File | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0] ?? null));
    input.addEventListener('cancel', () => resolve(null));
    input.click();
  });
}

/** Rejects with `BadInput` if the file is too large, before any of it is read, or if it cannot be read. */
export async function readFile(file: File, kind: FileKind): Promise<Uint8Array> {
  checkSize(file.size, kind);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new BadInput('It could not be read: it may be a folder, or have been moved.');
  }
}

/** Hands text to the browser as a download. */
export function saveFile(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
