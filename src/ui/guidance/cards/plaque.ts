import { Control } from '@babylonjs/gui/2D/controls/control';
import type { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import { column, createBoard, spacer } from '../../kit/widgets/layout';

const MARGIN = 10;

/** A board at the top of its card, only as tall as the lines that show in it, which are `width` points wide. */
export function plaque(width: number, lines: Control[]): Rectangle {
  const board = createBoard();
  board.addControl(column([spacer(MARGIN), ...lines, spacer(MARGIN)], { gap: 1, width }));
  board.adaptHeightToChildren = true;
  board.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  return board;
}
