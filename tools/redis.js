import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** Where the tests' set-up puts conda-forge's. */
export const CONDA_PREFIX = resolve('node_modules/.cache/redis');

/**
 * A program on PATH, or in that folder.
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), join(CONDA_PREFIX, 'bin')];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export const NO_REDIS =
  'There is no redis-server, so the tests of several room servers are SKIPPED. Install Redis to run them.';
