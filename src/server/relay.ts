/** Passes poses and voices between the members of a room. It keeps no voice, and of poses only the newest. */
import { MESSAGE, POSES_A_SECOND, VOICE_FRAME } from '../net/protocol';
import { Allowance } from './allowance';

/** A member's connection. */
export interface Line {
  send(type: number, message: unknown): void;
  sendBytes(type: number, bytes: Uint8Array): void;
  /** The bytes that wait to leave. */
  readonly backlog: number;
}

/** What goes beyond these is dropped, and its sender stays: the backlog after a stall looks just like a flood. */
const POSE_RATE = { burst: 6, perSecond: 1.1 * POSES_A_SECOND };
const VOICE_RATE = { burst: 12, perSecond: 1.1 / VOICE_FRAME.seconds };
const MOST_WAITING = 2;
/** Bytes: a line that is this far behind is sent nothing that would be stale when it came. */
const BACKED_UP = 16_000;

/** One member, as the relay knows them. */
export class Peer {
  line: Line | null = null;
  /** The keys of those whom they have muted, and blocked. */
  muted = new Set<string>();
  blocked = new Set<string>();
  /** Poses that have not been passed on, and the newest of all. */
  waiting: Uint8Array[] = [];
  newest: Uint8Array | null = null;
  readonly poses: Allowance;
  readonly voice: Allowance;

  constructor(
    readonly key: string,
    readonly seat: number,
    now: number,
  ) {
    this.poses = new Allowance(POSE_RATE, now);
    this.voice = new Allowance(VOICE_RATE, now);
  }
}

/** A block parts two players both ways. */
export function sees(one: Peer, other: Peer): boolean {
  return one !== other && !one.blocked.has(other.key) && !other.blocked.has(one.key);
}

export function hears(listener: Peer, speaker: Peer): boolean {
  return sees(listener, speaker) && !listener.muted.has(speaker.key);
}

export function takePose(from: Peer, pose: Uint8Array): void {
  // The bytes that came may be a small part of a large buffer, which they would keep alive.
  from.newest = Buffer.concat([Uint8Array.of(from.seat, pose.length), pose]);
  if (from.waiting.push(from.newest) > MOST_WAITING) from.waiting.shift();
}

/** Sends each member one message, of the others' new poses. Each has its sender's seat and its length before it. */
export function passPoses(peers: readonly Peer[], now: number): void {
  const due = peers.map(({ waiting, poses }) => {
    let count = 0;
    while (count < waiting.length && poses.take(now)) count++;
    return count > 0 ? waiting.splice(0).slice(-count) : [];
  });
  for (const peer of peers) sendPoses(peer, peers, due);
}

/** For someone who has just come in: a player who is standing still in a hidden tab sends nothing. */
export function passNewestPoses(to: Peer, peers: readonly Peer[]): void {
  sendPoses(
    to,
    peers,
    peers.map(({ newest }) => (newest ? [newest] : [])),
  );
}

export function passVoice(from: Peer, frame: Uint8Array, peers: readonly Peer[], now: number): void {
  if (frame.length === 0 || frame.length > VOICE_FRAME.bytes || !from.voice.take(now)) return;
  const marked = Buffer.concat([Uint8Array.of(from.seat), frame]);
  for (const peer of peers) if (hears(peer, from)) openLine(peer)?.sendBytes(MESSAGE.voice, marked);
}

function sendPoses(to: Peer, peers: readonly Peer[], poses: readonly Uint8Array[][]): void {
  const batch: Uint8Array[] = [];
  for (let i = 0; i < peers.length; i++) if (sees(to, peers[i])) batch.push(...poses[i]);
  if (batch.length > 0) openLine(to)?.sendBytes(MESSAGE.poses, Buffer.concat(batch));
}

function openLine({ line }: Peer): Line | null {
  return line && line.backlog < BACKED_UP ? line : null;
}
