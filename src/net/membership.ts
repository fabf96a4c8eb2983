/** A place in a room, kept across as many links as it takes. */
import { Link, type Ending, type LinkListener } from './link';
import { RESUME_SECONDS, type Knock, type Order, type Snapshot } from './protocol';

export type Standing = 'joining' | 'in' | 'resuming' | 'out';

export interface MembershipListener extends Pick<LinkListener, 'onSnapshot' | 'onNews' | 'onPose' | 'onVoice'> {
  /** What the player would come in as, now. */
  knock(): Omit<Knock, 'version' | 'code'>;
  /** `ending` says why, when it is 'out' and the player did not ask for that. */
  onStanding(standing: Standing, before: Standing, ending: Ending | null): void;
}

/** Seconds of silence after which a link is given up, if it was open and if it never was. The server beats each second. */
export const PATIENCE = { open: 7, opening: 10 };
/** Seconds between attempts to come back. */
const RETRY_SECONDS = 2;
/** These may pass, so they do not end an attempt to come back. */
const PASSING: readonly Ending[] = ['unreachable', 'noServer', 'busy', 'limit'];
const MOST_UNHEARD = 30;

export class Membership {
  standing: Standing = 'joining';
  /** The last that came. */
  room: Snapshot | null = null;
  derbySeconds = 0;
  reachAt: string | null = null;
  private link: Link | null = null;
  /** Orders that the server has not answered, and how many before them it has, on this link. */
  private unheard: Order[] = [];
  private heard = 0;
  private silentSeconds = 0;
  private awaySeconds = 0;

  /** With no code it opens a room. Call `tick` once a second. */
  constructor(
    private server: URL,
    public code: string | null,
    private readonly listener: MembershipListener,
  ) {
    this.connect();
  }

  /** The last snapshot shows the effect of every order. */
  get isAnswered(): boolean {
    return this.unheard.length === 0;
  }

  /** One that is given while the link is down, or is lost with it, is sent when it is back. */
  order(order: Order): void {
    if (this.standing === 'in') this.link?.sendOrder(order);
    else if (this.unheard.length >= MOST_UNHEARD) return;
    this.unheard.push(order);
  }

  sendPose(bytes: Uint8Array): void {
    if (this.standing === 'in') this.link?.sendPose(bytes);
  }

  sendVoice(frame: Uint8Array): void {
    if (this.standing === 'in') this.link?.sendVoice(frame);
  }

  leave(): void {
    this.link?.close(true);
    this.link = null;
    this.become('out', null);
  }

  /** Seconds are counted, not read from a clock, so that time in which the page stood still is held against nobody. */
  tick(): void {
    if (this.standing === 'out') return;
    this.silentSeconds++;
    if (this.standing === 'resuming') this.awaySeconds++;
    if (!this.link) {
      if (this.silentSeconds >= RETRY_SECONDS) this.connect();
    } else if (this.silentSeconds > (this.standing === 'in' ? PATIENCE.open : PATIENCE.opening)) {
      this.link.close();
      this.lose('unreachable');
    }
  }

  private connect(): void {
    const { listener } = this;
    this.silentSeconds = 0;
    this.link = new Link(
      this.server,
      { ...listener.knock(), code: this.code },
      {
        onSnapshot: (snapshot) => this.takeSnapshot(snapshot),
        onBeat: ({ derbySeconds }) => Object.assign(this, { derbySeconds, silentSeconds: 0 }),
        onNews: (news) => listener.onNews(news),
        onPose: (seat, bytes) => listener.onPose(seat, bytes),
        onVoice: (seat, frame) => listener.onVoice(seat, frame),
        onEnd: (why) => this.lose(why),
      },
    );
  }

  private takeSnapshot(snapshot: Snapshot): void {
    if (this.standing !== 'in') this.settleIn(this.link!);
    this.unheard.splice(0, snapshot.ordersHeard - this.heard);
    this.heard = snapshot.ordersHeard;
    this.room = snapshot;
    this.listener.onSnapshot(snapshot);
    this.become('in', null);
  }

  /** It comes back straight to the room's own process, which needs no other, nor Redis, to know it. */
  private settleIn(link: Link): void {
    this.code = link.code;
    this.server = link.home!;
    this.reachAt = link.reachAt;
    this.heard = this.silentSeconds = this.awaySeconds = 0;
    this.unheard = this.unheard.filter(({ kind }) => kind !== 'say');
    for (const order of this.unheard) link.sendOrder(order);
  }

  private lose(why: Ending): void {
    const { standing } = this;
    this.link = null;
    this.silentSeconds = 0;
    if (standing === 'joining' || !PASSING.includes(why)) return this.become('out', why);
    if (this.awaySeconds >= RESUME_SECONDS) return this.become('out', 'unreachable');
    this.become('resuming', null);
    if (standing === 'in') this.connect();
  }

  private become(standing: Standing, ending: Ending | null): void {
    const before = this.standing;
    this.standing = standing;
    if (standing !== before) this.listener.onStanding(standing, before, ending);
  }
}
