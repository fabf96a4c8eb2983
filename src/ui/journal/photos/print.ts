/** A photograph as it is kept and shared: the picture on a cream mount, over its caption. */
import type { CatchRecord } from '../../../progress/entries';
import { formatDate, formatSize, type Units } from '../../../progress/units';
import { PHOTOGRAPH_TYPE } from '../../../save/album';
import { PICTURE } from '../../../view/photo/staging';
import { COLOURS, FONT_FAMILY, FONT_WEIGHTS } from '../../kit/theme';
import { nameOfSpecies, nameOfSpot } from '../../wording';

/** In pixels. */
const MARGIN = 40;
const CAPTION_HEIGHT = 188;
export const PRINT = { width: PICTURE.width + 2 * MARGIN, height: MARGIN + PICTURE.height + CAPTION_HEIGHT };

const JPEG_QUALITY = 0.9;
const FAINT_INK = '#5F7F6E';
const RUST_INK = '#B8501F';

/** The rows of `picture` run from the bottom up, as WebGL gives them. */
export async function makePrint(picture: ImageData, caught: CatchRecord, units: Units): Promise<Blob> {
  const canvas = new OffscreenCanvas(PRINT.width, PRINT.height);
  // This flag keeps the work off the graphics card, which is busy with the game.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = COLOURS.cream;
  context.fillRect(0, 0, PRINT.width, PRINT.height);
  const upright = await createImageBitmap(picture, { imageOrientation: 'flipY' });
  context.drawImage(upright, MARGIN, MARGIN);
  upright.close();
  writeCaption(context, caught, units);
  return canvas.convertToBlob({ type: PHOTOGRAPH_TYPE, quality: JPEG_QUALITY });
}

function writeCaption(context: OffscreenCanvasRenderingContext2D, caught: CatchRecord, units: Units): void {
  const write = (words: string, align: 'left' | 'right', drop: number, font: string, ink: string): void => {
    const inset = MARGIN + 12;
    context.font = `${font} ${FONT_FAMILY}`;
    context.textAlign = align;
    context.fillStyle = ink;
    context.fillText(words, align === 'left' ? inset : PRINT.width - inset, MARGIN + PICTURE.height + drop);
  };
  const { bold, normal } = FONT_WEIGHTS;
  write(nameOfSpecies(caught.species), 'left', 92, `${bold} 76px`, COLOURS.pine);
  write(formatSize(caught, units), 'right', 92, `${bold} 64px`, RUST_INK);
  write(`${nameOfSpot(caught.spot)} · ${formatDate(caught.time)}`, 'left', 150, `${normal} 42px`, FAINT_INK);
  write('Tightline', 'right', 150, `${bold} 42px`, FAINT_INK);
}
