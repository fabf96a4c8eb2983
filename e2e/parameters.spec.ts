import type { ParamKey } from '../src/params/table';
import { otherValue } from '../testing/anyParams';
import { Panels } from './panels';
import { expect, test } from './support';

const DRAWN: ParamKey[] = [
  'line.smoothing',
  'line.thickness',
  'water.shallow',
  'water.deep',
  'player.readout',
  'player.textSize',
  'player.gauge',
];

/** Runs in the page. The first frame lets panels catch up with a change. */
function drawnFrame(): string {
  const { clock, gl } = window.harness;
  clock.step();
  gl.drawing = true;
  clock.step();
  gl.drawing = false;
  return document.querySelector('canvas')!.toDataURL();
}

test.use({ paints: true });

test('each parameter that only changes the picture does change it, when a preset is dropped on the page', async ({
  game,
}) => {
  const { page } = game;
  await page.setViewportSize({ width: 480, height: 300 });
  const panels = await Panels.attach(game);
  await game.play('seed=1');

  const picture = (): Promise<string> => page.evaluate(drawnFrame);
  const words = (): Promise<string> => game.step().then(() => panels.text());
  const drop = async (values: Record<string, unknown>): Promise<void> => {
    // Its notice is in the picture, so every preset has the same name.
    const name = 'Another';
    const preset = JSON.stringify({ format: 'tightline-preset', version: 1, name, values });
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'preset.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, preset);
    await expect(page.getByRole('log')).toContainText(`"${name}" is in use`);
    await expect.poll(() => game.params()).toMatchObject(values);
  };
  const expectEachToShow = async (keys: ParamKey[], see: () => Promise<string>): Promise<void> => {
    // With time all but stopped, nothing but a parameter can change the picture.
    await game.clock.setRate(1e9);
    let before = await drop({}).then(see);
    expect((await drop({}).then(see)) === before, 'no change').toBe(true);
    for (const key of keys) {
      const after = await drop({ [key]: otherValue(key) }).then(see);
      expect(after === before, key).toBe(false);
      before = after;
    }
    await game.clock.setRate(72);
  };

  // A cast may earn a challenge, whose news takes the hint's place.
  await expectEachToShow(['player.hints'], words);
  await page.mouse.move(240, 150);
  await page.keyboard.down('Space');
  await game.run(0.4);
  await page.keyboard.up('Space');
  await game.until('fishing');
  await game.run(2);
  await expectEachToShow(DRAWN, picture);
  await page.keyboard.press('j');
  await expectEachToShow(['player.units'], words);
});
