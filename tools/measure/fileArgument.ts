import { readFileSync, statSync } from 'node:fs';
import { checkSize, type FileKind } from '../../src/params/reading/looseJson';

/** The bytes of the one file that a command takes. One that is too large is refused unread. */
export function readFileArgument(command: string, args: string[], kind: FileKind): Uint8Array {
  if (args.length !== 1) throw new Error(`${command} takes one argument: the file to read.`);
  const [path] = args;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${JSON.stringify(path)}.`);
  if (stats.isDirectory()) throw new Error(`${JSON.stringify(path)} is a folder, not a ${kind.noun}.`);
  checkSize(stats.size, kind);
  return readFileSync(path);
}
