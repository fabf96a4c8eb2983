/** A real server on loopback, and the game's own client. Time is moved on, and never waited for, but in the one stall. */
import fc from 'fast-check';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { BadLink } from '../../testing/rooms/badLink';
import { Bot, someone, type Who } from '../../testing/rooms/bot';
import { Installation, type OwnServer } from '../../testing/rooms/servers';
import { createRandom, uniform } from '../math/random';
import { CODE_LENGTH, CODE_SIGNS, readCode } from '../net/codes';
import { PATIENCE } from '../net/membership';
import { MESSAGE, VERSION, type Order } from '../net/protocol';
import { Track } from '../net/track';
import { AT, createSample, LONGEST_POSE, POSE } from '../net/wire';
import { WRONG_CODES } from './addresses';

let installation: Installation;
let server: OwnServer;

beforeAll(async () => {
  // Colyseus's client warns of every refusal.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  installation = await Installation.create();
  server = await installation.open();
});
afterAll(async () => {
  await server.close();
  installation.remove();
  expect(server.log).toEqual([]);
});

const soon = (read: () => unknown) => expect.poll(read, { interval: 5, timeout: 20_000 });

async function enter(code: string | null, who: Partial<Who> = {}, at = server.url) {
  const bot = await Bot.enter(at, code, who);
  onTestFinished(() => bot.membership.leave());
  return bot;
}

/** The first is the host. */
async function gather(...names: string[]) {
  const bots: Bot[] = [];
  for (const name of names) bots.push(await enter(bots[0]?.code ?? null, { name }));
  await soon(() => bots.every(({ room }) => room.members.length === names.length)).toBe(true);
  return bots;
}

async function order(bot: Bot, ...orders: Order[]) {
  for (const given of orders) bot.membership.order(given);
  await soon(() => bot.membership.isAnswered).toBe(true);
}

async function ownServer(options) {
  const own = await installation.open(options);
  onTestFinished(() => own.close());
  return own;
}

async function badLink() {
  const link = await BadLink.to(server.url);
  onTestFinished(() => link.close());
  return link;
}

function post(body: string, at = server.url, headers = {}) {
  return fetch(new URL('together/knock', at), { method: 'POST', body, headers });
}

async function knock(given = {}, at = server.url, headers = {}) {
  return (await post(JSON.stringify({ ...someone(), version: VERSION, code: null, ...given }), at, headers)).json();
}

/** A socket that has joined, and sends whatever it is given. */
async function rawSocket(code: string | null, at = server.url, headers = {}) {
  const { room, sessionId } = (await knock({ code }, at, headers)).reservation;
  const socket = new WebSocket(`ws://${at.host}/together/${room.processId}/${room.roomId}?sessionId=${sessionId}`, {
    headers,
  });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send(Uint8Array.of(10));
  return socket;
}

const framed = (type: number, bytes: Uint8Array) => Uint8Array.of(17, type, ...bytes);
const health = async (at = server.url) => (await fetch(new URL('together/health', at))).json();

/** A pose of `from`'s reaches `to`, so all that `from` sent before it has been dealt with. */
let lastTime = 0;
async function expectSeen(from: Bot, to: Bot) {
  const bytes = from.pose(++lastTime);
  from.membership.sendPose(bytes);
  await soon(() => to.poses.filter(({ seat }) => seat === from.me.seat).at(-1)?.bytes).toEqual(bytes);
}

