import { PRESET_FILE, readPreset } from '../../src/params/sharing/presetFile';
import type { Params } from '../../src/params/table';
import { readFileArgument } from './fileArgument';

/** `measure preset FILE`: what importing that preset would set. */
export function measurePreset(args: string[]): { values: Partial<Params> } {
  return { values: readPreset(readFileArgument('preset', args, PRESET_FILE)).values };
}
