/** The `tightline` command as processes of its own, and a real Redis between two of them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import https from 'node:https';
import net from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Bot, someone } from '../../testing/rooms/bot';
import { freePort } from '../../testing/rooms/servers';
import { expectSeen, soon, TestRooms } from '../../testing/rooms/testRooms';
import { findProgram, NO_REDIS } from '../../tools/redis.js';
import { VERSION } from '../net/protocol';

const rooms = new TestRooms();
const health = ({ url }: { url: URL }) => rooms.health(url);

test('with --lan, a socket passes the HTTPS front, and a shutdown tells it and ends well', async () => {
  const { url, child, errors } = await rooms.installation.run(['--lan', '--host', '127.0.0.1', '--port', '0']);
  const trusting = { rejectUnauthorized: false };
  const request = https.request(new URL('together/knock', url), { method: 'POST', ...trusting });
  const [response] = await once(
    request.end(JSON.stringify({ ...someone(), version: VERSION, code: null })),
    'response',
  );
  const { room, sessionId } = ((await json(response)) as any).reservation;
  const socket = new WebSocket(
    `wss://${url.host}/together/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    trusting,
  );
  await once(socket, 'message');
  child.kill('SIGTERM');
  const [[closeCode], [exitCode]] = await Promise.all([once(socket, 'close'), once(child, 'exit')]);
  expect([closeCode, exitCode, errors]).toEqual([4108, 0, []]);
});

test('a Redis that cannot be reached is named, without its password', async () => {
  const port = await freePort();
  const args = ['--redis', `redis://:secret@127.0.0.1:${port}`, '--public-address', '127.0.0.1:1', '--port', '0'];
  await expect(rooms.installation.run(args)).rejects.toThrow(
    new RegExp(`^tightline: Redis at 127.0.0.1:${port} cannot be used \\([^@]*\\)\\.\n$`),
  );
});

describe('with Redis', () => {
  const program = findProgram('redis-server');

  async function startRedis(port: number) {
    const redis = spawn(program!, ['--port', String(port), '--bind', '127.0.0.1', '--save', '']);
    onTestFinished(() => void redis.kill('SIGKILL'));
    await new Promise((ready) =>
      redis.stdout.on('data', (said) => String(said).includes('Ready to accept') && ready(0)),
    );
    return redis;
  }

  async function startProcess(redisPort: number) {
    const port = await freePort();
    const args = [
      '--port',
      `${port}`,
      '--redis',
      `redis://127.0.0.1:${redisPort}`,
      '--public-address',
      `127.0.0.1:${port}`,
    ];
    return rooms.installation.run(args);
  }

  test('two processes serve one set of codes, and each one’s rooms outlive Redis and the other', async ({ skip }) => {
    skip(!program && !process.env.CI, NO_REDIS);
    const redisPort = await freePort();
    const redis = await startRedis(redisPort);
    const [one, two] = await Promise.all([startProcess(redisPort), startProcess(redisPort)]);
    const ann = await Bot.enter(one.url, null);
    const ben = await Bot.enter(two.url, ann.code);
    const cat = await Bot.enter(two.url, null);
    const dan = await Bot.enter(one.url, cat.code);
    await expectSeen(ann, ben);
    await expectSeen(dan, cat);
    for (const each of [one, two]) expect(await health(each)).toMatchObject({ rooms: 1, players: 2, redis: true });

    redis.kill('SIGKILL');
    await soon(async () => [(await health(one)).redis, (await health(two)).redis]).toEqual([false, false]);
    await expectSeen(ben, ann);
    await expectSeen(cat, dan);
    // The room's own process still lets players in, and nothing else can be done.
    const eve = await Bot.enter(one.url, ann.code);
    await expectSeen(eve, ann);
    eve.membership.leave();
    expect([(await Bot.enter(two.url, ann.code)).ending, (await Bot.enter(one.url, null)).ending]).toEqual([
      'busy',
      'busy',
    ]);

    await startRedis(redisPort);
    await soon(async () => [(await health(one)).redis, (await health(two)).redis]).toEqual([true, true]);
    await soon(async () => (await Bot.enter(two.url, ann.code)).standings).toEqual(['in']);

    two.child.kill('SIGKILL');
    await soon(() => dan.membership.standing).toBe('resuming');
    await expectSeen(ben, ann);
    // It takes four seconds to find that a process is dead, and a knock that is kept for six is told 'busy'.
    await soon(async () => (await Bot.enter(one.url, cat.code)).ending).toBe('unknown');
    expect((await Bot.enter(one.url, null)).standings).toEqual(['in']);

    one.child.kill('SIGTERM');
    expect(await once(one.child, 'exit')).toEqual([0, null]);
    await soon(() => ann.ending).toBe('shutdown');
    expect(one.errors.join('')).toBe('Redis is out of reach. Rooms that are open play on.\nRedis is back.\n');
  });

  test('a room that closes while Redis is still listing it is forgotten', async ({ skip }) => {
    skip(!program && !process.env.CI, NO_REDIS);
    const port = await freePort();
    await startRedis(port);
    const own = await rooms.ownServer({ redis: `redis://127.0.0.1:${port}`, publicAddress: '127.0.0.1:1' });
    const operator = net.connect(port, '127.0.0.1');
    onTestFinished(() => void operator.destroy());
    const command = (words: string) => (operator.write(`${words}\r\n`), once(operator, 'data'));

    await command('CLIENT PAUSE 60000 WRITE');
    const knocking = rooms.knock({}, own.url);
    await soon(() => health(own)).toMatchObject({ rooms: 1 });
    own.clock.seconds += 16;
    await soon(() => health(own)).toMatchObject({ rooms: 0 });
    await command('CLIENT UNPAUSE');
    expect(await knocking).toEqual({ refusal: 'busy' });
    expect(await health(own)).toMatchObject({ rooms: 0, players: 0 });
  });
});
