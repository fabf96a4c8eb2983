import type { Control } from '@babylonjs/gui/2D/controls/control';
import { honoursOf } from '../../progress/honours';
import { outingId, taskId } from '../../progress/milestones';
import type { DayOut } from '../../progress/outings/dayOut';
import { bagOf, type Outing } from '../../progress/outings/outing';
import { TASK_KINDS } from '../../progress/outings/tasks';
import { countOf, formatDate } from '../../progress/units';
import { bookText, type Book } from '../journal/book';
import { tick } from '../journal/marks';
import type { Page } from '../kit/menu';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { text, type TextStyle } from '../kit/widgets/text';
import { soloOnly } from './soloOnly';

const ABOUT =
  'Everyone has the same outing today. Take as long as you like, with any tackle, and miss as many days as you like. ' +
  'Your own spot, hour and weather come back when you leave it.';
const BUTTON_HEIGHT = 52;

export function createOutingPage(ui: Ui, dayOut: DayOut, book: Book, isInRoom: () => boolean): Page {
  const { journal } = book;
  const worded = (word: (outing: Outing) => string, style: TextStyle): Control =>
    bookText(
      book,
      () => dayOut.outing,
      () => word(dayOut.outing),
      { lines: 'fit', ...style },
    );

  const tasks = TASK_KINDS.map((_, i) => {
    const isDone = (): boolean => journal.doneAt(taskId(dayOut.outing.day, i)) !== undefined;
    const words = (outing: Outing): string => {
      const task = outing.tasks[i];
      const score = isDone() ? 0 : task.score(bagOf(outing, journal));
      return task.words(book.units()) + (score > 0 ? `: ${score} so far` : '');
    };
    return row([tick(isDone), worded(words, {})], { gap: 0 });
  });
  const status = ({ day }: Outing): string => {
    const { outings } = honoursOf(journal);
    const today = journal.doneAt(outingId(day)) ? 'Done for today. ' : '';
    return outings > 0 ? `${today}You have finished ${countOf(outings, 'outing', 'outings')}.` : '';
  };
  const toggle = (): void => {
    if (dayOut.isOn) dayOut.end();
    else dayOut.start();
    ui.menu.close();
  };
  const setOut = button(() => (dayOut.isOn ? 'Leave the outing' : 'Set out'), toggle, {
    height: BUTTON_HEIGHT,
    selected: () => !dayOut.isOn,
  });

  return {
    id: 'outing',
    title: 'Today’s outing',
    blurb: 'Three new tasks a day',
    content: column(
      [
        worded(({ day }) => formatDate(`${day}T12:00`), { size: 'small', colour: COLOURS.sage }),
        worded(describeOccasion, { size: 'heading', bold: true }),
        ...tasks,
        worded(status, { size: 'small', bold: true, colour: COLOURS.birch }),
        soloOnly(setOut, () => isInRoom() && !dayOut.isOn),
        text(ABOUT, { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
      ],
      { gap: 10 },
    ),
    onOpen: () => dayOut.checkDate(),
  };
}

function describeOccasion({ spot, hour, weather }: Outing): string {
  return [spot.label, hour.name, weather.name].join(' · ');
}
