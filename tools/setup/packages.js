/** Installs the project's packages, unless each is already there at the version that the lock file names. */
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { run, stop } from './run.js';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`Node.js 20.19 or later is needed, and this is ${process.version}.`);

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;

const missing = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
  const manifest = `node_modules/${name}/package.json`;
  if (!existsSync(manifest)) return true;
  return JSON.parse(readFileSync(manifest, 'utf8')).version !== locked[`node_modules/${name}`]?.version;
});

if (missing.length > 0) {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
    stop(`node_modules is a link to a folder that others may use, so install these there: ${missing.join(', ')}.`);
  }
  // The flags undo what an outer `npm pack --dry-run` or `npm install --global` passes down through the environment.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global');
}
