/** What each address on the network has taken of the server. */
import type { IncomingMessage } from 'node:http';
import { isIP, SocketAddress } from 'node:net';
import { Allowance, type Rate } from './allowance';

/** Codes that name no room. */
export const WRONG_CODES: Rate = { burst: 10, perSecond: 10 / 60 };
/** An address may keep one room open for so many of its connections. */
const CONNECTIONS_A_ROOM = 4;

export interface Account {
  connections: number;
  rooms: number;
  /** Requests to come in, and sockets that are opened. */
  calls: Allowance;
  wrongCodes: Allowance;
}

export class Addresses {
  private readonly accounts = new Map<string, Account>();

  constructor(
    private readonly perAddress: number,
    private readonly trustProxy: boolean,
    private readonly now: () => number,
  ) {}

  accountOf(request: IncomingMessage): Account {
    const address = addressOf(request, this.trustProxy);
    const account = this.accounts.get(address) ?? {
      connections: 0,
      rooms: 0,
      calls: new Allowance({ burst: 40 + 4 * this.perAddress, perSecond: 2 + this.perAddress / 8 }, this.now()),
      wrongCodes: new Allowance(WRONG_CODES, this.now()),
    };
    this.accounts.set(address, account);
    return account;
  }

  mayConnect({ connections }: Account): boolean {
    return connections < this.perAddress;
  }

  mayOpenRoom({ rooms }: Account): boolean {
    return rooms < this.perAddress / CONNECTIONS_A_ROOM;
  }

  /** Forgets each address that holds nothing and owes nothing. */
  sweep(): void {
    const now = this.now();
    for (const [address, { connections, rooms, calls, wrongCodes }] of this.accounts)
      if (connections + rooms === 0 && calls.isFull(now) && wrongCodes.isFull(now)) this.accounts.delete(address);
  }
}

/** A proxy adds the address that it was called from to the end of the header. What stands before that, anyone can write. */
function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const last = trustProxy ? String(headers['x-forwarded-for']).split(',').at(-1)!.trim() : '';
  // Some add the port.
  const forwarded = last.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  return networkOf(isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
}

/** One home has a whole /64 of IPv6 to choose from, so that counts as one address. */
function networkOf(written: string): string {
  if (isIP(written) !== 6) return written;
  const { address } = new SocketAddress({ address: written.replace(/%.*/, ''), family: 'ipv6' });
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}
