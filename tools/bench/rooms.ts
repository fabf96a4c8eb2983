/** Full rooms of bots on one `tightline` process, over loopback. docs/hosting.md gives the method. */
import { once } from 'node:events';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as wait } from 'node:timers/promises';
import { MOST_PLAYERS, POSES_A_SECOND } from '../../src/net/protocol';
import { AT, createSample, unpack } from '../../src/net/wire';
import { Bot } from '../../testing/rooms/bot';
import { Installation, type Command } from '../../testing/rooms/servers';

export interface RoomFigures {
  rooms: number;
  seconds: number;
  /** Milliseconds from a bot's sending a pose to another's having it. */
  delay: { median: number; p99: number; worst: number };
  /** Of the poses that should have come. */
  delivered: number;
  /** Bots that lost their link. */
  dropped: number;
  /** Bytes a second on the busiest socket, with WebSocket's framing. */
  down: number;
  up: number;
  /** The server's share of one core. */
  cpu: number;
  /** The same for the bots, and the longest that their own process was held up, in milliseconds, which the delays include. */
  bots: { cpu: number; heldUp: number };
  /** The server's bytes after a full collection, at the start and after each tenth of the run, and those that are resident at the end. */
  heap: number[];
  resident: number;
}

interface Usage {
  cpuSeconds: number;
  heap: number;
  resident: number;
  written: number[];
  read: number[];
}

const ROOMS = 25;
const FEW_ROOMS = 2;
const WARM_UP_SECONDS = 3;
const SPANS = 10;
/** Milliseconds: a longer delay counts as this. */
const LONGEST_DELAY = 5000;

/** The server's share of a core at so many rooms, and at ten times that. */
export interface RoomGrowth {
  rooms: number;
  cpu: number;
  tenfoldCpu: number;
}

export async function benchRoomGrowth(seconds: number): Promise<RoomGrowth> {
  const { cpu } = await benchRooms(seconds, FEW_ROOMS);
  return { rooms: FEW_ROOMS, cpu, tenfoldCpu: (await benchRooms(seconds, 10 * FEW_ROOMS)).cpu };
}

export function describeRoomGrowth({ rooms, cpu, tenfoldCpu }: RoomGrowth): string {
  const [few, many] = [cpu, tenfoldCpu].map((share) => (100 * share).toFixed(1));
  return `${rooms} and ${10 * rooms} rooms: ${few}% and ${many}% of a core, ${(tenfoldCpu / cpu).toFixed(1)}× (aim: at most 12×)`;
}

export async function benchRooms(seconds: number, rooms = ROOMS): Promise<RoomFigures> {
  const installation = await Installation.create();
  try {
    const nodeArgs = ['--expose-gc', '--import', new URL('serverProbe.js', import.meta.url).href];
    const server = await installation.run(['--port', '0', '--per-address', '1000'], { nodeArgs });
    const bots: Bot[] = [];
    for (let i = 0; i < rooms * MOST_PLAYERS; i++)
      bots.push(await Bot.enter(server.url, i % MOST_PLAYERS === 0 ? null : bots[i - 1].code));
    const figures = await measure(server, bots, seconds);
    for (const { membership } of bots) membership.leave();
    return figures;
  } finally {
    installation.remove();
  }
}

async function measure(server: Command, bots: Bot[], seconds: number): Promise<RoomFigures> {
  const from = performance.now() + 1000 * WARM_UP_SECONDS;
  const counts = (time: number): boolean => time >= from && time < from + 1000 * seconds;
  /** How many poses took each whole number of milliseconds. */
  const delays = new Float64Array(LONGEST_DELAY + 1);
  const sample = createSample();
  const note = (_: number, bytes: Uint8Array): void => {
    if (unpack(sample, bytes) && counts(1000 * sample[AT.time]))
      delays[Math.min(Math.max(0, Math.round(performance.now() - 1000 * sample[AT.time])), LONGEST_DELAY)]++;
  };
  for (const bot of bots) bot.onPose = note;

  let sent = 0;
  const sending = sendInTurn(bots, (time) => counts(time) && sent++);
  const ticking = setInterval(() => bots.forEach(({ membership }) => membership.tick()), 1000);
  await wait(from - performance.now());
  const lateness = monitorEventLoopDelay({ resolution: 5 });
  lateness.enable();
  const cpuBefore = process.cpuUsage();
  const usages: Usage[] = [];
  for (let span = 0; span <= SPANS; span++) {
    await wait(from + (1000 * seconds * span) / SPANS - performance.now());
    server.child.send('usage');
    usages.push((await once(server.child, 'message'))[0] as Usage);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  lateness.disable();
  await wait(500);
  clearInterval(sending);
  clearInterval(ticking);

  const [first, last] = [usages[0], usages[SPANS]];
  const busiest = (way: 'written' | 'read'): number =>
    Math.max(...first[way].map((before, i) => last[way][i] - before)) / seconds;
  const received = delays.reduce((sum, count) => sum + count);
  const percentile = (share: number): number => {
    let seen = 0;
    return delays.findIndex((count) => (seen += count) >= share * received);
  };
  return {
    rooms: bots.length / MOST_PLAYERS,
    seconds,
    delay: { median: percentile(0.5), p99: percentile(0.99), worst: percentile(1) },
    delivered: received / (sent * (MOST_PLAYERS - 1)),
    dropped: bots.filter(({ standings }) => standings.join() !== 'in').length,
    down: busiest('written'),
    up: busiest('read'),
    cpu: (last.cpuSeconds - first.cpuSeconds) / seconds,
    bots: { cpu: (user + system) / 1e6 / seconds, heldUp: lateness.max / 1e6 },
    heap: usages.map(({ heap }) => heap),
    resident: last.resident,
  };
}

/** Each sends at the game's rate, and they are spread evenly through the period. Every twentieth pose has a splash. */
function sendInTurn(bots: Bot[], onSent: (time: number) => unknown): NodeJS.Timeout {
  const gap = 1000 / POSES_A_SECOND / bots.length;
  const sample = createSample();
  const began = performance.now();
  let turn = 0;
  return setInterval(() => {
    for (const now = performance.now(); began + turn * gap < now; turn++) {
      const bot = bots[turn % bots.length];
      const time = Math.round(performance.now());
      sample[AT.events] = Math.floor(turn / bots.length) % POSES_A_SECOND === 0 ? 1 : 0;
      bot.membership.sendPose(bot.pose(time / 1000, sample));
      onSent(time);
    }
  }, 2);
}

export function describeRooms(figures: RoomFigures): string {
  const { rooms, seconds, delay, delivered, dropped, down, up, cpu, bots, heap, resident } = figures;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  return [
    `${rooms} rooms of ${MOST_PLAYERS} for ${seconds} s, on one process`,
    `relay delay: median ${delay.median} ms, 99th percentile ${delay.p99} ms (aim: under 50), worst ${delay.worst} ms`,
    `delivered: ${(100 * delivered).toFixed(2)}% of poses; links lost: ${dropped}`,
    `a player: ${(down / 1e3).toFixed(1)} kB/s down (aim: at most 30), ${(up / 1e3).toFixed(1)} kB/s up`,
    `the server: ${(100 * cpu).toFixed(0)}% of a core, ${megabytes(resident)} MB resident`,
    `its heap through the run, in MB: ${heap.map(megabytes).join(' ')}`,
    `the bots: ${(100 * bots.cpu).toFixed(0)}% of a core, and held up by at worst ${bots.heldUp.toFixed(0)} ms`,
  ].join('\n');
}
