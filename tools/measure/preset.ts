import { readFileSync, statSync } from 'node:fs';
import { PRESET_FILE, readPreset } from '../../src/params/sharing/presetFile';
import { checkSize } from '../../src/params/reading/looseJson';
import type { Params } from '../../src/params/table';

/** `measure preset FILE`: what importing that preset would set. */
export function measurePreset(args: string[]): { values: Partial<Params> } {
  if (args.length !== 1) throw new Error('preset takes one argument: the file to read.');
  const [path] = args;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${JSON.stringify(path)}.`);
  if (stats.isDirectory()) throw new Error(`${JSON.stringify(path)} is a folder, not a preset.`);
  checkSize(stats.size, PRESET_FILE);
  return { values: readPreset(readFileSync(path)).values };
}
