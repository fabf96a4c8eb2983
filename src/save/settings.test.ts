import { expect, test } from 'vitest';
import { defaultParams, type Params } from '../params/table';
import { SavedSettings, trackChanges, type TextStore } from './settings';

const KEY = 'tightline.settings';
/** As version 1 was first written. Every later game must read it. */
const VERSION_1 = '{"format":"tightline-settings","version":1,"values":{"wind.speed":3,"player.hand":"left"}}';

function browser(stored?: string) {
  const items = new Map(stored === undefined ? [] : [[KEY, stored]]);
  const store: TextStore = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
  const visit = (link: Partial<Params> = {}) => {
    const saved = new SavedSettings(() => store);
    const params = { ...defaultParams(), ...saved.load(), ...link };
    const save = trackChanges(saved, params);
    const change = (values: Partial<Params>) => {
      Object.assign(params, values);
      save();
    };
    return { params, change, troubles: saved.troubles };
  };
  return { items, store, visit };
}

test('changes survive a reload, and a value put back to its default is forgotten', () => {
  const { visit, items } = browser(VERSION_1);
  visit().change({ 'rod.eiButt': 12, 'player.hand': 'right' });
  expect(visit().params).toEqual({ ...defaultParams(), 'wind.speed': 3, 'rod.eiButt': 12 });
  expect(items.get(KEY)).not.toContain('player.hand');
});

test("a link's values are never saved, even after a change to one is undone", () => {
  const { visit } = browser(VERSION_1);
  const linked = visit({ 'wind.speed': 9, 'world.hour': 3 });
  linked.change({ 'sound.muted': true, 'wind.speed': 10 });
  linked.change({ 'wind.speed': 9 });
  expect(visit().params).toEqual({ ...defaultParams(), 'wind.speed': 3, 'player.hand': 'left', 'sound.muted': true });
});

test("two tabs keep each other's changes", () => {
  const { visit } = browser();
  const [first, second] = [visit(), visit()];
  first.change({ 'wind.speed': 5 });
  second.change({ 'world.hour': 7 });
  expect(visit().params).toMatchObject({ 'wind.speed': 5, 'world.hour': 7 });
});

test.each([VERSION_1.slice(0, 50), '', 'null', '{"format":"tightline-settings","version":1,"values":7}'])(
  'damaged settings %# are kept aside and explained, and saving goes on',
  (damaged) => {
    const { visit, items } = browser(damaged);
    const { troubles, change } = visit();
    change({ 'wind.speed': 5 });
    expect(troubles).toEqual([expect.stringContaining('damaged')]);
    expect(items.get(`${KEY}.damaged.1`)).toBe(damaged);
    expect(visit()).toMatchObject({ params: { 'wind.speed': 5 }, troubles: [] });
  },
);

test("a newer game's settings are left untouched", () => {
  const newer = VERSION_1.replace(':1', ':2');
  const { visit, items } = browser(newer);
  const { troubles, change } = visit();
  change({ 'wind.speed': 5 });
  expect(troubles).toEqual([expect.stringContaining('newer')]);
  expect([...items]).toEqual([[KEY, newer]]);
});

test('one bad value costs only itself, and an unknown key is kept', () => {
  const { visit, items } = browser(VERSION_1.replace(':3', ':300,"boat.oars":2'));
  const { params, troubles, change } = visit();
  expect(params).toEqual({ ...defaultParams(), 'player.hand': 'left' });
  expect(troubles).toEqual([expect.stringContaining('wind.speed must be a number from 0 to 12')]);
  change({ 'world.hour': 7 });
  expect(items.get(KEY)).toContain('"boat.oars":2');
});

test.each([
  ['getItem', 'SecurityError', 'blocking'],
  ['setItem', 'QuotaExceededError', 'full'],
])('when %s throws a %s, the player is told once', (method, name, cause) => {
  const { visit, store } = browser();
  Object.assign(store, {
    [method]: () => {
      throw new DOMException('No.', name);
    },
  });
  const { troubles, change } = visit();
  change({ 'wind.speed': 5 });
  change({ 'wind.speed': 6 });
  expect(troubles).toEqual([expect.stringContaining(cause)]);
});
