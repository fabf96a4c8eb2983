/** The rules of one room: who is in it and where, who is its host, its conditions and its derby. It knows no socket. */
import * as v from 'valibot';
import { byId, findById } from '../content/ids';
import { PLACES, SPOTS } from '../content/places';
import type { Spot } from '../content/places/spot';
import { distinctName } from '../net/names';
import { MESSAGE, MOST_PLAYERS, ORDER, RESUME_SECONDS } from '../net/protocol';
import type { Beat, Conditions, Knock, News, Order, Parting, Snapshot } from '../net/protocol';
import { AT, createSample, unpack } from '../net/wire';
import { SECONDS_PER_HOUR } from '../sim/world/weather';
import { Allowance } from './allowance';
import { Derby } from './derby';
import { hears, passNewestPoses, passPoses, passVoice, Peer, sees, takePose, type Line } from './relay';

export interface Connection extends Line {
  close(why: Parting): void;
}

const ORDER_RATE = { burst: 40, perSecond: 6 };
const PHRASE_RATE = { burst: 3, perSecond: 0.5 };
/** Some may have waited for a link to come back. */
const CATCH_RATE = { burst: 4, perSecond: 0.2 };
/** No fish is shorter than this share of its species' small length, or longer than this share of a trophy's or a giant's. */
const POSSIBLE = { least: 0.5, most: 1.3 };
/** A running clock is told in steps of this share of an hour. */
const HOUR_STEPS = 10;

/** A room that is open for days forgets the oldest keys of any list beyond this many. */
const MOST_KEYS = 100;

const ORDER_TEXT = v.pipe(v.string(), v.parseJson(), ORDER);
const sample = createSample();

export class Guest extends Peer {
  declare line: Connection | null;
  name = '';
  stand = 0;
  droppedAt = 0;
  ordersHeard = 0;
  /** One of those came too fast, and is answered with the next beat. */
  isOwed = false;
  readonly orders: Allowance;
  readonly phrases: Allowance;
  readonly catches: Allowance;

  constructor(
    readonly id: number,
    key: string,
    seat: number,
    now: number,
  ) {
    super(key, seat, now);
    this.orders = new Allowance(ORDER_RATE, now);
    this.phrases = new Allowance(PHRASE_RATE, now);
    this.catches = new Allowance(CATCH_RATE, now);
  }
}

export class Gathering {
  /** In the order in which they came. */
  guests: Guest[] = [];
  private host: Guest | null = null;
  private isLocked = false;
  /** The keys of those whom a host has removed. */
  private readonly removed = new Set<string>();
  /** Whom those who have left had muted and blocked, by their own keys, in case they come back. */
  private readonly wishes = new Map<string, Pick<Peer, 'muted' | 'blocked'>>();
  private derby: Derby | null = null;
  private lastId = 0;
  /** Where the room last was. A fish that was on as it moved is seen out there. */
  private formerSpot: Spot | null = null;
  /** When the hour was last set or moved on, and when the last beat went. */
  private hourSetAt: number;
  private beatAt = -Infinity;
  private hasChanged = false;

  /** `now` gives seconds. */
  constructor(
    private conditions: Conditions,
    private readonly now: () => number,
  ) {
    this.hourSetAt = now();
  }

  private get spot(): Spot {
    return byId(SPOTS, this.conditions['world.spot']!);
  }

  /** A key that has a place here has it again, even if its old link still seems to live. */
  admit(knock: Pick<Knock, 'key' | 'name' | 'stand'>, line: Connection): Guest | Parting {
    const guest = this.guests.find(({ key }) => key === knock.key) ?? this.seat(knock);
    if (typeof guest === 'string') return guest;
    guest.line?.close('replaced');
    guest.line = line;
    guest.ordersHeard = 0;
    this.rename(guest, knock.name);
    this.tellAll();
    passNewestPoses(guest, this.guests);
    return guest;
  }

  keepsPlaceFor(key: string): boolean {
    return this.guests.some((guest) => guest.key === key);
  }

