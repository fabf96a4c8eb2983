import type { Control } from '@babylonjs/gui/2D/controls/control';
import { byId, findById } from '../../content/ids';
import { SPECIES } from '../../content/places';
import type { Species } from '../../content/species/species';
import { FEEDING_TIDES } from '../../content/species/tides';
import { MEDALS, medalsHeld } from '../../progress/medals';
import { formatDistance, formatLength, formatSize } from '../../progress/units';
import { COLOURS } from '../kit/theme';
import { column, row } from '../kit/widgets/layout';
import { pictureTile } from '../kit/widgets/pictureTile';
import { text } from '../kit/widgets/text';
import { watch } from '../kit/widgets/watch';
import { bookText, type Book, type Leaf } from './book';
import { byPlace } from './byPlace';
import { medalRow } from './marks';
import { fishPicture } from './pictures';

const PICTURE_WIDTH = 125;
const MEDAL_SIZE = 14;
const NAME_WIDTH = 220;

/** Every species and its medals at a glance, over the habits and the player's best of the one that was last pressed. */
export function speciesTab(book: Book): Leaf {
  let chosen = 'bluegill';
  const subject = (): string => chosen;

  const tileFor = (species: Species): Control => {
    const { id, name } = species;
    const picture = fishPicture(
      PICTURE_WIDTH,
      () => species,
      () => book.journal.tally.bests.has(id),
    );
    const medals = medalRow(MEDAL_SIZE, () => medalsHeld(species, book.journal.tally));
    return pictureTile(
      name,
      picture,
      () => (chosen = id),
      () => chosen === id,
      medals,
    );
  };

  const lines = [
    row([
      text(() => byId(SPECIES, chosen).name, { size: 'heading', bold: true, leastWidth: NAME_WIDTH }),
      text(() => byId(SPECIES, chosen).latin, { size: 'small', colour: COLOURS.sage }),
    ]),
    bookText(book, subject, () => describeBest(chosen, book), {
      size: 'small',
      bold: true,
      colour: COLOURS.birch,
      lines: 'fit',
    }),
    bookText(book, subject, () => describeHabits(chosen, book), { size: 'small', lines: 'fit' }),
  ];
  const page = byPlace(book, ({ species }) => row(species.map(tileFor)));
  watch(
    page,
    () => book.place(),
    ({ species }) => (chosen = (findById(species, chosen) ?? species[0]).id),
  );
  const latest = (): string | undefined => book.journal.catches.at(-1)?.species;
  watch(page, latest, (species) => (chosen = findById(SPECIES, species)?.id ?? chosen));
  return { content: page, footer: column(lines, { gap: 2 }) };
}

function describeHabits(species: string, book: Book): string {
  const { habits, tide, waterDepth, lengths } = byId(SPECIES, species);
  const [shallow, deep] = waterDepth.map((metres) => formatDistance(metres, book.units()));
  const classes = MEDALS.map((medal) => `${medal} ${formatLength(lengths[medal], book.units())}`.replace('.0', ''));
  const when = tide ? `, best ${FEEDING_TIDES[tide]}` : '';
  return `${habits} Look in ${shallow} to ${deep} of water${when}. Medals: ${classes.join(', ')}.`;
}

function describeBest(species: string, book: Book): string {
  const { bests, counts } = book.journal.tally;
  const best = bests.get(species);
  return best ? `Caught ${counts.get(species)}. Best: ${formatSize(best, book.units())}` : 'Not caught yet';
}
