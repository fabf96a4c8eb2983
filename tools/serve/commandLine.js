import { parseArgs } from 'node:util';

const DEFAULT_PORT = 8642;
const DEFAULT_PER_ADDRESS = 32;
const HOST_AND_PORT = /^([a-z\d.-]+|\[[\da-f:]+\])(:\d+)?$/i;

export const USAGE = `Usage: tightline [--port N] [--lan] [options for hosting]

Serves the game and its rooms.

  --port N  The port to listen on (${DEFAULT_PORT} if not given; 0 takes any free one).
  --lan     Serve HTTPS to the local network, for a headset or friends. Without it only this computer is served.

For hosting:

  --host ADDRESS                The address to listen on, such as 0.0.0.0.
  --public-address HOST[:PORT]  Where players reach this very process.
  --redis URL                   Share one set of codes with every process that uses this Redis.
  --trust-proxy                 Take a player's address from the last entry of X-Forwarded-For.
  --per-address N               The most connections from one address (${DEFAULT_PER_ADDRESS} if not given).`;

/**
 * @typedef {object} CommandLine
 * @property {number} port
 * @property {string} host
 * @property {boolean} lan
 * @property {boolean} help
 * @property {import('../../src/server/rooms').RoomOptions} rooms
 */

/**
 * @param {string[]} args
 * @returns {CommandLine}
 */
export function readCommandLine(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      lan: { type: 'boolean', default: false },
      host: { type: 'string' },
      'public-address': { type: 'string' },
      redis: { type: 'string' },
      'trust-proxy': { type: 'boolean', default: false },
      'per-address': { type: 'string', default: String(DEFAULT_PER_ADDRESS) },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  const { lan, help, redis, host = lan ? '0.0.0.0' : '127.0.0.1' } = values;
  const { 'public-address': publicAddress, 'per-address': perAddress, 'trust-proxy': trustProxy } = values;
  if (host === '') throw new Error('--host must be an address, such as 0.0.0.0.');
  if (!/^[1-9]\d{0,5}$/.test(perAddress)) {
    throw new Error(`--per-address must be a whole number from 1 to 999999, not "${perAddress}".`);
  }
  if (publicAddress !== undefined && !(HOST_AND_PORT.test(publicAddress) && URL.canParse(`http://${publicAddress}`))) {
    throw new Error(
      `--public-address must be a host and perhaps a port, as in example.org:443, not "${publicAddress}".`,
    );
  }
  // It may hold a password, so it is not repeated.
  if (redis !== undefined && !(/^rediss?:\/\/[^/]+(\/\d*)?$/.test(redis) && URL.canParse(redis))) {
    throw new Error('--redis must be a URL such as redis://localhost:6379.');
  }
  if (redis && !publicAddress) {
    throw new Error(
      '--redis needs --public-address, by which players who came through another process reach this one.',
    );
  }
  const rooms = { perAddress: Number(perAddress), trustProxy, redis, publicAddress };
  return { port: Number(values.port), host, lan, help, rooms };
}

/**
 * The addresses by which other devices may reach this computer.
 * @param {NodeJS.Dict<import('node:os').NetworkInterfaceInfo[]>} interfaces
 * @returns {string[]}
 */
export function lanAddresses(interfaces) {
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/**
 * Those of them at which a server on `host` listens.
 * @param {string} host
 * @param {string[]} addresses
 * @returns {string[]}
 */
export function addressesServed(host, addresses) {
  return isEverywhere(host) ? addresses : addresses.filter((address) => address === host);
}

/**
 * @param {string} host
 * @returns {boolean}
 */
function isEverywhere(host) {
  return host === '0.0.0.0' || host === '::';
}

/**
 * What to tell the player once the server is up.
 * @param {number} port
 * @param {string[]} [addresses] Given when the local network is served HTTPS.
 * @param {string} [host] What it listens on.
 * @returns {string}
 */
export function directions(port, addresses, host = '127.0.0.1') {
  const here = host === '127.0.0.1' || isEverywhere(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  if (!addresses) {
    const advice = 'To play on a headset, or with friends on this network, start it with --lan. Ctrl+C stops it.';
    return `Tightline is at http://${here}:${port}/\n${advice}`;
  }
  const reach =
    addresses.length > 0
      ? [
          'On a headset on the same network, type into its browser:',
          ...addresses.map((ip) => `    https://${ip}:${port}/`),
        ]
      : ['This computer is on no network. Join the one that the headset is on, and start again.'];
  return [
    ...reach,
    `On this computer: https://${here}:${port}/`,
    'The browser will warn that the connection is not private, because the certificate is self-signed.',
    'Choose Advanced, then Proceed, then press Enter VR. Ctrl+C stops the server.',
  ].join('\n');
}
