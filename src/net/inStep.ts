/** Keeps a player's spot, hour, weather and stand as the room has them, and passes on what they may change. */
import { hoursApart } from '../content/species/timesOfDay';
import { pick } from '../params/groups';
import { PARAMETERS, type ParamKey, type Params } from '../params/table';
import type { Lender } from '../progress/lender';
import type { Membership } from './membership';
import { ROOM_KEYS, type Conditions, type Snapshot } from './protocol';

/** What a room sets is never saved as the player's own. */
export interface RoomLender extends Lender {
  passOver(key: ParamKey): void;
}

/** Seconds between orders, while a slider is dragged. */
const ORDER_GAP = 0.25;
/** A running clock is moved on both here and by the server, and either may be a step ahead. */
const HOUR_SLACK = 1.5 * PARAMETERS['world.hour'].step;

export class InStep {
  /** The parameters as they were last set or sent, and the snapshot that they were last set from. */
  private conditions: Conditions = {};
  private stand = 0;
  private followed: Snapshot | null = null;
  private loan: Conditions | null = null;
  private sinceOrder = Infinity;

  constructor(
    private readonly params: Params,
    private readonly lender: RoomLender,
    private readonly membership: Pick<Membership, 'room' | 'isAnswered' | 'order'>,
  ) {}

  /** Call it before settings are saved. Returns whether a change that only the host may make has been taken back. */
  update(elapsed: number): boolean {
    const { params, membership } = this;
    const { room } = membership;
    if (!room) return false;
    this.sinceOrder += elapsed;
    const hasChanged = this.followed !== null && this.differsFrom(this.conditions);
    if (!hasChanged) this.conditions['world.hour'] = params['world.hour'];
    const isHost = room.host === room.you;
    if (this.followed && params['player.stand'] !== this.stand)
      membership.order({ kind: 'stand', stand: (this.stand = params['player.stand']) });

    if (hasChanged && isHost) this.sendConditions();
    else if (room !== this.followed && (membership.isAnswered || !this.followed)) this.follow(room);
    else if (hasChanged) this.lend();
    return hasChanged && !isHost;
  }

  /** Gives the player their own spot, hour and weather again. */
  takeBack(): void {
    if (this.loan && this.lender.lent === this.loan) this.lender.takeBack();
  }

  private sendConditions(): void {
    if (this.sinceOrder < ORDER_GAP) return;
    this.sinceOrder = 0;
    this.conditions = pick(this.params, ROOM_KEYS);
    this.membership.order({ kind: 'conditions', conditions: { ...this.conditions } });
  }

  private follow(room: Snapshot): void {
    this.followed = room;
    this.conditions = { ...room.conditions };
    if (this.differsFrom(room.conditions)) this.lend();
    this.stand = room.members.find(({ id }) => id === room.you)!.stand;
    if (this.params['player.stand'] === this.stand) return;
    this.params['player.stand'] = this.stand;
    this.lender.passOver('player.stand');
  }

  private lend(): void {
    // A loan begins by saving what has changed, and a guest's try at the weather is no choice of their own.
    for (const key of ROOM_KEYS) this.lender.passOver(key);
    this.lender.lend((this.loan = { ...this.conditions }));
  }

  private differsFrom(conditions: Conditions): boolean {
    const { params } = this;
    for (let i = 0; i < ROOM_KEYS.length; i++) {
      const key = ROOM_KEYS[i];
      if (params[key] === conditions[key]) continue;
      const isClock = key === 'world.hour' && params['world.running'];
      if (!isClock || hoursApart(params[key], conditions[key]!) > HOUR_SLACK) return true;
    }
    return false;
  }
}
