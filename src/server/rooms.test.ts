/** The rules of a room and of its derby. */
import { describe, expect, test } from 'vitest';
import { someone } from '../../testing/rooms/bot';
import { expectSeen, order, soon, TestRooms } from '../../testing/rooms/testRooms';
import { readCode } from '../net/codes';
import { VERSION, type Order } from '../net/protocol';

const rooms = new TestRooms();
const { enter, gather, health, knock } = rooms;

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
    rooms.server.clock.seconds += 120;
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
    rooms.server.clock.seconds += 16;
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
    rooms.server.clock.seconds += 60 * minutes - 30;
    await order(ben, fish('northern-pike', 0.9), fish('northern-pike', 0.6));
    expect(ben.room.derby!.isOver).toBe(false);
    rooms.server.clock.seconds += 31;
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
