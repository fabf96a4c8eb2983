import { randomBytes } from 'node:crypto';
import { SPOTS } from '../../src/content/places';
import type { Ending } from '../../src/net/link';
import { Membership, type Standing } from '../../src/net/membership';
import { ROOM_KEYS, type Knock, type Member, type News, type Snapshot } from '../../src/net/protocol';
import { AT, createSample, pack, type Sample } from '../../src/net/wire';
import { pick } from '../../src/params/groups';
import { defaultParams } from '../../src/params/table';

export type Who = Omit<Knock, 'version' | 'code'>;

export function someone(given: Partial<Who> = {}): Who {
  const conditions = pick(defaultParams(), ROOM_KEYS);
  return { key: randomBytes(16).toString('hex'), name: 'Bot', stand: 1, conditions, ...given };
}

/** A member of a room with no game behind it. It uses the game's own client, and keeps what it is sent. */
export class Bot {
  readonly membership: Membership;
  readonly news: News[] = [];
  readonly poses: { seat: number; bytes: Uint8Array }[] = [];
  readonly voices: { seat: number; frame: Uint8Array }[] = [];
  readonly standings: Standing[] = [];
  ending: Ending | null = null;
  /** Takes each pose, in place of the list. */
  onPose = (seat: number, bytes: Uint8Array): void => void this.poses.push({ seat, bytes });
  /** Resolves when it is first in, or has been refused. */
  private readonly answered: Promise<void>;

  private constructor(
    server: URL,
    code: string | null,
    readonly who: Who,
  ) {
    let answer: () => void;
    this.answered = new Promise((resolve) => (answer = resolve));
    this.membership = new Membership(server, code, {
      knock: () => who,
      onSnapshot() {},
      onNews: (news) => this.news.push(news),
      onPose: (seat, bytes) => this.onPose(seat, bytes),
      onVoice: (seat, frame) => this.voices.push({ seat, frame }),
      onStanding: (standing, _, ending) => {
        this.standings.push(standing);
        this.ending = ending;
        answer();
      },
    });
  }

  static async enter(server: URL, code: string | null, given: Partial<Who> = {}): Promise<Bot> {
    const bot = new Bot(server, code, someone(given));
    await bot.answered;
    return bot;
  }

  get code(): string {
    return this.membership.code!;
  }

  get room(): Snapshot {
    return this.membership.room!;
  }

  get me(): Member {
    return this.room.members.find(({ id }) => id === this.room.you)!;
  }

  /** The bytes of a pose at that time on its clock. */
  pose(time: number, sample: Sample = createSample(), stand = this.me.stand): Uint8Array {
    sample[AT.time] = time;
    sample[AT.spot] = SPOTS.findIndex(({ id }) => id === this.room.conditions['world.spot']);
    sample[AT.stand] = stand - 1;
    return pack(sample);
  }
}
