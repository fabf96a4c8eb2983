import type { ParamKey } from '../src/params/table';
import { otherValue } from '../testing/anyParams';
import { expect, test } from './support';

const ON_THE_LAKE: ParamKey[] = [
  'line.smoothing',
  'line.thickness',
  'water.shallow',
  'water.deep',
  'player.textSize',
  'player.gauge',
  'player.hints',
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
  await game.play('seed=1');
  await page.mouse.move(240, 150);
  await page.keyboard.down('Space');
  await game.run(0.4);
  await page.keyboard.up('Space');
  await game.until('fishing');
  await game.run(2);
  // With time all but stopped, nothing but a parameter can change the picture.
  await game.clock.setRate(1e9);

  const pictureAfter = async (values: Record<string, unknown>): Promise<string> => {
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
    return page.evaluate(drawnFrame);
  };
  const expectEachToShow = async (keys: ParamKey[]): Promise<void> => {
    let before = await pictureAfter({});
    expect((await pictureAfter({})) === before, 'no change').toBe(true);
    for (const key of keys) {
      const after = await pictureAfter({ [key]: otherValue(key) });
      expect(after === before, key).toBe(false);
      before = after;
    }
  };

  await expectEachToShow(ON_THE_LAKE);
  await page.keyboard.press('j');
  await expectEachToShow(['player.units', 'player.readout']);
});
