import { expect, test } from 'vitest';
import { wordsOn } from '../../../testing/panels';
import { defaultParams } from '../../params/table';
import { CastingLesson } from '../../progress/casting/lesson';
import { Journal } from '../../progress/journal';
import { DayOut } from '../../progress/outings/dayOut';
import { SettingsKeeper } from '../../save/settingsKeeper';
import { createLessonPage } from '../lesson/lessonPage';
import { createOutingPage } from './outingPage';

const WHY = 'Leave the room to start this.';

function openPages() {
  const params = defaultParams();
  const room = { isIn: false };
  const ui = { editor: { params } };
  const keeper = new SettingsKeeper({ save() {} }, params, new URLSearchParams(), () => {});
  const [lesson, dayOut] = [new CastingLesson(params, keeper), new DayOut(params, keeper, () => {})];
  const book = { journal: new Journal(), units: () => 'metric' };
  return {
    room,
    lesson: { page: createLessonPage(ui, lesson, () => room.isIn), start: () => lesson.start() },
    outing: { page: createOutingPage(ui, dayOut, book, () => room.isIn), start: () => dayOut.start() },
  };
}

test.each([
  ['lesson', 'Start the lesson'],
  ['outing', 'Set out'],
])('in a room the %s cannot be started, and its page says why', (name, button) => {
  const {
    room,
    [name]: { page },
  } = openPages();
  const shownWhen = (isIn: boolean): string[] => {
    room.isIn = isIn;
    return [button, WHY].filter((words) => wordsOn(page.content).includes(words));
  };
  expect([false, true, false].map(shownWhen)).toEqual([[button], [WHY], [button]]);
});

test.each([
  ['lesson', 'Go back'],
  ['outing', 'Leave the outing'],
])('the %s that was under way can still be ended in a room', (name, button) => {
  const {
    room,
    [name]: { page, start },
  } = openPages();
  start();
  room.isIn = true;
  expect(wordsOn(page.content)).toContain(button);
});
