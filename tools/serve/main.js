#!/usr/bin/env node
/** The `tightline` command. It is plain JavaScript so that it runs wherever the package is installed. */
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { addressesServed, directions, lanAddresses, readCommandLine, USAGE } from './commandLine.js';
import { serve } from './server.js';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));
const ROOMS = new URL('../../dist-server/rooms.js', import.meta.url);
/** Milliseconds in which the last words to the players can leave. */
const PARTING = 100;

try {
  const commandLine = readCommandLine(process.argv.slice(2));
  if (commandLine.help) console.log(USAGE);
  else await start(commandLine);
} catch (error) {
  console.error(`tightline: ${error instanceof Error ? error.message : String(error)}`);
  // The rooms' timers would keep it alive.
  process.exit(1);
}

/**
 * @param {import('./commandLine.js').CommandLine} commandLine
 * @returns {Promise<void>}
 */
async function start({ port, host, lan, rooms: options }) {
  if (!existsSync(ROOMS)) throw new Error('The game has not been built. Run `npm run build`.');
  const addresses = host === '127.0.0.1' ? [] : addressesServed(host, lanAddresses(networkInterfaces()));
  /** @type {typeof import('../../src/server/rooms')} */
  const { openRooms } = await import(ROOMS.href);
  const rooms = await openRooms({ ...options, lanAddress: addresses[0] });
  const certifiedAddresses = lan ? addresses : undefined;
  const site = await serve(SITE, { port, host, certifiedAddresses, rooms });

  // Colyseus does not wait for most of what it asks of Redis, and a refusal, as from a full one, must not end every room.
  process.on('unhandledRejection', (error) => console.error(error));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void rooms.close().then(() => setTimeout(() => process.exit(0), PARTING)));
  }
  console.log(directions(site.port, certifiedAddresses, host));
}
