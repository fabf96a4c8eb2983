import type { Control } from '@babylonjs/gui/2D/controls/control';
import { MOST_PLAYERS, type Member, type Order } from '../../net/protocol';
import { COLOURINGS } from '../../view/figure/colourings';
import { COLOURS, CONTROL_HEIGHT, GAP } from '../kit/theme';
import { button, toggle } from '../kit/widgets/buttons';
import { drawing, fillDot } from '../kit/widgets/drawing';
import { column, row } from '../kit/widgets/layout';
import { text, wordedText } from '../kit/widgets/text';
import { redrawWhen, showWhen } from '../kit/widgets/watch';
import type { Together } from './together';

const ABOUT = 'Mute silences someone for you. Block also hides each of you from the other.';
const ABOUT_HOST = `${ABOUT} Remove sends them out, and locks the room.`;
const BUTTON_WIDTH = 82;

export function createPeopleTab(together: Together): Control {
  const isHost = (): boolean => together.visit?.isHost === true;
  const order = (given: Order): void => together.visit?.membership.order(given);
  const isLocked = (): boolean => together.visit?.membership.room?.isLocked === true;
  const lock = row([text('Lock the room'), toggle(isLocked, (on) => order({ kind: 'lock', on }))]);
  const isAlone = (): boolean => together.visit?.friends.length === 0;
  return column([
    showWhen(text('Nobody else is here yet.'), isAlone),
    ...Array.from({ length: MOST_PLAYERS - 1 }, (_, i) => personRow(together, i, order)),
    showWhen(lock, isHost),
    text(() => (isHost() ? ABOUT_HOST : ABOUT), { size: 'small', colour: COLOURS.sage, lines: 'fit' }),
  ]);
}

function personRow(together: Together, index: number, order: (given: Order) => void): Control {
  const member = (): Member | undefined => together.visit?.friends.at(index)?.member;
  const describe = (shown?: Member): string => {
    const isHost = shown?.id === together.visit?.membership.room?.host;
    return `${shown?.name ?? ''}${isHost ? ' · host' : ''}${shown?.isAway ? ' · away' : ''}`;
  };
  const hat = drawing({ width: 22, height: CONTROL_HEIGHT }, (context, width, height) =>
    fillDot(context, width / 2, height / 2, 9, hatColour(member()?.seat ?? 0)),
  );
  const flag = (words: string, kind: 'mute' | 'block', key: 'isMuted' | 'isBlocked'): Control => {
    const selected = (): boolean => member()?.[key] === true;
    return button(words, () => member() && order({ kind, id: member()!.id, on: !selected() }), {
      width: BUTTON_WIDTH,
      selected,
    });
  };

  // Rows move up as people leave, so a removal takes two presses on the same person.
  let doomed: number | undefined;
  const isSure = (): boolean => doomed === member()?.id;
  const press = (): void => {
    if (doomed !== undefined && isSure()) order({ kind: 'remove', id: doomed });
    doomed = member()?.id;
  };
  const remove = button(() => (isSure() ? 'Sure?' : 'Remove'), press, {
    width: BUTTON_WIDTH,
    selected: isSure,
    lit: COLOURS.warning,
  });

  const who = row(
    [redrawWhen(hat, () => member()?.seat), wordedText(member, describe, { bold: true, size: 'small', lines: 'fit' })],
    {
      leastWidth: 200,
    },
  );
  showWhen(remove, () => together.visit?.isHost === true);
  const buttons = [flag('Mute', 'mute', 'isMuted'), flag('Block', 'block', 'isBlocked'), remove];
  const line = row([who, row(buttons, { width: buttons.length * (BUTTON_WIDTH + GAP) - GAP })]);
  return showWhen(line, () => member() !== undefined);
}

/** As CSS. */
export function hatColour(seat: number): string {
  return `#${COLOURINGS[seat].hat.toString(16).padStart(6, '0')}`;
}
