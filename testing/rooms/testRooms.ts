/** What the tests of rooms share: a real server on loopback, and the game's own client. */
import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { VERSION, type Answer, type Knock, type Order, type Reservation } from '../../src/net/protocol';
import type { RoomOptions } from '../../src/server/rooms';
import { BadLink } from './badLink';
import { Bot, someone, type Who } from './bot';
import { Installation, type OwnServer } from './servers';

type Headers = Record<string, string>;

/** Colyseus's code for a client that is ready. */
const JOINED = 10;

/** Make one at the top of a file. All that its methods open is closed when the test ends. */
export class TestRooms {
  installation!: Installation;
  /** It serves every test of the file, and must have nothing to report at the end. */
  server!: OwnServer;

  constructor() {
    beforeAll(async () => {
      // Colyseus's client warns of every refusal.
      vi.spyOn(console, 'warn').mockImplementation(() => {});
      this.installation = await Installation.create();
      this.server = await this.installation.open();
    });
    afterAll(async () => {
      await this.server.close();
      this.installation.remove();
      expect(this.server.log).toEqual([]);
    });
  }

  readonly ownServer = async (options: Partial<RoomOptions>): Promise<OwnServer> => {
    const own = await this.installation.open(options);
    onTestFinished(() => own.close());
    return own;
  };

  readonly badLink = async (): Promise<BadLink> => {
    const link = await BadLink.to(this.server.url);
    onTestFinished(() => link.close());
    return link;
  };

  readonly enter = async (code: string | null, who: Partial<Who> = {}, at = this.server.url): Promise<Bot> => {
    const bot = await Bot.enter(at, code, who);
    onTestFinished(() => bot.membership.leave());
    return bot;
  };

  /** The first is the host. */
  readonly gather = async (...names: string[]): Promise<Bot[]> => {
    const bots: Bot[] = [];
    for (const name of names) bots.push(await this.enter(bots.at(0)?.code ?? null, { name }));
    await soon(() => bots.every(({ room }) => room.members.length === names.length)).toBe(true);
    return bots;
  };

  readonly post = (body: string, at = this.server.url, headers: Headers = {}): Promise<Response> =>
    fetch(new URL('together/knock', at), { method: 'POST', body, headers });

  readonly knock = async (given: Partial<Knock> = {}, at = this.server.url, headers: Headers = {}): Promise<Answer> =>
    (await this.post(JSON.stringify({ ...someone(), version: VERSION, code: null, ...given }), at, headers)).json();

  readonly health = async (at = this.server.url): Promise<unknown> =>
    (await fetch(new URL('together/health', at))).json();

  /** A socket that has joined, and sends whatever it is given. */
  readonly rawSocket = async (code: string, at = this.server.url, headers: Headers = {}): Promise<WebSocket> => {
    const { room, sessionId } = ((await this.knock({ code }, at, headers)) as { reservation: Reservation }).reservation;
    const path = `together/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    const socket = new WebSocket(`ws://${at.host}/${path}`, { headers });
    onTestFinished(() => socket.terminate());
    await once(socket, 'message');
    socket.send(Uint8Array.of(JOINED));
    return socket;
  };
}

export function soon(read: () => unknown): ReturnType<typeof expect.poll<unknown>> {
  return expect.poll(read, { interval: 5, timeout: 20_000 });
}

/** Resolves when the server has answered them. */
export async function order(bot: Bot, ...orders: Order[]): Promise<void> {
  for (const given of orders) bot.membership.order(given);
  await soon(() => bot.membership.isAnswered).toBe(true);
}

let lastTime = 0;

/** A pose of `from`'s reaches `to`, so all that `from` sent before it has been dealt with. */
export async function expectSeen(from: Bot, to: Bot): Promise<void> {
  const bytes = from.pose(++lastTime);
  from.membership.sendPose(bytes);
  await soon(() => to.poses.findLast(({ seat }) => seat === from.me.seat)?.bytes).toEqual(bytes);
}
