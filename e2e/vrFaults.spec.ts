import { stockSmallFish } from './stocking';
import { expect, test } from './support';

const systemMenu = (keepSources) => ({
  begin: ({ headset }) => headset.setVisibility('visible-blurred', { keepSources }),
  end: ({ headset }) => headset.setVisibility('visible'),
});

/** Each of these takes the player away for a while. */
const ABSENCES = {
  'the system menu, with the controllers removed': systemMenu(false),
  'the system menu, with the controllers unposed': systemMenu(true),
  'ten minutes of sleep': {
    begin: ({ headset }) => headset.setVisibility('hidden'),
    end: async ({ headset, clock }) => {
      await clock.skip(600);
      await headset.setVisibility('visible');
    },
  },
  'a controller that sleeps, and wakes in another order': {
    begin: ({ headset }) => headset.setConnected('right', false),
    end: async ({ headset }) => {
      await headset.swapSourceOrder();
      await headset.setConnected('right', true);
    },
  },
  'a rod hand that is lost to the cameras': {
    begin: ({ headset }) => headset.setTracking('right', 'lost'),
    end: ({ headset }) => headset.setTracking('right', 'good'),
  },
};

/** After each of these the hand is suddenly elsewhere. */
const JUMPS = {
  'a recentre': ({ headset }) => headset.announceRecentre(),
  'a pose that jumps': async () => {},
};

/** Checks that the game and the controllers stand still, while the player does what `meanwhile` says. */
async function goAway(game, absence, meanwhile) {
  await absence.begin(game);
  await game.run(0.4);
  const paused = await game.state();
  expect(paused.paused).toBe(true);
  await game.headset.takePulses();

  await meanwhile();
  await game.run(0.3);
  expect(await game.state()).toEqual(paused);
  expect((await game.headset.takePulses()).filter(({ strength }) => strength > 0)).toEqual([]);

  await absence.end(game);
  await game.step(2);
  const resumed = await game.state();
  expect(resumed.paused).toBe(false);
  // The rod is eased to the hand, not put there.
  expect(Math.hypot(...resumed.rodTip.map((value, i) => value - paused.rodTip[i]))).toBeLessThan(0.2);
}

test('no fault casts, and lost tracking does not spoil a cast', async ({ game }) => {
  const { angler, headset } = game;
  await game.playInVr();

  for (const [index, [name, absence]] of Object.entries(ABSENCES).entries()) {
    await test.step(`mid-swing: ${name}`, async () => {
      await angler.windUp();
      await angler.swingTo(0.5);
      await goAway(game, absence, async () => {
        await angler.holdRod(20);
        // Some players let go of the trigger while they are away, and some only when they are back.
        await headset.press('right', 'trigger', index % 2);
      });
      await game.run(0.6);
      await headset.press('right', 'trigger', 0);
      await game.run(0.3);
      const { phase, lineOut, rodTip } = await game.state();
      expect({ phase, lineOut }).toEqual({ phase: 'ready', lineOut: expect.closeTo(0.5, 1) });
      expect(rodTip[2]).toBeLessThan(-2);
    });
  }

  for (const [name, jump] of Object.entries(JUMPS)) {
    await test.step(`on the back-cast: ${name}`, async () => {
      await angler.windUp();
      await jump(game);
      await angler.holdRod(20);
      expect(await angler.feel(0.6)).toBeLessThan(1);
      expect((await game.state()).phase).toBe('ready');
    });
  }

  await test.step('the hand leaves the cameras’ view on the back-cast, and snaps back in the swing', async () => {
    await headset.setTracking('right', 'guessed');
    await angler.windUp();
    await angler.swingTo(0.5);
    await headset.setTracking('right', 'good');
    expect(await angler.finishCast()).toBeGreaterThan(15);
  });

  await test.step('a bare hand drops out as its pinch opens', async () => {
    await angler.retrieve();
    await headset.setInputMode('hand');
    await game.run(0.6);
    await angler.windUp();
    await angler.swingTo(0.55);
    await headset.setTracking('right', 'lost');
    await angler.swingTo(0.85);
    await headset.setTracking('right', 'good');
    expect(await angler.finishCast()).toBeGreaterThan(15);
  });
});

test('no fault strikes, loses the fish or breaks the line', async ({ game }) => {
  const { angler, headset } = game;
  await stockSmallFish(game);
  await game.playInVr('');

  await test.step('a hand that is raised behind the system menu does not strike', async () => {
    await angler.cast({ seconds: 0.45 });
    await angler.awaitBite();
    for (const pitch of [100, 25]) {
      await goAway(game, systemMenu(false), () => angler.holdRod(pitch));
      await game.run(0.45);
      expect((await game.state()).phase).toBe('fishing');
    }
  });
  if ((await angler.strike()).phase !== 'fighting') {
    await angler.retrieve();
    await angler.hookFish({ seconds: 0.45 });
  }

  const drag = (await game.params())['reel.drag'];
  const afterEach = async (name, fault) =>
    test.step(`mid-fight: ${name}`, async () => {
      await angler.holdRod(20);
      await angler.wind(1);
      await fault();
      expect(await angler.feel(0.5)).toBeLessThan(drag);
      expect((await game.state()).phase).toBe('fighting');
    });
  for (const [name, absence] of Object.entries(ABSENCES)) {
    await afterEach(name, () => goAway(game, absence, () => angler.holdRod(110)));
  }
  for (const [name, jump] of Object.entries(JUMPS)) {
    await afterEach(name, () => Promise.all([jump(game), angler.holdRod(110)]));
  }
  await afterEach('leaving VR and coming back', async () => {
    await headset.quit();
    await game.step(5);
    await angler.holdRod(110);
    await game.enterVr();
  });

  await angler.holdRod(60);
  expect(await angler.landFish()).toMatchObject({ phase: 'landed', catches: 1 });
});
