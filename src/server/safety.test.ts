/** What keeps players safe from each other, and the server from all of them. */
import fc from 'fast-check';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { someone, type Bot } from '../../testing/rooms/bot';
import { expectSeen, order, soon, TestRooms } from '../../testing/rooms/testRooms';
import { CODE_LENGTH, CODE_SIGNS } from '../net/codes';
import { MESSAGE, VERSION } from '../net/protocol';
import { createSample, EVENT, MOST_EVENTS, POSE } from '../net/wire';
import { WRONG_CODES } from './addresses';

const rooms = new TestRooms();
const { enter, gather, knock, ownServer, post, rawSocket } = rooms;

const framed = (type: number, bytes: Uint8Array) => Uint8Array.of(17, type, ...bytes);

test('a mute stops a voice and phrases, and a block parts two both ways, even after either has been out', async () => {
  const [ann, ben, cat] = await gather('Ann', 'Ben', 'Cat');
  const speak = async (bot: Bot) => {
    const heard = cat.news.length;
    bot.membership.sendVoice(Uint8Array.of(7));
    await order(bot, { kind: 'say', phrase: 'wave' });
    await expectSeen(bot, cat);
    expect(cat.news.length).toBe(heard + 1);
  };
  await order(ann, { kind: 'mute', id: ben.me.id, on: true });
  await speak(ben);
  await expectSeen(ben, ann);
  expect([ann.voices, ann.news, cat.voices.length]).toEqual([[], [], 1]);

  await order(ann, { kind: 'mute', id: ben.me.id, on: false }, { kind: 'block', id: ben.me.id, on: true });
  ben.membership.leave();
  await soon(() => ann.room.members.length).toBe(2);
  ann.poses.length = 0;
  const back = await enter(ann.code, ben.who);
  await speak(back);
  await speak(ann);
  await order(back, { kind: 'name', name: 'Not Ben' });
  await order(ann, { kind: 'lock', on: false });
  for (const { poses, voices, news } of [ann, back]) expect([poses, voices, news]).toEqual([[], [], []]);
  expect(ann.room.members.at(-1)).toMatchObject({ name: 'Not Ben', isBlocked: true });
  expect(back.room.members[0].isBlocked, 'nobody is told that they are blocked').toBe(false);
  ann.membership.leave();
  await soon(() => cat.room.members.length).toBe(2);
  expect((await enter(cat.code, ann.who)).room.members.map(({ isBlocked }) => isBlocked)).toEqual([false, true, false]);
});

test('someone who is removed does not come back, by themselves or from a new tab', async () => {
  const [ann, ben] = await gather('Ann', 'Ben');
  await order(ann, { kind: 'remove', id: ben.me.id });
  await soon(() => ben.ending).toBe('removed');
  for (let second = 0; second < 10; second++) ben.membership.tick();
  expect(ben.standings).toEqual(['in', 'out']);
  expect((await enter(ann.code)).ending).toBe('locked');
  await order(ann, { kind: 'lock', on: false });
  expect((await enter(ann.code, ben.who)).ending).toBe('removed');
  expect((await enter(ann.code)).me.id).toBe(3);
});

test('a name stays text, and nobody is told another’s key', async () => {
  const [ann, ben] = await gather('<b>Ann</b>', ' B\u202ee\nn\u0000');
  expect(ann.room.members.map(({ name }) => name)).toEqual(['<b>Ann</b>', 'Be n']);
  expect(JSON.stringify(ann.room)).not.toContain(ben.who.key);
});

test('a pose that is cut short, out of range or from another stand is not passed on', async () => {
  const ann = await enter(null);
  const socket = await rawSocket(ann.code);
  const good = ann.pose(1, createSample(), 2);
  const outOfRange = good.map((byte, i) => (i > 8 && i < 40 ? 255 : byte));
  for (const bad of [good.slice(1), Uint8Array.of(...good, 0), outOfRange, ann.pose(1)]) {
    socket.send(framed(MESSAGE.pose, bad));
    socket.send(framed(MESSAGE.voice, new Uint8Array(256)));
    await wait(35);
  }
  socket.send(framed(MESSAGE.pose, good));
  await soon(() => ann.poses).toEqual([{ seat: 1, bytes: good }]);
  expect(ann.voices).toEqual([]);
});

test('a flood or a large frame closes its own socket, and little of it reaches anyone', async () => {
  const [ann, ben] = await gather('Ann', 'Ben');
  const [flooder, large] = [await rawSocket(ann.code), await rawSocket(ann.code)];
  const closed = Promise.all([once(flooder, 'close'), once(large, 'close')]);
  for (let i = 0; i < 3000; i++) flooder.send(framed(MESSAGE.voice, Uint8Array.of(i)));
  large.send(framed(MESSAGE.voice, new Uint8Array(2000)));
  await closed;
  await expectSeen(ben, ann);
  expect(ann.voices.length).toBe(12);
});

