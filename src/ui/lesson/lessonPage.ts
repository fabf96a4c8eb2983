import { levelDistance } from '../../math/vec3';
import type { CastingLesson } from '../../progress/casting/lesson';
import { formatDistance } from '../../progress/units';
import { tick } from '../journal/marks';
import type { Page } from '../kit/menu';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { text, wordedText } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';
import { soloOnly } from '../menu/soloOnly';

const TALL = { height: 52 };

export function createLessonPage({ menu, editor }: Ui, lesson: CastingLesson, isInRoom: () => boolean): Page {
  const { spot, hoops } = lesson;
  const closing = (act: () => void) => (): void => {
    act();
    menu.close();
  };
  const stay = (): void => {
    const rig = editor.params['rig.kind'];
    lesson.end();
    editor.change({ 'world.spot': spot.id, 'rig.kind': rig });
  };

  const ranges = hoops.map(({ centre }, i) => {
    const range = wordedText(
      () => editor.params['player.units'],
      (units) => `Hoop ${i + 1}, at ${formatDistance(levelDistance(spot.floor, centre), units)}`,
      {},
    );
    return row([tick(() => lesson.standing.rung[i]), range], { gap: 0, wraps: false });
  });
  const start = button(
    () => (lesson.isOn ? 'Start again' : 'Start the lesson'),
    closing(() => lesson.start()),
    { ...TALL, selected: () => !lesson.isOn },
  );
  const endings = row([
    button('Stay and fish here', closing(stay), TALL),
    button(
      'Go back',
      closing(() => lesson.end()),
      TALL,
    ),
  ]);
  const about = `Land a fly in each hoop on the ${spot.label.toLowerCase()}. After every cast you are told what went wrong, and how to cure it.`;
  const loan = 'You are lent a fly rod and still air. Your own spot, tackle and weather come back when you leave.';

  return {
    id: 'lesson',
    title: 'Casting lesson',
    blurb: 'Learn the fly rod',
    content: column(
      [
        text(about, { lines: 'fit' }),
        showWhen(endings, () => lesson.isOn),
        soloOnly(start, isInRoom),
        column(ranges, { gap: 0 }),
        text(loan, { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
      ],
      { gap: 10 },
    ),
  };
}
