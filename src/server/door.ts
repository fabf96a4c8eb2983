/** The one way into a room. Colyseus's own routes are not served: they would match strangers, and know no limits. */
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_SIGNS, readCode } from '../net/codes';
import type { Knock, Parting, Reservation } from '../net/protocol';
import type { Account, Addresses } from './addresses';
import { ROOM_NAME, type FishingRoom, type Opening } from './fishingRoom';

/** In one process. */
const MOST_ROOMS = 200;

export class Door {
  /** This process's, by their codes. */
  readonly rooms = new Map<string, FishingRoom>();

  /** `isListing` says whether the list of all rooms can be reached. */
  constructor(
    private readonly addresses: Addresses,
    private readonly house: Pick<Opening, 'now' | 'report'>,
    private readonly isListing: () => boolean,
  ) {}

  async answer(knock: Knock, account: Account): Promise<Reservation | Parting> {
    if (!this.addresses.mayConnect(account)) return 'limit';
    const found =
      knock.code === null ? await this.open(knock, account) : await this.find(knock.code, knock.key, account);
    if (typeof found === 'string') return found;
    // It fails if the room has just closed, or its process has died.
    const seat = await matchMaker.reserveSeatFor(found, knock).catch(() => null);
    if (!seat) return 'unknown';
    const { name, roomId, processId, publicAddress } = found;
    return { room: { name, roomId, processId, publicAddress }, sessionId: seat.sessionId };
  }

  /** Puts this process's rooms on the list again. */
  relist(): void {
    if (this.isListing()) for (const { listing } of this.rooms.values()) void listing.save();
  }

  private async open({ conditions }: Knock, account: Account): Promise<IRoomCache | Parting> {
    if (!this.addresses.mayOpenRoom(account)) return 'limit';
    if (this.rooms.size >= MOST_ROOMS || !this.isListing()) return 'busy';
    account.rooms++;
    let code = drawCode();
    while (await matchMaker.getRoomById(code)) code = drawCode();
    const opening: Opening = {
      ...this.house,
      code,
      conditions,
      onOpened: (room) => void this.rooms.set(code, room),
      onClosed: () => {
        account.rooms--;
        this.rooms.delete(code);
      },
    };
    // While Redis is slow to list it, it may tire of waiting for its first player.
    const listing = await matchMaker.createRoom(ROOM_NAME, opening);
    return this.rooms.has(code) ? listing : 'busy';
  }

  /** A try is paid for before it is looked up, and given back if it was right, so that many at once gain nothing. */
  private async find(typed: string, key: string, { wrongCodes }: Account): Promise<IRoomCache | Parting> {
    const code = readCode(typed);
    if (!code) return 'unknown';
    // Someone who is coming back has guessed nothing, whoever shares their address.
    const here = this.rooms.get(code);
    if (here?.gathering.keepsPlaceFor(key)) return here.listing;
    if (!wrongCodes.take(this.house.now())) return 'limit';
    const listing = here?.listing ?? (this.isListing() ? await matchMaker.getRoomById(code) : 'busy');
    if (listing && listing !== 'busy') wrongCodes.giveBack();
    return listing ?? 'unknown';
  }
}

function drawCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');
}
