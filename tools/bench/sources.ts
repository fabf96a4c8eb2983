import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { BUILD_FOLDER } from './lab';

/** As Chromium's profilers describe a function. */
export interface CallFrame {
  functionName: string;
  scriptId: string;
  url: string;
  lineNumber: number;
  columnNumber: number;
}

/** The harness is the emulated headset, the draw counter and the scripted angler: no player's browser runs it. */
export type Owner = 'ours' | 'libraries' | 'harness';

export interface Source {
  owner: Owner;
  /** A file and line, with any of the browser's own functions that was called from there. */
  place: string;
}

export const HARNESS: Source = { owner: 'harness', place: 'the harness' };

const maps = new Map<string, SourceMap>();

/** Where a function of the built game came from. What the browser does is put down to whoever called it. */
export function sourceOf(frame: CallFrame, caller: Source): Source {
  if (frame.scriptId === '0') return { owner: caller.owner, place: `${caller.place} ${frame.functionName}` };
  const file = /assets\/.*\.js$/.exec(frame.url)?.[0];
  if (!file || caller.place.includes('pageApi')) return HARNESS;

  const entry = mapOf(file).findEntry(frame.lineNumber, frame.columnNumber);
  if (!('originalSource' in entry)) return { owner: 'libraries', place: file };
  const place = `${entry.originalSource.replace(/^(\.\.\/)+/, '')}:${entry.originalLine + 1}`;
  // Only the angler calls `window.tightline`.
  return { owner: place.includes('pageApi') ? 'harness' : place.startsWith('src/') ? 'ours' : 'libraries', place };
}

function mapOf(file: string): SourceMap {
  if (!maps.has(file))
    maps.set(file, new SourceMap(JSON.parse(readFileSync(join(BUILD_FOLDER, `${file}.map`), 'utf8'))));
  return maps.get(file)!;
}
