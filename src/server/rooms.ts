/** All that is served under /together/. It is bundled into dist-server/, for the `tightline` command to load. */
import { matchMaker } from '@colyseus/core';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as wait } from 'node:timers/promises';
import * as v from 'valibot';
import { KNOCK, ROOMS_PATH, VERSION, type Answer } from '../net/protocol';
import { Addresses } from './addresses';
import { Door } from './door';
import { FishingRoom, ROOM_NAME } from './fishingRoom';
import { connectRedis } from './redis';
import { Transport } from './transport';

export interface RoomOptions {
  /** The most connections from one address. */
  perAddress: number;
  trustProxy?: boolean;
  redis?: string;
  /** The host, and perhaps the port, by which players reach this very process. */
  publicAddress?: string;
  /** An address of this computer on its network, if it listens there. */
  lanAddress?: string;
  /** Gives seconds. */
  now?: () => number;
  /** Is told what the operator should know. */
  log?: (line: unknown) => void;
}

export interface Rooms {
  /** Returns whether the request was one of theirs. */
  respond(request: IncomingMessage, response: ServerResponse): boolean;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Tells every player, and takes this process's rooms off the list. */
  close(): Promise<void>;
}

const LONGEST_KNOCK = 2048;
/** Milliseconds: for Redis and another process to answer, and for a shutdown. */
const PATIENCE = { answer: 6000, shutdown: 2000 };
const TIDYING_INTERVAL = 60_000;
const SOCKET_PATH = new RegExp(`^/${ROOMS_PATH}/[\\w-]+/(\\w+)\\?sessionId=([\\w-]+)$`);
const VERSIONED = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.string() }));

/** Colyseus keeps its rooms in its module, so a process can call this only once. */
export async function openRooms(options: RoomOptions): Promise<Rooms> {
  const { perAddress, trustProxy = false, publicAddress, log = console.error } = options;
  const { now = () => performance.now() / 1000 } = options;
  const redis = options.redis ? await connectRedis(options.redis, log) : undefined;
  const addresses = new Addresses(perAddress, trustProxy, now);
  const door = new Door(addresses, { now, report: log }, () => redis?.isUp ?? true);
  const transport = new Transport(now);
  let isClosing = false;

  // A room is opened by the process that was asked for it: it is for whatever stands in front to spread the load.
  const here = async (): Promise<string> => matchMaker.processId;
  await matchMaker.setup(redis?.presence, redis?.driver, publicAddress && `${publicAddress}/${ROOMS_PATH}`, here);
  matchMaker.defineRoomType(ROOM_NAME, FishingRoom);
  await matchMaker.accept();
  if (redis) redis.onBack = () => door.relist();
  // A process that was once slow to answer has had its rooms struck off by the others.
  const tidying = setInterval(() => (addresses.sweep(), door.relist()), TIDYING_INTERVAL);

  async function answer(request: IncomingMessage): Promise<[status: number, body?: Answer]> {
    if (!addresses.accountOf(request).calls.take(now())) return [200, { refusal: 'limit' }];
    if (!(Number(request.headers['content-length']) <= LONGEST_KNOCK)) return [413];
    const versioned = v.safeParse(VERSIONED, Buffer.concat(await request.toArray()).toString());
    // Nothing else can be asked of a game of another version.
    if (versioned.success && versioned.output.version !== VERSION) return [200, { refusal: 'version' }];
    const knock = v.safeParse(KNOCK, versioned.output);
    if (!knock.success) return [400];
    if (isClosing) return [200, { refusal: 'busy' }];

    const tooLong = wait(PATIENCE.answer, 'busy' as const, { ref: false });
    const reservation = await Promise.race([door.answer(knock.output, addresses.accountOf(request)), tooLong]);
    if (typeof reservation === 'string') return [200, { refusal: reservation }];
    return [200, { reservation, reachAt: publicAddress ?? lanAddressFor(request, options.lanAddress) }];
  }

  function health(): [status: number, body: object] {
    const players = [...door.rooms.values()].reduce((sum, room) => sum + room.players, 0);
    return [isClosing ? 503 : 200, { version: VERSION, rooms: door.rooms.size, players, redis: redis?.isUp ?? null }];
  }

  return {
    respond(request, response) {
      if (!request.url?.startsWith(`/${ROOMS_PATH}/`)) return false;
      const route = `${request.method === 'HEAD' ? 'GET' : request.method} ${request.url.split(/[/?]/)[2]}`;
      if (route === 'GET health') reply(response, ...health());
      else if (route !== 'POST knock') reply(response, 404);
      else
        answer(request).then(
          (answered) => reply(response, ...answered),
          (error: unknown) => (request.complete && log(error), reply(response, 500)),
        );
      return true;
    },

    upgrade(request, socket, head) {
      const account = addresses.accountOf(request);
      const isAllowed = account.calls.take(now()) && addresses.mayConnect(account);
      // Without a seat, a right code is met just as a wrong one is.
      const [, code, seat] = SOCKET_PATH.exec(request.url ?? '') ?? [];
      if (!isAllowed || isClosing || !door.rooms.get(code)?.hasReservedSeat(seat)) return void socket.destroy();
      account.connections++;
      socket.once('close', () => account.connections--);
      transport.upgrade(request, socket, head);
    },

    async close() {
      if (isClosing) return;
      isClosing = true;
      clearInterval(tidying);
      // Colyseus would go to Redis first, which may be away.
      for (const room of door.rooms.values()) room.onBeforeShutdown();
      await Promise.race([matchMaker.gracefullyShutdown(), wait(PATIENCE.shutdown, null, { ref: false })]);
      redis?.close();
    },
  };
}

/** Any site may use the rooms, as a game on a static host must. No cookie is read, so none gains anything by it. */
function reply(response: ServerResponse, status: number, body: object = {}): void {
  const headers = {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'Access-Control-Allow-Origin': '*',
  };
  // A connection that was kept would have died with the socket, and would swallow the next knock.
  response.writeHead(status, { ...headers, Connection: 'close' }).end(JSON.stringify(body));
}

/** Only the game's own page, on this very computer, is told where the computer is on its network. */
function lanAddressFor({ headers, socket }: IncomingMessage, lanAddress?: string): string | null {
  const isOwnPage = headers.origin === undefined || headers.origin.endsWith(`//${headers.host}`);
  const isHere = socket.remoteAddress === socket.localAddress && headers['x-forwarded-for'] === undefined;
  return lanAddress && isOwnPage && isHere ? `${lanAddress}:${socket.localPort}` : null;
}
