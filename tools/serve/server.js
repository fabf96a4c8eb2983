import { once } from 'node:events';
import { existsSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

/** The first byte of every TLS connection. */
const TLS_HANDSHAKE = 0x16;

/**
 * @typedef {object} Options
 * @property {number} port 0 takes any free one.
 * @property {string} host
 * @property {string[]} [certifiedAddresses] Serve HTTPS, with a self-signed certificate for localhost and these.
 * @property {Rooms} [rooms] They are offered each request first, and take every socket.
 */

/** @typedef {import('../../src/server/rooms').Rooms} Rooms */

/**
 * Serves the files of one folder, and nothing else but the rooms that it is given.
 * @param {string} folder
 * @param {Options} options
 * @returns {Promise<{ port: number, close(): void }>}
 */
export async function serve(folder, { port, host, certifiedAddresses, rooms }) {
  if (!existsSync(join(folder, 'index.html'))) throw new Error('The game has not been built. Run `npm run build`.');
  const sendFile = createResponder(folder);
  const site = certifiedAddresses
    ? https.createServer(await createCertificate(certifiedAddresses))
    : http.createServer();
  site.on('request', (request, response) => rooms?.respond(request, response) || sendFile(request, response));
  if (rooms) site.on('upgrade', (request, socket, head) => rooms.upgrade(request, socket, head));
  const server = certifiedAddresses ? createFront(site) : site;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw explainListenFailure(/** @type {NodeJS.ErrnoException} */ (cause), port, host);
  }
  return { port: /** @type {net.AddressInfo} */ (server.address()).port, close: () => void server.close() };
}

/**
 * @param {string} folder
 * @returns {http.RequestListener}
 */
function createResponder(folder) {
  // In this mode sirv looks at the disk each time, so a rebuild while it runs is served at once.
  const sendFile = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // Nothing here is fetched in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // sirv pipes a file into the response, and then neither closes it nor hears its errors.
    response.once('pipe', (file) => {
      file.once('error', () => response.destroy());
      // Of the two, only a request hears that its connection was lost while it still waited behind another.
      request.once('close', () => file.destroy());
    });
    try {
      sendFile(request, response);
    } catch {
      // The file was there when sirv first looked, and a rebuild has just removed it.
      response.writeHead(404).end();
    }
  };
}

/**
 * An address typed without "https://" arrives as plain HTTP, so that is answered too, with a redirect.
 * @param {net.Server} secure
 * @returns {net.Server}
 */
function createFront(secure) {
  const plain = http.createServer((request, response) => {
    response.writeHead(307, { Location: `https://${request.headers.host}${request.url}` }).end();
  });
  return net.createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    socket.once('data', (first) => {
      socket.pause().unshift(first);
      (first[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket);
      process.nextTick(() => socket.resume());
    });
  });
}

/**
 * The key is never written to disk, so each run has a new certificate.
 * @param {string[]} addresses
 * @returns {Promise<{ key: string, cert: string }>}
 */
async function createCertificate(addresses) {
  const { generate } = await import('selfsigned');
  const ips = ['127.0.0.1', ...addresses].map((ip) => ({ type: /** @type {const} */ (7), ip }));
  const made = await generate([{ name: 'commonName', value: 'Tightline' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      // In X.509, a name of type 2 is a host and one of type 7 is an IP address.
      { name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }, ...ips] },
    ],
  });
  return { key: made.private, cert: made.cert };
}

/**
 * @param {NodeJS.ErrnoException} cause
 * @param {number} port
 * @param {string} host
 * @returns {Error}
 */
function explainListenFailure(cause, port, host) {
  if (cause.code === 'EADDRINUSE') {
    return new Error(`Port ${port} is in use. Stop the program that has it, or choose another with --port N.`);
  }
  if (cause.code === 'EACCES') return new Error(`Port ${port} is not open to this user. Choose one above 1023.`);
  if (cause.code === 'EADDRNOTAVAIL') return new Error(`${host} is not an address of this computer.`);
  return cause;
}
