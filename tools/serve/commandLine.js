import { parseArgs } from 'node:util';

const DEFAULT_PORT = 8642;

export const USAGE = `Usage: tightline [--port N] [--lan]

Serves the game.

  --port N  The port to listen on (${DEFAULT_PORT} if not given; 0 takes any free one).
  --lan     Serve HTTPS to the local network, for a headset. Without it only this computer is served.`;

/**
 * @param {string[]} args
 * @returns {{ port: number, lan: boolean, help: boolean }}
 */
export function readCommandLine(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: String(DEFAULT_PORT) },
      lan: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  return { ...values, port: Number(values.port) };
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
 * What to tell the player once the server is up.
 * @param {number} port
 * @param {string[]} [addresses] Given when the local network is served.
 * @returns {string}
 */
export function directions(port, addresses) {
  if (!addresses) {
    return `Tightline is at http://localhost:${port}/\nTo play on a headset, start it with --lan. Ctrl+C stops it.`;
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
    `On this computer: https://localhost:${port}/`,
    'The browser will warn that the connection is not private, because the certificate is self-signed.',
    'Choose Advanced, then Proceed, then press Enter VR. Ctrl+C stops the server.',
  ].join('\n');
}