test('seeded random messages stop nothing, and leave the room as its host had it', async () => {
  const [ann, ben] = await gather('Ann', 'Ben');
  const before = ann.room;
  const kinds = [
    'name',
    'stand',
    'say',
    'caught',
    'mute',
    'block',
    'conditions',
    'remove',
    'lock',
    'derby',
    '__proto__',
  ];
  const fields = ['name', 'stand', 'phrase', 'species', 'length', 'id', 'on', 'conditions', 'goal', 'minutes'];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(4), fc.constantFrom('constructor', 'wave', true));
  const anyOrder = fc.record({
    kind: fc.constantFrom(...kinds),
    ...Object.fromEntries(fields.map((name) => [name, value])),
  });
  const frame = fc.oneof(
    fc.uint8Array({ maxLength: 40 }),
    fc
      .tuple(fc.integer({ min: 9, max: 18 }), fc.uint8Array())
      .map(([code, rest]) => Uint8Array.of(code === 12 ? 13 : code, ...rest)),
    fc
      .uint8Array({ minLength: POSE.bytes - 1, maxLength: POSE.bytes + MOST_EVENTS * EVENT.bytes })
      .map((bytes) => framed(MESSAGE.pose, bytes)),
    anyOrder.map((given) => framed(MESSAGE.order, Buffer.from(JSON.stringify(given)).subarray(0, 1000))),
    // A type whose name claims to be 4 GB long.
    fc.constantFrom(13, 17).map((code) => Uint8Array.of(code, 0xdb, 255, 255, 255, 255)),
  );
  const socket = await rawSocket(ann.code);
  for (const [i, bytes] of fc.sample(frame, { seed: 19, numRuns: 2500 }).entries()) {
    // It would only leave.
    if (bytes[0] !== 12) socket.send(bytes);
    if (i % 100 < 99) continue;
    socket.ping();
    await once(socket, 'pong');
    rooms.server.clock.seconds += 3;
  }
  const knocks = fc.sample(
    fc.oneof(
      fc.json(),
      fc.string(),
      anyOrder.map((given) => JSON.stringify({ ...someone(), version: VERSION, ...given })),
    ),
    { seed: 19, numRuns: 60 },
  );
  for (const body of knocks) expect([400, 413]).toContain((await post(body)).status);
  await expectSeen(ann, ben);
  expect(socket.readyState).toBe(WebSocket.OPEN);
  expect({ ...ann.room, members: ann.room.members.slice(0, 2) }).toEqual(before);
});

test('rooms are not listed, and Colyseus’s own routes are not served', async () => {
  const ann = await enter(null);
  for (const path of [
    '',
    'matchmake/',
    'matchmake/fishing',
    'matchmake/join/fishing',
    `matchmake/joinById/${ann.code}`,
  ])
    for (const method of ['GET', 'POST'])
      expect((await fetch(new URL(`together/${path}`, rooms.server.url), { method })).status).toBe(404);
  const seatless = new WebSocket(`ws://${rooms.server.url.host}/together/any/${ann.code}?sessionId=__proto__`);
  await expect(once(seatless, 'open')).rejects.toThrow(/hang up|ECONNRESET/);
  expect((await post('x'.repeat(3000))).status).toBe(413);
});

test('a code cannot be guessed at the rate that is allowed, whatever the guesser says that its address is', async () => {
  const { url, clock } = await ownServer({ perAddress: 32 });
  const guess = async (i: number) =>
    (await knock({ code: 'C'.repeat(8) }, url, { 'X-Forwarded-For': `192.0.2.${i}` })).refusal;
  const answers = await Promise.all(Array.from({ length: 30 }, (_, i) => guess(i)));
  expect(answers.filter((answer) => answer === 'unknown').length).toBe(10);
  clock.seconds += 6.1;
  expect([await guess(1), await guess(2)]).toEqual(['unknown', 'limit']);
  // Against the 125 rooms of a thousand players.
  const years = CODE_SIGNS.length ** CODE_LENGTH / 125 / WRONG_CODES.perSecond / (365 * 86400);
  expect(years).toBeGreaterThan(38);
});

test('wrong codes from an address keep out nobody there who has a place', async () => {
  const { url } = await ownServer({ perAddress: 32 });
  const { key } = someone();
  const { code } = await enter(null, { key }, url);
  for (let i = 0; i < 10; i++) await knock({ code: 'C'.repeat(8) }, url);
  expect((await knock({ code }, url)).refusal).toBe('limit');
  expect((await knock({ code, key }, url)).reservation).toBeDefined();
});

test('behind a proxy, each address has its own connections and rooms', async () => {
  const { url } = await ownServer({ perAddress: 2, trustProxy: true });
  const from = (address: string) => ({ 'X-Forwarded-For': `198.51.100.9, ${address}` });
  const code = (await knock({}, url, from('2001:db8::1'))).reservation.room.roomId;
  expect(await knock({}, url, from('2001:db8:0:0:ffff::2'))).toEqual({ refusal: 'limit' });
  expect(await knock({}, url, from('2001:db8:0:1::1'))).toHaveProperty('reservation');

  const spare = (await knock({ code }, url, from('192.0.2.1'))).reservation;
  const first = await rawSocket(code, url, from('192.0.2.1'));
  await rawSocket(code, url, from('192.0.2.1:5000'));
  expect(await knock({ code }, url, from('::ffff:192.0.2.1'))).toEqual({ refusal: 'limit' });
  const third = new WebSocket(`ws://${url.host}/together/p/${code}?sessionId=${spare.sessionId}`, {
    headers: from('192.0.2.1'),
  });
  await expect(once(third, 'open')).rejects.toThrow(/hang up|ECONNRESET/);
  await rawSocket(code, url, from('192.0.2.2'));
  first.terminate();
  await soon(() => knock({ code }, url, from('192.0.2.1'))).toHaveProperty('reservation');
});
