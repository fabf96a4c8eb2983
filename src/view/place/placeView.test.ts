import { expect, test, vi } from 'vitest';
import { DOCK } from '../../content/places/lake/spots';
import { PlaceView } from './placeView';

const [first, second, third] = DOCK.stands;

/** A view of two parts, whose building ends when the test says so. */
function viewOfTwo() {
  const builds: { stand; resolve; reject }[] = [];
  const settleAt = (stand) => new Promise((resolve, reject) => builds.push({ stand, resolve, reject }));
  const parts = [{ update: vi.fn(), settleAt }, { update: vi.fn() }];
  const view = new PlaceView(parts, first);
  view.wakeAll();
  const frameAt = (stand) => {
    for (const { update } of parts) update.mockClear();
    view.update({ stand }, [], {});
    return { updated: parts.filter(({ update }) => update.mock.calls.length > 0).length, shown: view.isFitToShow };
  };
  return { view, builds, frameAt };
}

const DARK = { updated: 0, shown: false };

test('at another stand it is dark until all is built, and then wakes one part in each frame', async () => {
  const { view, builds, frameAt } = viewOfTwo();
  expect([frameAt(first), frameAt(second), frameAt(second)]).toEqual([{ updated: 2, shown: true }, DARK, DARK]);
  builds[0].resolve();
  await view.built;
  expect([frameAt(second), frameAt(second)]).toEqual([
    { updated: 1, shown: false },
    { updated: 2, shown: true },
  ]);
});

test('a player who moves on meanwhile is never shown the stand that they left', async () => {
  const { view, builds, frameAt } = viewOfTwo();
  expect([frameAt(second), frameAt(third)]).toEqual([DARK, DARK]);
  builds[0].resolve();
  await view.built;
  expect(frameAt(third)).toEqual(DARK);
  expect(builds.map(({ stand }) => stand)).toEqual([second, third]);
});

test('a build that fails is thrown from the frame, so that the player is told', async () => {
  const { view, builds, frameAt } = viewOfTwo();
  frameAt(second);
  builds[0].reject(new Error('Out of memory.'));
  await view.built;
  expect(() => frameAt(second)).toThrow('Out of memory.');
});