  /** Their place is kept. */
  drop(guest: Guest): void {
    guest.line = null;
    guest.droppedAt = this.now();
    this.hasChanged = true;
  }

  /** The role of host passes to whoever has been here longest, and is still here. */
  dismiss(guest: Guest): void {
    guest.line = null;
    this.guests = this.guests.filter((other) => other !== guest);
    const { key, muted, blocked } = guest;
    if (muted.size + blocked.size > 0) forgetOldest(this.wishes.set(key, { muted, blocked }));
    if (this.host === guest) this.host = this.guests.find(({ line }) => line) ?? this.guests.at(0) ?? null;
    this.hasChanged = true;
  }

  /** Whatever is not well formed, in range and the sender's to send is dropped. */
  hear(from: Guest, type: number, bytes: Uint8Array): void {
    if (type === MESSAGE.pose) this.hearPose(from, bytes);
    else if (type === MESSAGE.voice) passVoice(from, bytes, this.guests, this.now());
    else this.hearOrder(from, bytes);
  }

  tick(): void {
    const now = this.now();
    for (const guest of this.guests) if (!guest.line && now - guest.droppedAt > RESUME_SECONDS) this.dismiss(guest);
    if (this.derby?.isOver === false && this.derby.secondsLeft(now) === 0) this.hasChanged = this.derby.isOver = true;
    this.runClock(now);
    if (this.hasChanged) this.tellAll();
    if (now - this.beatAt >= 1) this.beat();
    passPoses(this.guests, now);
  }

  private seat({ key, stand }: Pick<Knock, 'key' | 'stand'>): Guest | Parting {
    if (this.removed.has(key)) return 'removed';
    if (this.isLocked) return 'locked';
    if (this.guests.length === MOST_PLAYERS) return 'full';
    let seat = 0;
    while (this.guests.some((other) => other.seat === seat)) seat++;
    const guest = new Guest(++this.lastId, key, seat, this.now());
    guest.stand = this.isFree(stand) ? stand : this.spot.stands.findIndex((_, i) => this.isFree(i + 1)) + 1;
    this.guests.push(Object.assign(guest, this.wishes.get(key)));
    this.host ??= guest;
    return guest;
  }

  private isFree(stand: number): boolean {
    return stand >= 1 && stand <= this.spot.stands.length && !this.guests.some((guest) => guest.stand === stand);
  }

  private rename(guest: Guest, name: string): void {
    const taken = this.guests.filter((other) => other !== guest).map((other) => other.name);
    guest.name = distinctName(name, taken);
  }

  /** Someone who is still on their way to the room's spot, or to their own stand, is not shown. */
  private hearPose(from: Guest, bytes: Uint8Array): void {
    if (unpack(sample, bytes) && SPOTS[sample[AT.spot]] === this.spot && sample[AT.stand] + 1 === from.stand)
      takePose(from, bytes);
  }

  /** Even one that is dropped is answered, so that its sender learns how things really stand. */
  private hearOrder(from: Guest, bytes: Uint8Array): void {
    from.ordersHeard++;
    if (!from.orders.take(this.now())) return void (from.isOwed = true);
    const order = v.safeParse(ORDER_TEXT, Buffer.from(bytes).toString());
    if (order.success) this.obey(from, order.output);
    this.hasChanged = true;
  }

  private obey(from: Guest, order: Order): void {
    switch (order.kind) {
      case 'name':
        return this.rename(from, order.name);
      case 'stand':
        if (this.isFree(order.stand)) Object.assign(from, { stand: order.stand, newest: null });
        return;
      case 'say':
        if (from.phrases.take(this.now()))
          this.spread({ kind: 'said', id: from.id, phrase: order.phrase }, from, hears);
        return;
      case 'caught':
        return this.countCatch(from, order.species, order.length);
      case 'mute':
      case 'block': {
        const other = this.otherThan(from, order.id);
        const keys = order.kind === 'mute' ? from.muted : from.blocked;
        if (other && order.on) forgetOldest(keys.add(other.key));
        else if (other) keys.delete(other.key);
        return;
      }
      default:
        if (from === this.host) this.obeyHost(from, order);
    }
  }

