/** One socket to a room, from the knock to its close. */
import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { MESSAGE, PARTINGS, ROOMS_PATH, VERSION } from './protocol';
import type { Answer, Beat, Knock, News, Order, Parting, Snapshot } from './protocol';

/** As well as by the server's word, a link may end because nothing answers, or because what answers has no rooms. */
export type Ending = Parting | 'unreachable' | 'noServer';

export interface LinkListener {
  onSnapshot(snapshot: Snapshot): void;
  onNews(news: News): void;
  onBeat(beat: Beat): void;
  onPose(seat: number, bytes: Uint8Array): void;
  onVoice(seat: number, frame: Uint8Array): void;
  /** Called once, unless it is this end that closes it. Nothing is heard after that. */
  onEnd(why: Ending): void;
}

/** Bytes: while more than this waits to leave, a pose or a frame of voice would be stale when it came. */
const BACKED_UP = 2000;
/** Milliseconds: however fast frames come, no two poses leave closer together. */
const POSE_GAP = 25;

/** Colyseus hands over a room only once it is joined, and one that never is must be closed too. */
class OpenHandedClient extends Client {
  room?: Room;

  protected override createRoom<State>(name: string): Room<State> {
    return (this.room = super.createRoom<State>(name));
  }
}

export class Link {
  /** The code of the room, the process that has it, and a host by which others can reach that, once they are known. */
  code: string | null = null;
  home: URL | null = null;
  reachAt: string | null = null;
  private readonly client: OpenHandedClient;
  private readonly closing = new AbortController();
  private room: Room | null = null;
  private waitingPose: Uint8Array | null = null;
  private isSpacing = false;

  /** `server` is the address that `together/` stands under. */
  constructor(
    server: URL,
    knock: Omit<Knock, 'version'>,
    private readonly listener: LinkListener,
  ) {
    const door = new URL(`${ROOMS_PATH}/`, server);
    this.client = new OpenHandedClient(door.href);
    this.open(door, knock).catch((error: unknown) => this.end(endingOf((error as { code?: unknown }).code)));
  }

  sendOrder(order: Order): void {
    this.send(MESSAGE.order, new TextEncoder().encode(JSON.stringify(order)));
  }

  /** One that cannot leave yet waits, until a newer takes its place. */
  sendPose(bytes: Uint8Array): void {
    this.waitingPose = bytes;
    if (!this.isSpacing) this.flushPose();
  }

  sendVoice(frame: Uint8Array): void {
    if (!this.isBackedUp) this.send(MESSAGE.voice, frame);
  }

  /** With `forGood` the player's place is given up, and otherwise it is kept for a while. */
  close(forGood = false): void {
    if (forGood && this.room?.connection.isOpen) void this.room.leave();
    else this.client.room?.connection.close();
    this.closing.abort();
    this.room = null;
  }

  private get isBackedUp(): boolean {
    const transport = this.room?.connection.transport as { ws: WebSocket } | undefined;
    return transport !== undefined && transport.ws.bufferedAmount > BACKED_UP;
  }

  private async open(door: URL, knock: Omit<Knock, 'version'>): Promise<void> {
    const { signal } = this.closing;
    const body = JSON.stringify({ ...knock, version: VERSION });
    const response = await fetch(new URL('knock', door), { method: 'POST', body, signal });
    // That is what a proxy says of a process that is down.
    if (response.status >= 502) return this.end('unreachable');
    const answer = (await response.json().catch(() => ({}))) as Answer;
    signal.throwIfAborted();
    if ('refusal' in answer) return this.end(answer.refusal);
    if (!answer.reservation) return this.end('noServer');

    const { roomId, publicAddress } = answer.reservation.room;
    this.code = roomId;
    this.home = new URL(publicAddress ? `//${publicAddress}` : '..', door);
    this.reachAt = answer.reachAt;
    const room = await this.client.consumeSeatReservation(answer.reservation as unknown as SeatReservation);
    this.listenTo(room);
    if (!signal.aborted) this.room = room;
  }

  private listenTo(room: Room): void {
    const { listener } = this;
    const on = <Message>(type: number, hear: (message: Message) => void): unknown =>
      room.onMessage(type, (message: Message) => this.room && hear(message));
    on(MESSAGE.snapshot, (snapshot: Snapshot) => listener.onSnapshot(snapshot));
    on(MESSAGE.news, (news: News) => listener.onNews(news));
    on(MESSAGE.beat, (beat: Beat) => listener.onBeat(beat));
    on(MESSAGE.voice, (bytes: Uint8Array) => listener.onVoice(bytes[0], bytes.subarray(1)));
    on(MESSAGE.poses, (bytes: Uint8Array) => {
      for (let at = 0; at < bytes.length; at += 2 + bytes[at + 1])
        listener.onPose(bytes[at], bytes.subarray(at + 2, at + 2 + bytes[at + 1]));
    });
    room.onLeave((code) => this.end(endingOf(code)));
  }

  private send(type: number, bytes: Uint8Array): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(type, bytes);
  }

  private readonly flushPose = (): void => {
    this.isSpacing = this.room !== null && this.waitingPose !== null;
    if (!this.isSpacing) return;
    setTimeout(this.flushPose, POSE_GAP);
    if (this.isBackedUp) return;
    this.send(MESSAGE.pose, this.waitingPose!);
    this.waitingPose = null;
  };

  private end(why: Ending): void {
    if (this.closing.signal.aborted) return;
    this.close();
    this.listener.onEnd(why);
  }
}

function endingOf(closeCode: unknown): Ending {
  return (Object.keys(PARTINGS) as Parting[]).find((why) => PARTINGS[why] === closeCode) ?? 'unreachable';
}
