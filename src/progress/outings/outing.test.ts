import { afterEach, expect, test, vi } from 'vitest';
import { RefereedGame } from '../../../testing/refereedGame';
import { SPOTS } from '../../content/places';
import { levelDistance } from '../../math/vec3';
import { defaultParams } from '../../params/table';
import { SavedSettings } from '../../save/settings';
import { SettingsKeeper } from '../../save/settingsKeeper';
import { createGame } from '../../sim/game';
import { hunger } from '../../sim/world/appetite';
import { dayOf } from '../days';
import { honoursOf } from '../honours';
import { DayOut } from './dayOut';
import { outingOf } from './outing';
import { favouriteOf } from './tasks';

const YEAR = Array.from({ length: 365 }, (_, day) => outingOf(dayOf(new Date(2027, 0, 1 + day).getTime())));
const describeOuting = ({ params, tasks }) => JSON.stringify([params, tasks.map(({ words }) => words('metric'))]);

afterEach(() => vi.useRealTimers());

test('an outing follows from its date alone, and a year of them goes everywhere and seldom repeats', () => {
  expect(describeOuting(outingOf('2027-01-01'))).toBe(describeOuting(YEAR[0]));
  expect(new Set(YEAR.map(describeOuting)).size).toBeGreaterThan(330);
  expect(new Set(YEAR.map(({ spot }) => spot))).toEqual(new Set(SPOTS));
});

test('a task names its fish as English does', () => {
  const tasks = YEAR.map(({ tasks }) => tasks[1].words('metric')).join('\n');
  expect(tasks).toContain('Land an Atlantic mackerel');
  expect(tasks).toContain('Land a yellow perch');
  expect(tasks).not.toMatch(/\ba [aeiouAEIOU]|atlantic|arctic/);
});

/** Every bold fish that lives within a cast of the outing's spot and is hungry at its hour, as a catch. */
function feedersOf(fishes, { spot, params }) {
  return fishes
    .filter(({ home, doubts }) => levelDistance(home, spot.floor) < 38 && doubts < 3)
    .filter(({ species }) => hunger(species, params['world.hour']) === 1)
    .map(({ species, length }) => ({ species: species.id, length, spot: spot.id, offering: favouriteOf(species).id }));
}

test('each task of each day can be done with the fish that are there and feeding', () => {
  const waters = new Map(
    SPOTS.map((spot) => [spot, createGame({ ...defaultParams(), 'world.spot': spot.id }, 1).world.fishes]),
  );
  for (const outing of YEAR) {
    const bag = feedersOf(waters.get(outing.spot), outing);
    for (const { score, goal, words } of outing.tasks)
      expect(score(bag), `${outing.day}, ${outing.spot.id}: ${words('metric')}`).toBeGreaterThanOrEqual(goal);
  }
});

function visit(own = {}) {
  vi.useFakeTimers({ now: new Date(2027, 0, 3, 23, 50) });
  const items = new Map();
  const saved = new SavedSettings(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  }));
  saved.save(own);
  const played = new RefereedGame();
  const params = Object.assign(played.game.player.params, own);
  const setQuery = vi.fn();
  const settings = new SettingsKeeper(saved, params, new URLSearchParams(), setQuery);
  const dayOut = new DayOut(params, settings, (entries) => played.journal.add(entries));
  return { played, params, settings, saved, dayOut, setQuery };
}

test('it begins only when it is started, changes no saved setting, and gives the player’s own back', () => {
  const own = { 'world.hour': 9, 'world.running': true, 'world.mist': 0.3 };
  const { params, settings, saved, dayOut, setQuery } = visit(own);
  expect([dayOut.isOn, params]).toEqual([false, { ...defaultParams(), ...own }]);
  dayOut.start();
  expect(params).toMatchObject(dayOut.outing.params);
  settings.saveChanges();
  expect(saved.load()).toEqual(own);
  dayOut.end();
  settings.saveChanges();
  expect([saved.load(), params]).toEqual([own, { ...defaultParams(), ...own }]);
  expect(setQuery).not.toHaveBeenCalled();
});

test('what the player chooses on it is their own, and another spot ends it', () => {
  const { params, saved, dayOut } = visit({ 'world.hour': 9 });
  dayOut.start();
  const chosen = { 'rig.kind': 'jig', 'world.spot': SPOTS.findLast((spot) => spot !== dayOut.outing.spot).id };
  Object.assign(params, chosen);
  expect([dayOut.followPlayer(), dayOut.isOn]).toEqual([true, false]);
  expect(params).toEqual({ ...defaultParams(), 'world.hour': 9, ...chosen });
  expect(saved.load()).toEqual({ 'world.hour': 9, ...chosen });
});

test('only what is landed on it counts, past midnight too, and it is finished once', () => {
  const { played, dayOut } = visit();
  const { outing } = dayOut;
  const bag = feedersOf(createGame({ ...defaultParams(), ...outing.params }, 1).world.fishes, outing);
  expect(bag.flatMap((caught) => played.land(caught).tasks)).toEqual([]);

  vi.advanceTimersByTime(60_000);
  dayOut.start();
  played.outing = outing;
  expect(played.land({ ...bag[0], spot: 'elsewhere' }).tasks).toEqual([]);
  vi.advanceTimersByTime(3_600_000);
  dayOut.checkDate();
  expect(dayOut.outing).toBe(outing);
  const awards = bag.map((caught) => played.land(caught));
  expect(new Set(awards.flatMap(({ tasks }) => tasks))).toEqual(new Set(outing.tasks));
  expect(awards.filter(({ endsOuting }) => endsOuting)).toHaveLength(1);
  expect(honoursOf(played.journal).outings).toBe(1);
  dayOut.end();
  expect(dayOut.outing.day).toBe('2027-01-04');
});
