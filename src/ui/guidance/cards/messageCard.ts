import type { Angler } from '../../../sim/angler/angler';
import { isCastingFly } from '../../../sim/angler/flyCasting';
import type { Dock, Panel } from '../../kit/panel';
import { COLOURS } from '../../kit/theme';
import type { Ui } from '../../kit/ui';
import { button } from '../../kit/widgets/buttons';
import { row } from '../../kit/widgets/layout';
import { text } from '../../kit/widgets/text';
import { showWhen, watch } from '../../kit/widgets/watch';
import type { Adviser } from '../adviser';
import { plaque } from './plaque';

const WIDTH = 420;
/** Room for a title and five lines. */
const HEIGHT = 176;
/** On a phone that is held sideways, it leaves the menu's icon its corner. */
const SHARE = 0.7;
const SKIP_WIDTH = 92;

/** Shows what the adviser has to say. Only its one button takes presses. */
export function createMessageCard(ui: Ui, adviser: Adviser): Panel {
  const skip = button(
    () => (adviser.lesson ? 'End lesson' : 'Skip hints'),
    () => (adviser.lesson ? ui.menu.open('lesson') : ui.editor.change({ 'player.hints': false })),
    { width: SKIP_WIDTH },
  );
  const title = text(() => adviser.message?.title ?? '', { bold: true, lines: 'fit' });
  const body = text(() => adviser.message?.body ?? '', { size: 'small', lines: 'fit' });
  const board = plaque([row([title, showWhen(skip, () => adviser.skippable)]), body]);

  // The player is watching the float, so a call to strike has to catch the corner of the eye.
  const isUrgent = (): boolean => adviser.urgent;
  watch(board, isUrgent, (urgent) => {
    board.background = urgent ? COLOURS.birch : COLOURS.pine;
    title.color = urgent ? COLOURS.sunk : COLOURS.birch;
    body.color = urgent ? COLOURS.sunk : COLOURS.cream;
  });

  const card = ui.createCard('message', WIDTH, HEIGHT, board);
  card.share = SHARE;
  ui.pointer.addPanel(card, skip);
  return card;
}

/**
 * A fly rod's tip and its line pass straight ahead of the caster, who needs to watch them. So in VR, until a fish takes,
 * the card stands further toward the other hand.
 */
export function dockOfMessage(angler: Angler, inVr: boolean): Dock {
  if (!inVr || !isCastingFly(angler) || angler.fishOn) return 'top';
  return angler.params['player.hand'] === 'right' ? 'topLeft' : 'topRight';
}
