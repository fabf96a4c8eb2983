import type { Control } from '@babylonjs/gui/2D/controls/control';
import { DERBY_GOALS, DERBY_MINUTES, MOST_PLAYERS, type DerbyGoal, type DerbyState } from '../../net/protocol';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button, choices } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { text, wordedText, type TextStyle } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';
import { derbyText, type WordDerby } from './derbyText';
import type { Together } from './together';
import { GOAL_NAMES, wordClock, wordDerby, wordScore } from './words';

const ABOUT = 'Every fish that is landed while the clock runs counts, on any tackle.';

export function createDerbyTab(ui: Ui, together: Together): Control {
  const derby = (): DerbyState | null => together.visit?.membership.room?.derby ?? null;
  const isOn = (): boolean => derby()?.isOver === false;
  const isHost = (): boolean => together.visit?.isHost === true;
  const worded = (word: WordDerby, style: TextStyle): Control => derbyText(ui, derby, word, style);

  const clock = wordedText(() => together.visit?.membership.derbySeconds ?? 0, wordClock, {
    size: 'title',
    bold: true,
    align: 'right',
    colour: COLOURS.birch,
    width: 96,
  });
  const running = row([worded(({ goal }) => GOAL_NAMES[goal], { size: 'heading', bold: true }), clock]);
  const result = worded(wordDerby, { bold: true, colour: COLOURS.birch, lines: 'fit' });
  const placings = Array.from({ length: MOST_PLAYERS }, (_, i) => {
    const rankOf = ({ board }: DerbyState): number => 1 + board.findIndex(({ score }) => score === board[i].score);
    const line = row([
      worded((shown) => (shown.board[i] ? `${rankOf(shown)}. ${shown.board[i].name}` : ''), { lines: 'fit' }),
      worded(({ goal, board }, units) => (board[i] ? wordScore(goal, board[i], units) : ''), {
        bold: true,
        align: 'right',
        width: 100,
      }),
    ]);
    return showWhen(line, () => i < (derby()?.board.length ?? 0));
  });
  const end = button('End the derby now', () => together.visit?.membership.order({ kind: 'endDerby' }));

  return column([
    showWhen(running, isOn),
    showWhen(result, () => derby()?.isOver === true),
    showWhen(text('Nobody has caught a fish yet.', { lines: 'fit' }), () => isOn() && derby()!.board.length === 0),
    ...placings,
    showWhen(end, () => isHost() && isOn()),
    showWhen(planner(ui, together), () => isHost() && !isOn()),
    showWhen(text('The host can start a derby.', { lines: 'fit' }), () => !isHost() && !isOn()),
    text(ABOUT, { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
  ]);
}

function planner(ui: Ui, together: Together): Control {
  const plan = { goal: 'longest' as DerbyGoal, minutes: DERBY_MINUTES[1] as (typeof DERBY_MINUTES)[number] };
  const lengths = DERBY_MINUTES.map((minutes) =>
    button(`${minutes} minutes`, () => (plan.minutes = minutes), { selected: () => plan.minutes === minutes }),
  );
  const start = (): void => {
    together.visit?.membership.order({ kind: 'derby', ...plan });
    ui.menu.close();
  };
  return column([
    choices(
      DERBY_GOALS,
      () => plan.goal,
      (goal) => (plan.goal = goal),
      { label: (goal) => GOAL_NAMES[goal] },
    ),
    row(lengths),
    button('Start the derby', start, { height: 52 }),
  ]);
}
