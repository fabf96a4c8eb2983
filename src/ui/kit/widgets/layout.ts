import { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import { StackPanel } from '@babylonjs/gui/2D/controls/stackPanel';
import { COLOURS, GAP, PADDING, PAGE_WIDTH } from '../theme';

/** In points. A control that is given no width takes what its parent has. */
export interface Size {
  width?: number;
  height?: number;
}

export function resize<Sized extends Control>(control: Sized, { width, height }: Size): Sized {
  if (width !== undefined) control.widthInPixels = width;
  if (height !== undefined) control.heightInPixels = height;
  return control;
}

/** From the top down, as tall as what shows in it. */
export function column(children: Control[], { gap = GAP, width }: { gap?: number; width?: number } = {}): StackPanel {
  const stack = new StackPanel();
  stack.spacing = gap;
  stack.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  for (const child of children) stack.addControl(child);
  return resize(stack, { width });
}

/** From left to right. Children that have no width share what the others leave. */
export function row(children: Control[], { gap = GAP, width = PAGE_WIDTH } = {}): Container {
  const widths = children.map((child) => givenPoints(child, 'width'));
  const spare = widths.reduce((left, taken) => left - taken, width - gap * (children.length - 1));
  const share = spare / widths.filter((taken) => taken === 0).length;

  const strip = new Container();
  let left = 0;
  for (const [index, child] of children.entries()) {
    const taken = widths[index] || share;
    child.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
    child.leftInPixels = left;
    strip.addControl(resize(child, { width: taken }));
    left += taken + gap;
  }
  return resize(strip, { width, height: Math.max(...children.map((child) => givenPoints(child, 'height'))) });
}

/** Rows of `columns` equal cells, as wide as a page. */
export function grid(cells: Control[], columns: number, gap = GAP): StackPanel {
  const rows: Control[] = [];
  for (let first = 0; first < cells.length; first += columns) {
    rows.push(row(cells.slice(first, first + columns), { gap }));
  }
  return column(rows, { width: PAGE_WIDTH, gap });
}

/** Its children, one over another. */
export function layers(children: Control[], size: Size = {}): Container {
  const pile = new Container();
  for (const child of children) pile.addControl(child);
  return resize(pile, size);
}

export function spacer(height: number): Control {
  return layers([], { height });
}

export function createBoard(): Rectangle {
  const board = new Rectangle();
  board.background = COLOURS.pine;
  board.color = COLOURS.edge;
  board.thickness = 2;
  board.cornerRadius = 18;
  return board;
}

/** Content on a pine board that fills the panel. */
export function framed(content: Control, padding = PADDING): Rectangle {
  const board = createBoard();
  const inside = layers([content]);
  inside.setPaddingInPixels(padding - board.thickness);
  board.addControl(inside);
  return board;
}

/** 0 unless the control was given that dimension in points. */
function givenPoints(control: Control, dimension: 'width' | 'height'): number {
  const given = control.getDimension(dimension);
  return given.isPixel ? given.internalValue : 0;
}
