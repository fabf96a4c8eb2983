/** Colyseus's sockets, with every frame screened before Colyseus reads it. */
import { Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { MESSAGE } from '../net/protocol';
import { Allowance } from './allowance';

/** Bytes. A longer frame closes its socket. */
const LONGEST_FRAME = 1024;
/** A game sends about 50 frames a second, so this forgives the longest stall that a link outlives twice over. */
const FLOOD = { burst: 1000, perSecond: 150 };

export class Transport extends WebSocketTransport {
  constructor(now: () => number) {
    // Each room pings its own sockets.
    super({ noServer: true, pingInterval: 0, maxPayload: LONGEST_FRAME, WebSocket: screenedSocket(now) });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.wss.handleUpgrade(request, socket, head, (opened) => this.wss.emit('connection', opened, request));
  }
}

function screenedSocket(now: () => number): typeof WebSocket {
  return class extends WebSocket {
    private readonly frames = new Allowance(FLOOD, now());

    override emit(event: string | symbol, ...details: unknown[]): boolean {
      // A frame that breaks the rules has closed its socket, and is not worth a line in the log.
      if (event === 'error') return false;
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...details);
      if (!this.frames.take(now())) this.terminate();
      else if (event !== 'message' || isOurs(details[0] as Buffer)) return super.emit(event, ...details);
      return false;
    }
  } as typeof WebSocket;
}

/** Colyseus believes the length that a frame gives for its type, so six bytes could keep it reading for minutes. */
function isOurs(frame: Buffer): boolean {
  const code: Protocol = frame[0];
  if (code === Protocol.ROOM_DATA_BYTES) return frame[1] <= MESSAGE.order;
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}