describe('a room', () => {
  test('holds eight, each with a stand, a seat and a name of their own, and refuses a ninth', async () => {
    const bots = await gather(...Array(8).fill('Sam'));
    expect(readCode(bots[0].code)).toBe(bots[0].code);
    for (const key of ['stand', 'seat', 'name', 'id']) expect(new Set(bots.map(({ me }) => me[key])).size, key).toBe(8);
    expect((await enter(bots[0].code)).ending).toBe('full');
    bots[3].membership.leave();
    await soon(() => bots[0].room.members.length).toBe(7);
    expect((await enter(bots[0].code.toLowerCase())).me).toMatchObject({ stand: 4, seat: 3, id: 9 });
  });

  test('passes a pose and a voice to the others, and the last pose to a newcomer', async () => {
    const [ann, ben] = await gather('Ann', 'Ben');
    await expectSeen(ann, ben);
    ann.membership.sendVoice(Uint8Array.of(1, 2, 3));
    await soon(() => ben.voices).toEqual([{ seat: 0, frame: Uint8Array.of(1, 2, 3) }]);
    expect([ann.poses, ann.voices]).toEqual([[], []]);
    const late = await enter(ann.code);
    await soon(() => late.poses).toEqual(ben.poses);
    expect(late.voices).toEqual([]);
  });

  test('gives a free stand to whoever asks first', async () => {
    const [ann, ben] = await gather('Ann', 'Ben');
    await order(ann, { kind: 'stand', stand: 5 });
    await order(ben, { kind: 'stand', stand: 5 }, { kind: 'stand', stand: 9 }, { kind: 'stand', stand: 0 });
    expect(ben.room.members.map(({ stand }) => stand)).toEqual([5, 2]);
  });

  test('obeys only its host, and passes the role on', async () => {
    const [ann, ben, cat] = await gather('Ann', 'Ben', 'Cat');
    const conditions = { ...ann.room.conditions, 'world.spot': 'gorge', 'world.rain': 1 };
    const before = cat.room;
    const hostly: Order[] = [
      { kind: 'conditions', conditions },
      { kind: 'lock', on: true },
      { kind: 'derby', goal: 'longest', minutes: 5 },
    ];
    await order(cat, ...hostly, { kind: 'remove', id: ben.me.id });
    expect(cat.room).toEqual({ ...before, ordersHeard: 4 });
    ann.membership.leave();
    await soon(() => ben.room.host).toBe(ben.me.id);
    await order(ben, ...hostly);
    await soon(() => cat.room).toMatchObject({ conditions, isLocked: true, derby: { isOver: false } });
  });

  test('keeps the clock, an hour in two minutes', async () => {
    const ann = await enter(null, {
      conditions: { ...someone().conditions, 'world.hour': 23.5, 'world.running': true },
    });
    server.clock.skipped += 120;
    await soon(() => ann.room.conditions['world.hour']).toBe(0.5);
  });

  test('closes when its last player leaves, or if its first never comes', async () => {
    await soon(health).toMatchObject({ players: 0, rooms: 0 });
    await knock();
    const ann = await enter(null);
    expect(await health()).toEqual({ version: VERSION, rooms: 2, players: 1, redis: null });
    ann.membership.leave();
    await soon(async () => (await health()).rooms).toBe(1);
    expect((await enter(ann.code)).ending).toBe('unknown');
    server.clock.skipped += 16;
    await soon(async () => (await health()).rooms).toBe(0);
  });
});

describe('a derby', () => {
  const fish = (species: string, length: number): Order => ({ kind: 'caught', species, length });

  test.each([
    [
      'longest',
      5,
      [
        ['Ben', 0.9],
        ['Ann', 0.3],
      ],
    ],
    [
      'species',
      20,
      [
        ['Ann', 2],
        ['Ben', 1],
      ],
    ],
  ] as const)('for the %s counts what is landed in its %i minutes', async (goal, minutes, board) => {
    const [ann, ben] = await gather('Ann', 'Ben');
    await order(ann, fish('muskellunge', 1.2), { kind: 'derby', goal, minutes });
    expect(ann.membership.derbySeconds).toBe(60 * minutes);
    await order(ann, fish('yellow-perch', 0.3), fish('bluegill', 0.15));
    server.clock.skipped += 60 * minutes - 30;
    await order(ben, fish('northern-pike', 0.9), fish('northern-pike', 0.6));
    expect(ben.room.derby!.isOver).toBe(false);
    server.clock.skipped += 31;
    await order(ben, fish('muskellunge', 1.3));
    ann.membership.leave();
    await soon(() => ben.room.members.length).toBe(1);
    expect(ben.room.derby!.isOver).toBe(true);
    expect(ben.room.derby!.board.map(({ name, score }) => [name, score])).toEqual(board);
  });

  test('takes no fish that could not be, and nobody hears of one', async () => {
    const [ann, ben] = await gather('Ann', 'Ben');
    await order(ann, { kind: 'derby', goal: 'longest', minutes: 5 });
    await order(ben, fish('bluegill', 2), fish('bluegill', -1), fish('kraken', 1), fish('chinook-salmon', 0.8));
    await order(ben, fish('bluegill', 0.2));
    await soon(() => ann.news).toEqual([{ kind: 'caught', id: ben.me.id, species: 'bluegill', length: 0.2 }]);
    expect(ben.room.derby!.board).toMatchObject([{ name: 'Ben', score: 0.2 }]);
  });

  test('takes a fish that was on as the host moved to another place', async () => {
    const [ann, ben] = await gather('Ann', 'Ben');
    await order(ann, { kind: 'conditions', conditions: { ...ann.room.conditions, 'world.spot': 'beach' } });
    await order(ben, fish('chinook-salmon', 0.8), fish('bluegill', 0.2));
    await soon(() => ann.news).toMatchObject([{ kind: 'caught', species: 'bluegill' }]);
  });
});

