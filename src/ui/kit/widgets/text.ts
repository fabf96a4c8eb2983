import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { indentOverhangs, keepLineBreaks } from '../../../view/babylonInternals';
import { COLOURS, FONT_FAMILY, FONT_SIZES, FONT_WEIGHTS } from '../theme';
import { resize, type Size } from './layout';
import { watch, type Live } from './watch';

export interface TextStyle extends Size {
  size?: keyof typeof FONT_SIZES;
  bold?: boolean;
  colour?: string;
  align?: keyof typeof ALIGNMENTS;
  /** Wraps, from the top, with room for this many lines, or for as many as it takes. Otherwise one line, cut short. */
  lines?: number | 'fit';
}

const ALIGNMENTS = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  centre: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};
/** Of Babylon's TextWrapping, a const enum that cannot be imported. */
const WORD_WRAP = 1;
const ELLIPSIS = 2;
/** Nunito's line, in ems. */
const LINE_HEIGHT = 1.4;

/** Points: about the widths of a label's letters, and the room that it keeps at its ends. */
const LABEL = { narrow: 5.5, usual: 9.3, wide: 14.5, ends: 5 };

export function text(content: Live<string>, style: TextStyle = {}): TextBlock {
  const { size = 'body', bold = false, colour = COLOURS.cream, align = 'left', lines } = style;
  const block = new TextBlock();
  block.fontFamily = FONT_FAMILY;
  block.fontSize = FONT_SIZES[size];
  block.fontWeight = FONT_WEIGHTS[bold ? 'bold' : 'normal'];
  block.color = colour;
  block.textHorizontalAlignment = ALIGNMENTS[align];
  block.textWrapping = lines ? WORD_WRAP : ELLIPSIS;
  block.resizeToFit = lines === 'fit';
  block.isHitTestVisible = false;
  keepLineBreaks(block);
  indentOverhangs(block);
  if (lines) block.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  block.heightInPixels = Math.ceil(FONT_SIZES[size] * LINE_HEIGHT) * (typeof lines === 'number' ? lines : 1);

  if (typeof content === 'string') block.text = content;
  else watch(block, content, (value) => (block.text = value));
  return resize(block, style);
}

/** The words on a button. They take two close lines if they must. */
export function label(words: Live<string>): TextBlock {
  const block = text(words, { size: 'small', bold: true, align: 'centre', lines: 2 });
  block.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_CENTER;
  block.lineSpacing = '-5px';
  return block;
}

/** About the least in which a label fits. */
export function widthOfLabel(words: string): number {
  const widthOf = (part: string): number =>
    part
      .split('')
      .reduce(
        (sum, letter) => sum + LABEL[/[fijlrt ]/.test(letter) ? 'narrow' : /[mw]/i.test(letter) ? 'wide' : 'usual'],
        0,
      );
  return Math.ceil(Math.max(...words.split(' ').map(widthOf), 0.6 * widthOf(words))) + LABEL.ends;
}

/** Text that is worded afresh only when `read` gives something new, so that a steady frame makes no strings. */
export function wordedText<Value>(read: () => Value, word: (value: Value) => string, style: TextStyle): TextBlock {
  const block = text('', style);
  watch(block, read, (value) => (block.text = word(value)));
  return block;
}

export function heading(words: Live<string>, colour: string = COLOURS.birch): TextBlock {
  return text(words, { bold: true, colour });
}
