/** Joins a `Gathering` to the sockets of a Colyseus room. */
import { ClientState, Room, ServerError, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { MESSAGE, PARTINGS, type Conditions, type Knock, type Parting } from '../net/protocol';
import { Gathering, type Connection, type Guest } from './gathering';

export const ROOM_NAME = 'fishing';

/** Milliseconds between batches of poses, which is about the longest that one waits here. */
const TICK = 30;
/** Seconds between pings, and without an answer after which a link is taken for dead. */
const PING_SECONDS = 2;
const SILENCE_SECONDS = 9;
/** Seconds for which a new room waits for the one who asked for it. */
const OPENING_SECONDS = 15;
/** Bytes: a link that is this far behind is not being read. */
const MOST_BACKLOG = 250_000;

export interface Opening {
  code: string;
  conditions: Conditions;
  /** Gives seconds. */
  now: () => number;
  /** Is told of an error in one of the room's handlers. The room goes on. */
  report: (error: unknown) => void;
  onOpened: (room: FishingRoom) => void;
  onClosed: () => void;
}

class Socket implements Connection {
  guest: Guest | null = null;
  readonly socket: WebSocket;

  constructor(
    private readonly client: Client,
    public answeredAt: number,
  ) {
    this.socket = client.ref as WebSocket;
  }

  /** Colyseus queues all that is sent before a client has said that it is ready. */
  get isReady(): boolean {
    return this.client.state === ClientState.JOINED;
  }

  get backlog(): number {
    return this.socket.bufferedAmount;
  }

  send(type: number, message: unknown): void {
    this.client.send(type, message);
  }

  sendBytes(type: number, bytes: Uint8Array): void {
    this.client.sendBytes(type, bytes);
  }

  close(why: Parting): void {
    this.client.leave(PARTINGS[why]);
  }
}

/**
 * Places are kept by the gathering and not by `allowReconnection`, which resumes only once the server has noticed the
 * silence, and by a token that is lost if the link drops again just as it is renewed.
 */
export class FishingRoom extends Room {
  override autoDispose = false;
  override patchRate = 0;
  private opening!: Opening;
  gathering!: Gathering;
  private readonly sockets = new Map<Client, Socket>();
  private waitsUntil = 0;
  private pingedAt = 0;

  get players(): number {
    return this.gathering.guests.length;
  }

  override onCreate(opening: Opening): void {
    this.opening = opening;
    this.roomId = opening.code;
    this.gathering = new Gathering(opening.conditions, opening.now);
    this.waitsUntil = opening.now() + OPENING_SECONDS;
    for (const type of [MESSAGE.pose, MESSAGE.voice, MESSAGE.order]) {
      this.onMessage(type, (client: Client, bytes: Uint8Array) => {
        const guest = this.guestOn(client);
        if (guest) this.gathering.hear(guest, type, bytes);
      });
    }
    this.setSimulationInterval(() => this.tick(), TICK);
    opening.onOpened(this);
  }

  override onJoin(client: Client, knock: Knock): void {
    const { now } = this.opening;
    const line = new Socket(client, now());
    const guest = this.gathering.admit(knock, line);
    if (typeof guest === 'string') throw new ServerError(PARTINGS[guest], guest);
    line.guest = guest;
    line.socket.on('pong', () => line.isReady && (line.answeredAt = now()));
    this.sockets.set(client, line);
    this.waitsUntil = 0;
  }

  override onLeave(client: Client, consented?: boolean): void {
    const guest = this.guestOn(client);
    this.sockets.delete(client);
    if (guest) this.gathering[consented ? 'dismiss' : 'drop'](guest);
  }

  override onBeforeShutdown(): void {
    void this.disconnect(PARTINGS.shutdown);
  }

  override onDispose(): void {
    this.opening.onClosed();
  }

  /** With this, Colyseus catches what a handler throws. Without it, that would end the process. */
  override onUncaughtException({ cause }: Error): void {
    if (!(cause instanceof ServerError)) this.opening.report(cause);
  }

  /** A link that has been replaced or removed speaks for nobody. */
  private guestOn(client: Client): Guest | null {
    const line = this.sockets.get(client);
    return line && line.guest?.line === line ? line.guest : null;
  }

  private tick(): void {
    const now = this.opening.now();
    if (now - this.pingedAt >= PING_SECONDS) this.ping(now);
    this.gathering.tick();
    if (this.players === 0 && now > this.waitsUntil) void this.disconnect(PARTINGS.unknown);
  }

  /** A browser answers by itself, even in a tab whose timers have been stopped. */
  private ping(now: number): void {
    // If it was this process that stood still, the answers are yet to be read.
    const lostSeconds = Math.max(0, now - this.pingedAt - 2 * PING_SECONDS);
    this.pingedAt = now;
    for (const line of this.sockets.values()) {
      line.answeredAt = Math.min(now, line.answeredAt + lostSeconds);
      if (now - line.answeredAt > SILENCE_SECONDS || line.backlog > MOST_BACKLOG) line.socket.terminate();
      else line.socket.ping();
    }
  }
}
