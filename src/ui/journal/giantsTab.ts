import type { Control } from '@babylonjs/gui/2D/controls/control';
import { GIANTS } from '../../content/places';
import type { Giant } from '../../content/places/giant';
import { nameInSentence } from '../../content/species/species';
import { CLUES, isKnown, rumourOf, type Clue } from '../../progress/clues';
import { encounterId } from '../../progress/milestones';
import { formatDate } from '../../progress/units';
import { COLOURS } from '../kit/theme';
import { column, row } from '../kit/widgets/layout';
import { pictureTile } from '../kit/widgets/pictureTile';
import { text } from '../kit/widgets/text';
import { watch } from '../kit/widgets/watch';
import { bookText, type Book } from './book';
import { byPlace } from './byPlace';
import { fishPicture } from './pictures';

const PICTURE_WIDTH = 150;

/** Each giant, a shadow until it is landed, over what is known of the one that was last pressed. */
export function giantsTab(book: Book): Control {
  const { journal } = book;
  let chosen = GIANTS[0];
  const subject = (): Giant => chosen;
  const landedAt = (giant: Giant): string | undefined => journal.doneAt(encounterId(giant, 'landed'));

  const tileFor = (giant: Giant): Control => {
    const picture = fishPicture(
      PICTURE_WIDTH,
      () => giant.kind,
      () => landedAt(giant) !== undefined,
    );
    return pictureTile(
      giant.name,
      picture,
      () => (chosen = giant),
      () => chosen === giant,
    );
  };
  const status = (): string => {
    const time = landedAt(chosen);
    return `${rumourOf(chosen)} ${chosen.marks}${time ? ` You landed it on ${formatDate(time)}.` : ''}`;
  };
  const clueLine = (clue: Clue): Control => {
    const known = (): boolean => isKnown(clue, chosen, journal);
    const words = (): string => (known() ? clue.words(chosen) : howToLearn(clue, chosen, book));
    const line = bookText(book, subject, words, { size: 'small', lines: 'fit' });
    watch(line, known, (found) => (line.color = found ? COLOURS.birch : COLOURS.sage));
    return line;
  };

  const notes = [
    text(() => chosen.name, { size: 'heading', bold: true }),
    bookText(book, subject, status, { size: 'small', lines: 'fit' }),
    ...CLUES.map(clueLine),
  ];
  const tiles = byPlace(book, ({ giants }) => row(giants.map(tileFor)));
  watch(
    tiles,
    () => book.place(),
    ({ giants }) => (chosen = giants.includes(chosen) ? chosen : (giants.at(0) ?? chosen)),
  );
  return column([tiles, ...notes]);
}

function howToLearn({ name, hint, catches }: Clue, { species }: Giant, { journal }: Book): string {
  const more = catches - (journal.tally.counts.get(species.id) ?? 0);
  return `${name}? ${hint}, or land ${more} more ${nameInSentence(species)}.`;
}
