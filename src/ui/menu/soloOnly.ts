import type { Control } from '@babylonjs/gui/2D/controls/control';
import { COLOURS } from '../kit/theme';
import { column } from '../kit/widgets/layout';
import { text } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';

const WHY = 'In a room the host chooses the spot and the weather. Leave the room to start this.';

/** The button that starts something which moves the player. In a room, a line that says why it cannot is in its place. */
export function soloOnly(start: Control, isBarred: () => boolean): Control {
  const why = text(WHY, { bold: true, colour: COLOURS.birch, lines: 'fit' });
  return column([showWhen(start, () => !isBarred()), showWhen(why, isBarred)], { gap: 0 });
}
