/** Links that drop, stall or fall silent, and servers that fail. */
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { expectSeen, order, soon, TestRooms } from '../../testing/rooms/testRooms';
import { createRandom, uniform } from '../math/random';
import { PATIENCE } from '../net/membership';
import { Track } from '../net/track';
import { AT, createSample } from '../net/wire';

const rooms = new TestRooms();
const { badLink, enter, gather, post } = rooms;

/** In steps, as it passes for a server that is running. */
async function passOnServer(seconds: number) {
  for (let passed = 0; passed < seconds; passed += 3) {
    rooms.server.clock.seconds += 3;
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
  link.goDown();
  await soon(() => [ann.membership.standing, ben.room.members[0].isAway]).toEqual(['resuming', true]);
  rooms.server.clock.seconds += 55;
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
  rooms.server.clock.seconds += 61;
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
  link.goDown();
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
  const thrown = new Set();
  rooms.server.clock.onRead = () => {
    const [handler] = /hearOrder|Room\.tick/.exec(new Error().stack!) ?? [];
    if (handler && thrown.add(handler)) throw fault;
  };
  ann.membership.order({ kind: 'lock', on: true });
  await soon(() => thrown.size).toBe(2);
  rooms.server.clock.onRead = undefined;
  await expectSeen(ann, ben);
  expect(ben.room.isLocked, 'the order’s handler threw').toBe(false);
  expect(new Set(rooms.server.log.splice(0))).toEqual(new Set([fault]));
});

test('a game of another version is refused for that, whatever else it sends', async () => {
  expect(await (await post('{"version":"0-old"}')).json()).toEqual({ refusal: 'version' });
});

test('a site with no rooms is told apart from a server that is down', async () => {
  expect((await enter(null, {}, new URL('elsewhere/', rooms.server.url))).ending).toBe('noServer');
  const link = await badLink();
  link.goDown();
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

  // Ann's lure goes out at 1 m/s, and she talks all the while. Frames are counted, so a busy machine adds no stall of its own.
  const frame = 0.04;
  const sample = createSample();
  const speeds: number[] = [];
  let ticks = 0;
  for (let time = frame; time < 4.5 || (track.shown[AT.lure] < 4.3 && time < 20); time += frame) {
    await wait(1000 * frame);
    rooms.server.clock.seconds += frame;
    link.stall(time > 0.6 && time < 3.6);
    sample[AT.lure] = time;
    ann.membership.sendPose(ann.pose(time, sample));
    ann.membership.sendVoice(new Uint8Array(120));
    for (; ticks < time; ticks++) for (const { membership } of [ann, ben]) membership.tick();
    const before = track.shown[AT.lure];
    track.advance(frame);
    speeds.push((track.shown[AT.lure] - before) / frame);
  }
  expect([ann.standings, ben.standings]).toEqual([['in'], ['in']]);
  expect(track.shown[AT.lure]).toBeGreaterThan(4.3);
  expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
  // A jump over the stall would be 75 m/s. It is crossed in a third of a second.
  expect(Math.max(...speeds)).toBeLessThan(15);
});