describe('safety', () => {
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
    expect((await enter(cat.code, ann.who)).room.members.map(({ isBlocked }) => isBlocked)).toEqual([
      false,
      true,
      false,
    ]);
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
    const sample = createSample();
    const good = Bot.prototype.pose.call({ room: ann.room, me: { stand: 2 } }, 1, sample);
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
    const began = performance.now();
    for (let i = 0; i < 3000; i++) flooder.send(framed(MESSAGE.voice, Uint8Array.of(i)));
    large.send(framed(MESSAGE.voice, new Uint8Array(2000)));
    await closed;
    await expectSeen(ben, ann);
    expect(ann.voices.length).toBeGreaterThan(0);
    expect(ann.voices.length).toBeLessThan(14 + 0.028 * (performance.now() - began));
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
      fc.uint8Array({ minLength: POSE.bytes - 1, maxLength: LONGEST_POSE }).map((bytes) => framed(MESSAGE.pose, bytes)),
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
      server.clock.skipped += 3;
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
        expect((await fetch(new URL(`together/${path}`, server.url), { method })).status).toBe(404);
    const seatless = new WebSocket(`ws://${server.url.host}/together/any/${ann.code}?sessionId=__proto__`);
    await expect(once(seatless, 'open')).rejects.toThrow(/hang up|ECONNRESET/);
    expect((await post('x'.repeat(3000))).status).toBe(413);
  });

  test('a code cannot be guessed at the rate that is allowed, whatever the guesser says that its address is', async () => {
    const { url, clock } = await ownServer({ perAddress: 32 });
    const guess = async (i: number) =>
      (await knock({ code: 'C'.repeat(8) }, url, { 'X-Forwarded-For': `192.0.2.${i}` })).refusal;
    const answers = await Promise.all(Array.from({ length: 30 }, (_, i) => guess(i)));
    expect(answers.filter((answer) => answer === 'unknown').length).toBe(10);
    clock.skipped += 6;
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
});

