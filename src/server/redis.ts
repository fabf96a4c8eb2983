/** Redis, through which processes find each other's rooms. No pose or voice passes through it, so a room outlives it. */
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { once, type EventEmitter } from 'node:events';

type Options = Exclude<ConstructorParameters<typeof RedisPresence>[0], number | string | unknown[] | undefined>;
type Client = EventEmitter & { status: string; disconnect(): void };

/** Milliseconds between attempts to reach it again. */
const RETRY = 500;

class Presence extends RedisPresence {
  readonly clients: Client[] = [this.pub, this.sub];
}

class Driver extends RedisDriver {
  readonly client = Reflect.get(this, '_client') as Client;

  /** Nothing reads a listing's count of players, and to store it would make every join wait for Redis. */
  override createInstance(
    ...values: Parameters<RedisDriver['createInstance']>
  ): ReturnType<RedisDriver['createInstance']> {
    return Object.assign(super.createInstance(...values), { updateOne: () => Promise.resolve() });
  }
}

export interface Redis {
  presence: RedisPresence;
  driver: RedisDriver;
  readonly isUp: boolean;
  /** Called each time that it is reached again. It may have forgotten everything. */
  onBack: () => void;
  close(): void;
}

/** Rejects if it cannot be reached at first. From then on commands wait for it, for as long as it takes. */
export async function connectRedis(address: string, tell: (news: string) => void): Promise<Redis> {
  const url = new URL(address);
  const presence = new Presence(optionsOf(url));
  const driver = new Driver(optionsOf(url));
  const clients = [...presence.clients, driver.client];
  const redis: Redis = {
    presence,
    driver,
    get isUp() {
      return clients.every(({ status }) => status === 'ready');
    },
    onBack() {},
    close: () => clients.forEach((client) => client.disconnect()),
  };

  // Each failed attempt is an error, and the loss is told once.
  for (const client of clients) client.on('error', () => {});
  try {
    await Promise.all(clients.map((client) => once(client, 'ready')));
  } catch (cause) {
    redis.close();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Redis at ${url.host} cannot be used (${message || code}).`, { cause });
  }
  const watchForLoss = (): unknown =>
    driver.client.once('reconnecting', () => tell('Redis is out of reach. Rooms that are open play on.'));
  watchForLoss();
  driver.client.on('ready', () => {
    watchForLoss();
    tell('Redis is back.');
  });
  for (const client of clients) client.on('ready', () => redis.isUp && redis.onBack());
  return redis;
}

function optionsOf({ protocol, hostname, port, username, password, pathname }: URL): Options {
  const host = hostname.replace(/^\[(.*)\]$/, '$1');
  return {
    host,
    port: Number(port || 6379),
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    db: Number(pathname.slice(1)),
    tls: protocol === 'rediss:' ? {} : undefined,
    // Colyseus does not wait for most of its commands, so one that gave up would be a rejection that nobody handles.
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY,
  };
}
