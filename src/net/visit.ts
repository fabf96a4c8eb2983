/** One player's time in one room: it sends their pose and their catches, and keeps their friends. It knows no page. */
import { pick } from '../params/groups';
import type { Angler } from '../sim/angler/angler';
import { createAnglerPose, writePose, type AnglerPose } from '../sim/angler/pose';
import { happened } from '../sim/events';
import type { World } from '../sim/world/world';
import { Friend } from './friend';
import { InStep, type RoomLender } from './inStep';
import type { Ending } from './link';
import { Membership, type Standing } from './membership';
import { POSES_A_SECOND, ROOM_KEYS, type DerbyState, type Member, type News, type Phrase } from './protocol';
import type { Snapshot } from './protocol';
import { thin, thinEvents } from './thinning';
import { AT, CLOCK_PERIOD, createSample, pack } from './wire';

/** What the player is to be told. */
export type Happening =
  | { kind: 'came' | 'went' | 'host'; name: string; isYou: boolean }
  | { kind: 'said'; name: string; phrase: Phrase }
  | { kind: 'caught'; name: string; species: string; length: number }
  | { kind: 'derby'; derby: DerbyState }
  | { kind: 'standing'; standing: Standing; before: Standing; ending: Ending | null }
  | { kind: 'notHost'; name: string };

export interface Visitor {
  player: Angler;
  lender: RoomLender;
  key: string;
  name(): string;
  tell(happening: Happening): void;
  hear(friend: Friend, frame: Uint8Array): void;
}

export class Visit {
  readonly membership: Membership;
  /** In the order in which they came. The list is replaced when it changes. */
  friends: readonly Friend[] = [];
  me: Member | null = null;
  private readonly inStep: InStep;
  private readonly pose: AnglerPose;
  private readonly sample = createSample();
  private last: Snapshot | null = null;
  /** Seconds. */
  private time = 0;
  private untilPose = 0;
  /** The world's time at the last pose. */
  private posedAt = 0;

  /** With no code it opens a room. Call `membership.tick` once a second, and `update` in each frame. */
  constructor(
    server: URL,
    code: string | null,
    private readonly visitor: Visitor,
  ) {
    const { player, key, lender } = visitor;
    const { params } = player;
    this.pose = createAnglerPose(player);
    this.membership = new Membership(server, code, {
      knock: () => ({ key, name: visitor.name(), stand: params['player.stand'], conditions: pick(params, ROOM_KEYS) }),
      onSnapshot: (room) => this.takeSnapshot(room),
      onNews: (news) => this.takeNews(news),
      onPose: (seat, bytes) => this.friendIn(seat)?.track.add(bytes),
      onVoice: (seat, frame) => {
        const friend = this.friendIn(seat);
        if (friend) visitor.hear(friend, frame);
      },
      onStanding: (standing, before, ending) => {
        if (standing === 'out') this.friends = [];
        visitor.tell({ kind: 'standing', standing, before, ending });
      },
    });
    this.inStep = new InStep(params, lender, this.membership);
  }

  get isHost(): boolean {
    return this.last !== null && this.last.host === this.last.you;
  }

  update(world: World, elapsed: number, inVr: boolean): void {
    const { friends, membership } = this;
    const { player } = this.visitor;
    if (membership.standing === 'out') return;
    if (this.inStep.update(elapsed)) this.visitor.tell({ kind: 'notHost', name: this.nameOf(this.last!.host) });
    for (let i = 0; i < friends.length; i++) friends[i].update(world, player.input.head.position, elapsed);
    const { lastCatch } = player;
    if (lastCatch && happened(player.events, 'landed'))
      membership.order({ kind: 'caught', species: lastCatch.species, length: lastCatch.length });
    this.sendPose(world, elapsed, inVr);
  }

  say(phrase: Phrase): void {
    if (!this.me) return;
    this.membership.order({ kind: 'say', phrase });
    this.visitor.tell({ kind: 'said', name: this.me.name, phrase });
  }

  /** Whoever chooses to go has their own spot and weather back. Whoever is cut off stays just where they are. */
  leave(): void {
    this.membership.leave();
    this.inStep.takeBack();
  }

  private sendPose(world: World, elapsed: number, inVr: boolean): void {
    const { sample } = this;
    const { player } = this.visitor;
    thinEvents(sample, player.events, world.stand.floor);
    this.time += elapsed;
    if ((this.untilPose -= elapsed) > 0) return;
    this.untilPose = Math.max(0, this.untilPose + 1 / POSES_A_SECOND);
    thin(sample, writePose(this.pose, player), world);
    // A reel that was stopped by a pause would drone on for everyone else.
    if (world.time === this.posedAt) sample[AT.crankRate] = sample[AT.payOutSpeed] = 0;
    this.posedAt = world.time;
    sample[AT.time] = this.time % CLOCK_PERIOD;
    sample[AT.inVr] = inVr ? 1 : 0;
    this.membership.sendPose(pack(sample));
    sample[AT.events] = 0;
  }

  private takeSnapshot(room: Snapshot): void {
    const { last, friends: before, visitor } = this;
    this.last = room;
    this.me = room.members.find(({ id }) => id === room.you)!;
    this.friends = room.members
      .filter((member) => member !== this.me)
      .map((member) => {
        const known = before.find((friend) => friend.member.id === member.id);
        return known ? Object.assign(known, { member }) : new Friend(member, createAnglerPose(visitor.player));
      });
    const { derby } = room;
    const isNewDerby = derby?.number !== last?.derby?.number;
    if (derby && (derby.isOver ? last?.derby?.isOver === false : isNewDerby)) visitor.tell({ kind: 'derby', derby });
    if (!last) return;

    const tellOf = (kind: 'came' | 'went', some: readonly Friend[], others: readonly Friend[]): void => {
      for (const { member } of some.filter((friend) => !others.includes(friend)))
        if (!member.isBlocked) visitor.tell({ kind, name: member.name, isYou: false });
    };
    tellOf('came', this.friends, before);
    tellOf('went', before, this.friends);
    if (room.host !== last.host) visitor.tell({ kind: 'host', name: this.nameOf(room.host), isYou: this.isHost });
  }

  private takeNews(news: News): void {
    const friend = this.friends.find(({ member }) => member.id === news.id);
    if (!friend) return;
    if (news.kind === 'said') friend.say(news.phrase);
    this.visitor.tell({ ...news, name: friend.member.name });
  }

  /** It is asked for every pose, and `find` would make a closure each time. */
  private friendIn(seat: number): Friend | undefined {
    for (const friend of this.friends) if (friend.member.seat === seat) return friend;
    return undefined;
  }

  private nameOf(id: number): string {
    return this.last!.members.find((member) => member.id === id)!.name;
  }
}