  private obeyHost(host: Guest, order: Order): void {
    switch (order.kind) {
      case 'conditions':
        if (order.conditions['world.spot'] !== this.spot.id) this.formerSpot = this.spot;
        this.conditions = order.conditions;
        this.hourSetAt = this.now();
        return;
      case 'remove':
        return this.remove(this.otherThan(host, order.id));
      case 'lock':
        this.isLocked = order.on;
        return;
      case 'derby':
        if (this.derby?.isOver === false) return;
        this.derby = new Derby((this.derby?.number ?? 0) + 1, order.goal, order.minutes, this.now());
        return this.beat();
      case 'endDerby':
        if (this.derby) this.derby.isOver = true;
        return;
      default:
    }
  }

  private otherThan(guest: Guest, id: number): Guest | undefined {
    return this.guests.find((other) => other !== guest && other.id === id);
  }

  /** With no accounts, a new tab is a new player, so only a lock keeps them out. */
  private remove(guest: Guest | undefined): void {
    if (!guest) return;
    forgetOldest(this.removed.add(guest.key));
    this.isLocked = true;
    guest.line?.close('removed');
    this.dismiss(guest);
  }

  /** Each game simulates its own fish, so all that can be asked of a catch is that it is possible. */
  private countCatch(from: Guest, id: string, length: number): void {
    const place = PLACES.find(
      ({ spots, species }) =>
        spots.some((spot) => spot === this.spot || spot === this.formerSpot) && findById(species, id),
    );
    if (!place) return;
    const species = byId(place.species, id);
    const giants = place.giants.filter((giant) => giant.species === species).map((giant) => giant.length);
    const longest = POSSIBLE.most * Math.max(species.lengths.trophy, ...giants);
    if (length < POSSIBLE.least * species.lengths.small || length > longest || !from.catches.take(this.now())) return;
    this.derby?.count(from, { species: id, length }, this.now());
    this.spread({ kind: 'caught', id: from.id, species: id, length }, from, sees);
  }

  private runClock(now: number): void {
    const stepSeconds = SECONDS_PER_HOUR / HOUR_STEPS;
    const steps = Math.floor((now - this.hourSetAt) / stepSeconds);
    if (!this.conditions['world.running'] || steps === 0) return;
    const step = Math.round(HOUR_STEPS * this.conditions['world.hour']!) + steps;
    this.conditions = { ...this.conditions, 'world.hour': (step % (24 * HOUR_STEPS)) / HOUR_STEPS };
    this.hourSetAt += steps * stepSeconds;
    this.hasChanged = true;
  }

  private spread(news: News, from: Guest, reaches: (to: Peer, from: Peer) => boolean): void {
    for (const guest of this.guests) if (reaches(guest, from)) guest.line?.send(MESSAGE.news, news);
  }

  private beat(): void {
    this.beatAt = this.now();
    const beat: Beat = { derbySeconds: this.derby?.secondsLeft(this.beatAt) ?? 0 };
    for (const guest of this.guests) {
      guest.line?.send(MESSAGE.beat, beat);
      if (guest.isOwed) this.tell(guest);
    }
  }

  private tellAll(): void {
    this.hasChanged = false;
    for (const guest of this.guests) this.tell(guest);
  }

  private tell(guest: Guest): void {
    const { isLocked, conditions } = this;
    const members = this.guests.map(({ id, key, seat, name, stand, line }) => ({
      id,
      seat,
      name,
      stand,
      isAway: !line,
      isMuted: guest.muted.has(key),
      isBlocked: guest.blocked.has(key),
    }));
    const { id: you, ordersHeard } = guest;
    const derby = this.derby?.state() ?? null;
    const snapshot: Snapshot = { you, host: this.host!.id, members, isLocked, conditions, derby, ordersHeard };
    guest.isOwed = false;
    guest.line?.send(MESSAGE.snapshot, snapshot);
  }
}

function forgetOldest(keys: Set<string> | Map<string, unknown>): void {
  if (keys.size > MOST_KEYS) keys.delete(keys.keys().next().value!);
}
