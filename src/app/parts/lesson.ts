import { CastingLesson, type Standing } from '../../progress/casting/lesson';
import type { Lender } from '../../progress/lender';
import type { Units } from '../../progress/units';
import type { Controls } from '../../ui/guidance/controls';
import type { Message } from '../../ui/guidance/hints';
import type { Ui } from '../../ui/kit/ui';
import { createLessonPage } from '../../ui/lesson/lessonPage';
import { wordLesson } from '../../ui/lesson/words';
import { HoopsView } from '../../view/place/hoopsView';
import type { App } from '../app';

/** Adds the casting lesson's page and hoops. Returns what follows it in each frame, and gives its card's words while it has any. */
export function createLesson(
  { stage, game, frame, company }: App,
  ui: Ui,
  lender: Lender,
): (controls: Controls) => Message | null {
  const { params } = game.player;
  const lesson = new CastingLesson(params, lender);
  const view = new HoopsView(stage);
  ui.menu.addPage(createLessonPage(ui, lesson, () => company.code !== null));
  let worded: { standing: Standing; controls: Controls; units: Units; message: Message } | null = null;

  return (controls) => {
    const { player, world } = game;
    if (lesson.update(player, world)) ui.notify('You have left the casting lesson.');
    const { standing, isUnderWay } = lesson;
    view.update(world, player.events, isUnderWay ? standing : null, frame.dt);
    if (!isUnderWay || player.fishOn) return null;

    const units = params['player.units'];
    if (worded?.standing !== standing || worded.controls !== controls || worded.units !== units)
      worded = { standing, controls, units, message: wordLesson(lesson, controls, units) };
    return worded.message;
  };
}
