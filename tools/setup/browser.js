/** Installs a Chromium for the tests if there is none: Debian's when already running as root, else Playwright's. */
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from '../chromium.js';
import { run, stop } from './run.js';

const isRoot = process.getuid?.() === 0;
const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

try {
  if (!findChromium()) install();
} catch (error) {
  stop(error instanceof Error ? error.message : String(error));
}

/** @returns {void} */
function install() {
  if (isRoot && isDebian) {
    run('apt-get update -qq');
    run(
      'DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core',
    );
  } else {
    run(`npx playwright install --no-shell ${isRoot ? '--with-deps ' : ''}chromium`);
  }
}
