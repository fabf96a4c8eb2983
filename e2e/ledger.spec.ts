import { aimAt, hold, mouseButtons } from './screenPlay';
import { stockFlounders } from './stocking';
import { expect, test, type GamePage } from './support';

const LEDGER = 'rig.kind=ledger&rig.bait=squid&world.hour=15';
/** From the cast until the line is set. */
const SETTLING_SECONDS = 8;

async function expectFlounder({ page }: GamePage, spot: string, netted: boolean) {
  const { catches } = await page.evaluate(() => window.tightline.journal());
  expect(catches).toMatchObject([{ species: 'summer-flounder', offering: 'squid', spot, netted }]);
}

test('a bite is seen on the tip, struck, and brought up the beach on a wave, with a mouse', async ({ game }) => {
  const buttons = mouseButtons(game);
  await stockFlounders(game, 'beach', 22);
  await game.play(`${LEDGER}&world.spot=beach`);
  await aimAt(game, 0.5, 0.46);
  await hold(game, (down) => buttons.action(down), 1);
  await game.until('fishing', 10);
  await game.run(SETTLING_SECONDS);
  for (let strikes = 0; strikes < 3 && (await game.state()).phase === 'fishing'; strikes++) {
    expect(await game.angler.watchTip(), 'the tip pulls over').toBe(true);
    await hold(game, (down) => buttons.action(down), 0.1);
    await game.run(1);
  }
  await buttons.wind(true);
  await game.until('landed', 60);
  await expectFlounder(game, 'beach', false);
});

test('and in VR, taken from the rest and netted from the harbour wall', async ({ game }) => {
  await stockFlounders(game, 'harbour', 30);
  await game.playInVr(`${LEDGER}&world.spot=harbour`);
  await game.angler.setLedger();
  await game.run(SETTLING_SECONDS);
  expect(await game.angler.watchTip(), 'the tip pulls over').toBe(true);
  expect((await game.angler.strikeOffRest()).phase).toBe('fighting');
  await game.angler.landFish();
  await expectFlounder(game, 'harbour', true);
});
