/** Loaded into the room server that is being measured. It answers each message with what the process has used so far. */
import { subscribe } from 'node:diagnostics_channel';

/** @type {import('node:net').Socket[]} */
const sockets = [];
subscribe('net.server.socket', (opened) =>
  sockets.push(/** @type {{ socket: (typeof sockets)[0] }} */ (opened).socket),
);

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send?.({
    cpuSeconds: (user + system) / 1e6,
    heap: heapUsed + external,
    resident: rss,
    written: sockets.map(({ bytesWritten }) => bytesWritten),
    read: sockets.map(({ bytesRead }) => bytesRead),
  });
});
