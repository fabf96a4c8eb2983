import { spawnSync } from 'node:child_process';

/**
 * Runs a command line to its end, and stops this program if it fails. All that it prints goes to standard error,
 * which leaves standard output to the script that the user asked for.
 * @param {string} command
 * @returns {void}
 */
export function run(command) {
  console.error(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) stop(`"${command}" failed.`);
}

/**
 * @param {string} why
 * @returns {never}
 */
export function stop(why) {
  console.error(`tightline: ${why}`);
  process.exit(1);
}
