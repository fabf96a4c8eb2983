/** One browser in a room whose other members are played in Node. */
import { ScreenAngler } from '../src/input/screen/screenAngler';
import { idleAt } from '../src/app/fixedViews/action';
import { layLine, outOnWater } from '../src/sim/scripts/scenarios';
import { hookById } from '../testing/games';
import { Bot } from '../testing/rooms/bot';
import { Guest } from '../testing/rooms/guest';
import { Panels } from './panels';
import { test } from './roomServer';
import { expect, type GamePage } from './support';

/** What a Quest 2 is asked to draw in a full room, at the most. */
const BUDGET = { draws: 72, trianglesAnEye: 170_000, textureMegabytes: 64 };

/** The dearest of each place. */
const SPOTS = ['dock', 'falls', 'harbour'];

/** Messages pass in real time, so the games play on until what is read is as it should be. */
function soon(game: GamePage, read: () => unknown, guests: Guest[] = []) {
  const playOn = async () => {
    for (const guest of guests) {
      // They need no fish, and a new place would give each a full stock.
      guest.game.world.fishes.length = 0;
      guest.run(0.2);
    }
    await game.step(14);
  };
  return expect.poll(async () => (await playOn(), read()), { intervals: [30], timeout: 60_000 });
}

async function codeOf(game: GamePage): Promise<string> {
  await soon(game, async () => (await game.state()).room).not.toBeNull();
  return (await game.state()).room!.code;
}

test('a full room keeps a headset’s budget in every place, in night rain', async ({ game, server }) => {
  const panels = await Panels.attach(game);
  const worn = { 'player.hat': 'crown', 'player.float': 'firefly', 'player.pennant': 'moon' };
  const guests = [
    new Guest(server.url, null, 'Host', { ...worn, 'player.stand': 2, 'world.hour': 23, 'world.rain': 1 }),
  ];
  const [host] = guests;
  await expect.poll(() => host.visit.isHost).toBe(true);
  const { code } = host.visit.membership;
  for (let stand = 3; stand <= 8; stand++)
    guests.push(new Guest(server.url, code, 'Guest', { ...worn, 'player.stand': stand }));
  await game.playInVr(`seed=1&room=${code}`);
  host.visit.membership.order({ kind: 'derby', goal: 'longest', minutes: 20 });

  for (const id of SPOTS) {
    host.params['world.spot'] = id;
    const isThere = async () => {
      const { spot, room, loading } = await game.state();
      return spot === id && room?.others.length === 7 && !loading;
    };
    await soon(game, isThere, guests).toBe(true);
    for (const { game: theirs } of guests) layLine(theirs.player, outOnWater(theirs.player, 6));
    await game.run(2);
    await game.counts();
    if (id === SPOTS.at(-1)) {
      hookById(host.game, host.game.world.place.species[0].id, 0.5, outOnWater(host.game.player, 8));
      host.run(1, idleAt(new ScreenAngler()));
    }
    for (const moment of ['in play', 'with the menu open']) {
      await soon(game, () => panels.text(), guests).toContain(moment === 'in play' ? 'Derby' : 'Map');
      expect.soft((await game.counts()).shaderCompiles, `shaders compiled at ${id}`).toBe(0);
      const { draws, triangles, offscreenPasses, passBreaks } = await game.frameCounts();
      const megabytes = (await game.gl.textureBytes()) / 1e6;
      console.log(`${id}, ${moment}: ${draws} draws, ${triangles / 2} triangles an eye, ${megabytes.toFixed(1)} MB`);
      expect.soft(draws, id).toBeLessThanOrEqual(BUDGET.draws);
      expect.soft(triangles / 2, id).toBeLessThanOrEqual(BUDGET.trianglesAnEye);
      expect.soft(megabytes, id).toBeLessThanOrEqual(BUDGET.textureMegabytes);
      expect.soft([offscreenPasses, passBreaks], id).toEqual([0, 0]);
      await game.headset.click('right', 'upper');
    }
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a host works every page of a full room, and has their place back after a reload', async ({
    game,
    server,
    allowErrors,
  }) => {
    const { page } = game;
    const panels = await Panels.attach(game);
    await game.open();
    await page.getByRole('button', { name: 'Fish together' }).tap();
    const code = await codeOf(game);
    const bots: Bot[] = [];
    for (let i = 0; i < 7; i++) bots.push(await Bot.enter(server.url, code, { name: `Mohammed Wong ${i}` }));
    const enter = async (name: string) => {
      await page.evaluate((name) => window.panelReader.tabTo(name), name);
      await page.keyboard.press('Enter');
    };
    const inspect = async (where: string) => {
      const { stops, words } = await page.evaluate(() => window.panelReader.tabRound());
      const isUnfit = ({ left, top, right, bottom, beyond }) =>
        Math.min(right - left, bottom - top) < 39.99 || right > 360 || beyond !== 0;
      expect.soft(stops.filter(isUnfit), where).toEqual([]);
      expect
        .soft(
          words.filter(({ isCut, text }) => isCut || /\w…$/.test(text)),
          where,
        )
        .toEqual([]);
    };

    await inspect('Room');
    await enter('Change name');
    await inspect('the name’s keys');
    await page.keyboard.type('Mary Jo\n');
    await soon(game, () => bots[0].room.members[0].name).toBe('Mary Jo');
    await enter('Talk');
    await inspect('Talk');
    await enter('Derby');
    await inspect('Derby');
    await enter('Start the derby');
    await soon(game, () => bots[0].room.derby).toMatchObject({ goal: 'longest', minutes: 10 });
    for (const [i, { membership }] of bots.entries())
      membership.order({ kind: 'caught', species: 'bluegill', length: 0.1 + i / 100 });
    await page.keyboard.press('g');
    await soon(game, () => panels.text()).toContain('7. Mohammed Wong 0');
    await inspect('the board');
    await enter('End the derby now');
    await soon(game, () => panels.text()).toContain('Mohammed Wong 6 wins the derby');
    await enter('×');

    await enter('People');
    await inspect('People');
    await enter('Remove');
    await enter('Sure?');
    await soon(game, () => bots[0].ending).toBe('removed');

    const { members, host } = bots[1].room;
    await page.reload();
    await game.untilReady();
    await expect(page.getByLabel('Your name')).toHaveValue('Mary Jo');
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    expect(await codeOf(game)).toBe(code);
    await soon(game, () => bots[1].room).toMatchObject({
      host,
      isLocked: true,
      members: members.filter(({ id }) => id !== 2),
    });

    await test.step('a wrong code, a host with no rooms and another version are each explained', async () => {
      await page.keyboard.press('g');
      await enter('Leave the room');
      await soon(game, () => bots[1].room.members.length).toBe(6);
      expect(page.url()).not.toContain('room=');
      await enter('Join with a code');
      await inspect('the code’s keys');
      await page.keyboard.type('cfhj-2346\n');
      await soon(game, () => panels.text()).toContain('No room has that code');

      allowErrors(/404/);
      await page.route('**/together/knock', (route) => route.fulfill({ status: 404, body: '<h1>Not found</h1>' }));
      await enter('Start a room');
      await soon(game, () => panels.text()).toContain('needs a room server');
      await inspect('with no server');

      await page.route('**/together/knock', (route) =>
        route.continue({ postData: JSON.stringify({ ...route.request().postDataJSON(), version: '0' }) }),
      );
      await enter('Start a room');
      await soon(game, () => panels.text()).toContain('another version of the game');
      const reloaded = page.waitForEvent('framenavigated');
      await enter('Reload the game');
      expect((await reloaded).url()).toContain('room=new');
    });
  });
});