describe('faults', () => {
  /** In steps, as it passes for a server that is running. */
  async function passOnServer(seconds: number) {
    for (let passed = 0; passed < seconds; passed += 3) {
      server.clock.skipped += 3;
      await wait(45);
    }
  }

  test('a link that is cut has its place, its role and its lost orders back', async () => {
    const link = await badLink();
    const ann = await enter(null, { name: 'Ann', stand: 6 }, link.url);
    const ben = await enter(ann.code);
    await order(ann, { kind: 'derby', goal: 'longest', minutes: 5 }, { kind: 'lock', on: true });
    const { me } = ann;
    link.goSilent();
    ann.membership.order({ kind: 'caught', species: 'bluegill', length: 0.2 });
    link.isDown = true;
    link.cut();
    await soon(() => [ann.membership.standing, ben.room.members[0].isAway]).toEqual(['resuming', true]);
    server.clock.skipped += 55;
    link.isDown = false;
    await soon(() => (ann.membership.tick(), ann.membership.standing)).toBe('in');
    await soon(() => ben.room.derby!.board).toMatchObject([{ name: 'Ann' }]);
    expect([ann.me, ben.room.host]).toEqual([me, me.id]);
    await expectSeen(ann, ben);
  });

  test('the client notices a silent link by itself, and is back before the server has', async () => {
    const link = await badLink();
    const ann = await enter(null, {}, link.url);
    const ben = await enter(ann.code);
    link.goSilent();
    for (let second = 0; second < PATIENCE.open; second++) ann.membership.tick();
    expect(ann.standings).toEqual(['in']);
    ann.membership.tick();
    await soon(() => ann.standings).toEqual(['in', 'resuming', 'in']);
    await expectSeen(ben, ann);
    expect(ann.room.members.length).toBe(2);
  });

  test('the server notices one too, keeps the place for a minute, and lives on when nobody comes for it', async () => {
    const link = await badLink();
    const ann = await enter(null, {}, link.url);
    const ben = await enter(ann.code);
    link.goSilent();
    await passOnServer(6);
    expect(ben.room.members[0].isAway).toBe(false);
    await soon(async () => (await passOnServer(3), ben.room.members[0].isAway)).toBe(true);
    server.clock.skipped += 61;
    await soon(() => [ben.room.members.length, ben.room.host]).toEqual([1, ben.me.id]);
    // A headset that wakes later comes in as anyone would.
    link.cut();
    await soon(() => ben.room.members.map(({ id }) => id)).toEqual([2, 3]);
  });

  test('the same player in a second tab takes the place, and the first does not fight for it', async () => {
    const ann = await enter(null);
    const again = await enter(ann.code, ann.who);
    await soon(() => ann.ending).toBe('replaced');
    expect(again.room.members).toEqual([ann.me]);
  });

  test('a client gives up after a minute without its server', async () => {
    const link = await badLink();
    const ann = await enter(null, {}, link.url);
    link.close();
    await soon(() => ann.membership.standing).toBe('resuming');
    let seconds = 0;
    for (; ann.membership.standing === 'resuming' && seconds < 100; seconds++) {
      ann.membership.tick();
      await wait(1);
    }
    expect(ann.ending).toBe('unreachable');
    expect(seconds).toBeGreaterThanOrEqual(60);
    expect(seconds).toBeLessThan(75);
  });

  test('a handler that throws is reported, and the room goes on', async () => {
    const [ann, ben] = await gather('Ann', 'Ben');
    const fault = new Error('A fault');
    server.clock.onRead = () => {
      if (/hearOrder|Room\.tick/.test(new Error().stack!)) throw fault;
    };
    ann.membership.order({ kind: 'lock', on: true });
    await wait(70);
    await soon(() => server.log.length).toBeGreaterThan(2);
    server.clock.onRead = undefined;
    await expectSeen(ann, ben);
    expect(ben.room.isLocked, 'the order’s handler threw').toBe(false);
    expect(new Set(server.log.splice(0))).toEqual(new Set([fault]));
  });

  test('a game of another version is refused for that, whatever else it sends', async () => {
    expect(await (await post('{"version":"0-old"}')).json()).toEqual({ refusal: 'version' });
  });

  test('a site with no rooms is told apart from a server that is down', async () => {
    expect((await enter(null, {}, new URL('elsewhere/', server.url))).ending).toBe('noServer');
    const link = await badLink();
    link.isDown = true;
    expect((await enter(null, {}, link.url)).ending).toBe('unreachable');
  });

  test('with 200 ms of delay, jitter and a 3 s stall, nobody is thrown out and nobody jumps', async () => {
    const link = await badLink();
    const ann = await enter(null, {}, link.url);
    const ben = await enter(ann.code, {}, link.url);
    const random = createRandom(1);
    link.delay = () => uniform(random, 70, 130);
    const track = new Track();
    ben.onPose = (_, bytes) => track.add(bytes);

    // Ann's lure goes out at 1 m/s, and she talks all the while.
    const sample = createSample();
    const began = performance.now() / 1000;
    const speeds: number[] = [];
    let ticks = 0;
    for (let time = 0, last = 0; time < 4.5 || (track.shown[AT.lure] < 4.3 && time < 20); last = time) {
      await wait(40);
      time = performance.now() / 1000 - began;
      link.stall(time > 0.6 && time < 3.6);
      sample[AT.lure] = time;
      ann.membership.sendPose(ann.pose(time, sample));
      ann.membership.sendVoice(new Uint8Array(120));
      for (; ticks < time; ticks++) for (const { membership } of [ann, ben]) membership.tick();
      const before = track.shown[AT.lure];
      track.advance(time - last);
      speeds.push((track.shown[AT.lure] - before) / (time - last));
    }
    expect([ann.standings, ben.standings]).toEqual([['in'], ['in']]);
    expect(track.shown[AT.lure]).toBeGreaterThan(4.3);
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
    // A jump over the stall would be 75 m/s. It is crossed in a third of a second.
    expect(Math.max(...speeds)).toBeLessThan(15);
  });
});
