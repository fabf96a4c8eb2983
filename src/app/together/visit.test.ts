/** Two whole games in one room, with their real settings, and no page. */
import { expect, onTestFinished, test } from 'vitest';
import { hookById } from '../../../testing/games';
import { Guest } from '../../../testing/rooms/guest';
import { soon, TestRooms } from '../../../testing/rooms/testRooms';
import type { Params } from '../../params/table';
import { land } from '../../sim/angler/landing/netting';
import { outOnWater } from '../../sim/scripts/scenarios';

const rooms = new TestRooms();

function player(name: string, code: string | null, own: Partial<Params> = {}, at = rooms.server.url) {
  const guest = new Guest(at, code, name, own);
  onTestFinished(() => guest.visit.leave());
  return guest;
}

/** The games and their server play on, by the same time, until what is read is as it should be. */
const until = (players: Guest[], read: () => unknown) =>
  soon(() => {
    for (const each of players) each.run(0.1);
    rooms.server.clock.seconds += 0.1;
    return read();
  });

async function pair(annsOwn: Partial<Params> = {}, bensOwn: Partial<Params> = {}, bensWay = rooms.server.url) {
  const ann = player('Ann', null, annsOwn);
  await until([ann], () => ann.visit.isHost).toBe(true);
  const ben = player('Ben', ann.visit.membership.code, bensOwn, bensWay);
  const both = [ann, ben];
  await until(both, () => both.map(({ visit }) => visit.friends[0]?.isSeen)).toEqual([true, true]);
  return both;
}

test('a guest fishes the host’s spot and weather with their own rod, saves none of it, and has their own back', async () => {
  const [ann, ben] = await pair({ 'world.spot': 'bay', 'world.hour': 6 }, { 'rod.length': 2.4, 'world.rain': 0.5 });
  expect(ben.params).toMatchObject({
    'world.spot': 'bay',
    'world.hour': 6,
    'world.rain': 0,
    'player.stand': 2,
    'rod.length': 2.4,
  });
  ann.params['world.mist'] = 0.8;
  await until([ann, ben], () => ben.params['world.mist']).toBe(0.8);

  ben.params['world.hour'] = 12;
  ben.run();
  expect([ben.params['world.hour'], ben.told.at(-1)]).toEqual([6, expect.stringContaining('Ann is the host')]);
  ben.visit.leave();
  ben.run();
  expect(ben.params).toMatchObject({ 'world.spot': 'dock', 'world.hour': 18, 'world.rain': 0.5, 'world.mist': 0 });
  expect([ben.saved, ann.saved]).toEqual([{}, { 'world.mist': 0.8 }]);
  await until([ann], () => ann.told.at(-1)).toBe('Ben has left.');
});

test('of two who make for one stand, one gets it and the other stays', async () => {
  const both = await pair();
  for (const { params } of both) params['player.stand'] = 5;
  const stands = () => both.map(({ game }) => game.world.spot.stands.indexOf(game.player.stand) + 1);
  await until(both, () => String(stands())).toMatch(/^(5,2|1,5)$/);
  await until(both, () => both.map(({ visit }) => visit.friends[0].isSeen)).toEqual([true, true]);
});

test('a running clock is nobody’s change, and brings a guest who has stood still up to time', async () => {
  const [ann, ben] = await pair({ 'world.running': true, 'world.hour': 10 });
  ben.game.world.weather.hoursPassed = 0.11;
  ben.run();
  expect(ben.params['world.hour']).toBe(10.1);
  rooms.server.clock.seconds += 60;
  await until([ann, ben], () => [ann, ben].map(({ params }) => params['world.hour'])).toEqual([10.5, 10.5]);
  expect(ben.told.join('')).toBe('');
});

test('a catch is announced and wins the derby, and the role of host passes on', async () => {
  const [ann, ben] = await pair();
  ann.visit.membership.order({ kind: 'derby', goal: 'longest', minutes: 5 });
  await until([ann, ben], () => ben.told.at(-1)).toBe('A derby has begun: 5 minutes, for the longest fish.');
  const { world, player: angler } = ben.game;
  land(angler, world, hookById(ben.game, 'northern-pike', 0.812, outOnWater(angler, 2)), 'fish');
  ben.follow();
  await until([ann, ben], () => ann.told.at(-1)).toBe('Ben has landed: Northern pike, 81.2 cm');
  rooms.server.clock.seconds += 300;
  await until([ann, ben], () => ann.told.at(-1)).toBe('Ben wins the derby, with 81.2 cm.');
  ann.visit.leave();
  await until([ben], () => ben.told.at(-1)).toMatch(/You are now the host/);
});

test('a fish stays on through a change of spot and the loss of the server, and the player is told', async () => {
  const link = await rooms.badLink();
  const [ann, ben] = await pair({ 'world.hour': 6 }, { 'player.relaxed': true }, link.url);
  const fish = hookById(ben.game, 'common-carp', 0.7, outOnWater(ben.game.player, 15));
  ann.params['world.spot'] = 'bay';
  await until([ann, ben], () => ben.params['world.spot']).toBe('bay');
  link.goDown();
  await until([ben], () => ben.told.at(-1)).toMatch(/The room has been lost/);
  await soon(() => (ben.visit.membership.tick(), ben.visit.membership.standing)).toBe('out');
  ben.run();
  expect([ben.game.player.fishOn, ben.game.world.spot.id, ben.params['world.hour']]).toEqual([fish, 'dock', 6]);
  expect(ben.visit.friends).toEqual([]);
});
