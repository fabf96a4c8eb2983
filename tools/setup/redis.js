/** Installs a Redis for the tests if there is none: Debian's when already running as root, else conda-forge's. */
import { spawnSync } from 'node:child_process';
import { CONDA_PREFIX, findProgram, NO_REDIS } from '../redis.js';
import { stop } from './run.js';

const WAYS = [
  {
    isOpen: process.getuid?.() === 0 && findProgram('apt-get') !== undefined,
    command:
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends redis-server',
  },
  {
    isOpen: findProgram('micromamba') !== undefined,
    command: `micromamba create -q -y -p "${CONDA_PREFIX}" --override-channels -c conda-forge redis-server`,
  },
];

for (const { isOpen, command } of WAYS) {
  if (findProgram('redis-server') || !isOpen) continue;
  console.error(`> ${command}`);
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
}
if (!findProgram('redis-server')) {
  if (process.env.CI) stop('Redis could not be installed, and with CI set no test is skipped.');
  console.error(`tightline: ${NO_REDIS}`);
}
