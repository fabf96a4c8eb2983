import type { Control } from '@babylonjs/gui/2D/controls/control';
import { findById } from '../../content/ids';
import { SPECIES } from '../../content/places';
import type { CatchRecord } from '../../progress/entries';
import { formatDate, formatHour, formatSize } from '../../progress/units';
import { COLOURS, GAP } from '../kit/theme';
import { button } from '../kit/widgets/buttons';
import { column, layers, row } from '../kit/widgets/layout';
import { text, type TextStyle } from '../kit/widgets/text';
import { showWhen, watch } from '../kit/widgets/watch';
import { nameOfSpecies, nameOfSpot } from '../wording';
import { bookText, type Book } from './book';
import { PhotoView } from './photos/photoView';
import { fishPicture } from './pictures';

const ROWS = 8;
const ROW_HEIGHT = 52;
const PICTURE_WIDTH = 100;
const LEAST_WORDS_WIDTH = 180;
const FIGURE_WIDTH = 160;
const PHOTO_WIDTH = 58;
const PAGER_WIDTH = 80;

/** Every catch, the newest first. One that has a photograph shows it small, and pressing that calls `enlarge`. */
export function catchesTab(book: Book, enlarge: (caught: CatchRecord) => void): Control {
  let first = 0;
  const total = (): number => book.journal.catches.length;
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const record = (): CatchRecord | undefined => book.journal.catches.at(-1 - first - index);
    return showWhen(catchRow(book, record, enlarge), () => record() !== undefined);
  });
  const nothing = text('Each fish that you land is written here.', {
    colour: COLOURS.sage,
    align: 'centre',
    lines: 'fit',
  });

  const turn = (label: string, by: number, enabled: () => boolean): Control =>
    button(label, () => (first += by), { width: PAGER_WIDTH, enabled });
  const place = (): string => `${first + 1} to ${Math.min(first + ROWS, total())} of ${total()}`;
  const pager = row([
    turn('‹ Newer', -ROWS, () => first > 0),
    bookText(book, () => first, place, { size: 'small', colour: COLOURS.sage, align: 'centre', lines: 'fit' }),
    turn('Older ›', ROWS, () => first + ROWS < total()),
  ]);

  const page = column([showWhen(pager, () => total() > ROWS), ...rows, showWhen(nothing, () => total() === 0)]);
  watch(page, total, () => (first = 0));
  return page;
}

/** Its words are only read while it shows, and it only shows while it has a record. */
function catchRow(book: Book, record: () => CatchRecord | undefined, enlarge: (caught: CatchRecord) => void): Control {
  const words = (word: (caught: CatchRecord) => string, style: TextStyle): Control =>
    bookText(book, record, () => onOneLine(word(record()!)), { size: 'small', ...style });
  const name = words(({ species }) => nameOfSpecies(species), {
    bold: true,
    leastWidth: LEAST_WORDS_WIDTH,
  });
  const size = words((caught) => formatSize(caught, book.units()), {
    bold: true,
    colour: COLOURS.birch,
    width: FIGURE_WIDTH,
  });
  const how = words(describeHow, { colour: COLOURS.sage, leastWidth: LEAST_WORDS_WIDTH });
  const date = words(({ time }) => formatDate(time), { colour: COLOURS.sage, width: FIGURE_WIDTH });
  const lines = [row([name, size], { gap: 0 }), row([how, date], { gap: 0 })];
  const hasPhoto = (): boolean => book.album.has(record()!.id);
  const photo = button(new PhotoView(book.album, PHOTO_WIDTH, record).control, () => enlarge(record()!), {
    height: ROW_HEIGHT,
  });
  const portrait = fishPicture(PICTURE_WIDTH, () => findById(SPECIES, record()?.species));
  const picture = layers([showWhen(portrait, () => !hasPhoto()), showWhen(photo, hasPhoto)], {
    width: PICTURE_WIDTH,
    height: ROW_HEIGHT,
  });
  return row([picture, column(lines, { gap: 0 })], { gap: GAP });
}

function describeHow({ spot, hour, offering }: CatchRecord): string {
  return `${nameOfSpot(spot)}, ${formatHour(hour)}, ${offering}`;
}

/** A name that the game does not know may be any text. */
function onOneLine(words: string): string {
  return words.replaceAll(/\s+/g, ' ');
}
