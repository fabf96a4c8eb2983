import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { afterEach, expect, it, vi } from 'vitest';
import { Picture } from './picture';
import { drawing } from './widgets/drawing';
import { column } from './widgets/layout';

afterEach(() => void vi.unstubAllGlobals());

/** Three drawings of 40 by 20, from the top left of a picture of 128 by 128. `frame` says what one frame painted and sent. */
function heldPicture() {
  const scene = new Scene(new NullEngine());
  const calls = { canvas: { width: 0, height: 0 }, getImageData: () => ({}) };
  const createCanvas = () => ({
    getContext: () => new Proxy(calls, { get: (given, name) => given[name] ?? (() => {}), set: () => true }),
  });
  vi.stubGlobal('document', { createElement: createCanvas });
  let done: unknown[] = [];
  Object.assign(scene.getEngine(), {
    createCanvas,
    updateTextureData: (_, __, ...area) => done.push(area.slice(0, 4)),
  });

  const picture = new Picture('panel', scene);
  picture.update = () => done.push('whole');
  const rows = ['a', 'b', 'c'].map((name) => drawing({ width: 40, height: 20 }, () => done.push(name)));
  for (const row of rows) row.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  picture.addControl(column(rows, { gap: 10 }));
  picture.scaleTo(128, 128);
  const frames = (count) => {
    done = [];
    for (let i = 0; i < count; i++) {
      scene.getFrameId = vi.fn().mockReturnValue(scene.getFrameId() + 1);
      scene.onBeforeCameraRenderObservable.notifyObservers(null);
    }
    return done;
  };
  frames(2);
  picture.isHeld = true;
  return { picture, rows, frames };
}

it('under a drag sends only what has changed, from the texture’s foot, and the whole once it is let go', () => {
  const { picture, rows, frames } = heldPicture();
  rows[1].markAsDirty();
  expect(frames(8)).toEqual(['b', [0, 128 - 50, 40, 20]]);
  picture.isHeld = false;
  expect(frames(1)).toEqual(['a', 'b', 'c', 'whole']);
});

it('gives a turn to each control, though one of them changes all the time', () => {
  const { rows, frames } = heldPicture();
  rows[2].markAsDirty();
  const painted = [1, 2, 3].map(() => (rows[0].markAsDirty(), frames(2)[0]));
  expect(painted).toEqual(['a', 'c', 'a']);
});

it.each([
  ['is hidden', (row) => (row.isVisible = false)],
  ['grows', (row) => (row.heightInPixels = 25)],
])('repaints the whole when a control %s, since others move', (_, change) => {
  const { rows, frames } = heldPicture();
  change(rows[0]);
  expect(frames(2).at(-1)).toBe('whole');
});
