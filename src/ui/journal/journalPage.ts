import type { Control } from '@babylonjs/gui/2D/controls/control';
import { SPECIES } from '../../content/places';
import type { Species } from '../../content/species/species';
import { CHALLENGES } from '../../progress/challenges';
import type { CatchRecord } from '../../progress/entries';
import { honoursOf } from '../../progress/honours';
import type { Journal } from '../../progress/journal';
import { MEDALS } from '../../progress/medals';
import { countOf } from '../../progress/units';
import type { JournalKeeper } from '../../save/journalKeeper';
import type { Frame } from '../../view/view';
import type { Page } from '../kit/menu';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button, tabs, type Tab } from '../kit/widgets/buttons';
import { column, row } from '../kit/widgets/layout';
import { wordedText } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';
import { bookText, type Book, type Leaf } from './book';
import { catchesTab } from './catchesTab';
import { challengesTab } from './challengesTab';
import { fileTab } from './fileTab';
import { giantsTab } from './giantsTab';
import { PhotosTab } from './photos/photosTab';
import { portraitOf } from './pictures';
import { speciesTab } from './speciesTab';

const TABS_IN_A_ROW = 3;

export interface JournalPage extends Page {
  /** Opens the journal at the photograph of a catch. */
  showPhotograph(caught: CatchRecord): void;
}

export function createJournalPage(ui: Ui, keeper: JournalKeeper, book: Book, frame: Frame): JournalPage {
  const { journal, album } = book;
  // Better while loading than in the frame that opens the page.
  speciesCaught(journal).forEach(portraitOf);

  const photos = new PhotosTab(book, ui, frame);
  const photosLeaf = { title: 'Photos', content: photos.content };
  const turnToPhotograph = (caught: CatchRecord): void => {
    photos.turnTo(caught);
    bookmark.open = photosLeaf;
    ui.menu.scroller.scrollTo(0);
  };
  const pages: (Tab & Partial<Leaf>)[] = [
    { title: 'Species', ...speciesTab(book) },
    { title: 'Giants', content: giantsTab(book) },
    { title: 'Catches', content: catchesTab(book, turnToPhotograph) },
    photosLeaf,
    { title: 'Challenges', ...challengesTab(book) },
    { title: 'File', content: fileTab(keeper, album, frame) },
  ];
  const bookmark = { open: pages[0] };
  const leaves = tabs(pages, TABS_IN_A_ROW, undefined, bookmark);
  const details = pages.flatMap((page) => (page.footer ? showWhen(page.footer, () => bookmark.open === page) : []));

  return {
    id: 'journal',
    title: 'Journal',
    blurb: 'Medals and challenges',
    // The totals stay in view if there is room.
    content: column([leaves, showWhen(totalsRow(ui, book), () => ui.menu.isCramped)]),
    footer: column([...details, showWhen(totalsRow(ui, book), () => !ui.menu.isCramped)], { gap: 0 }),
    onOpen: () => void Promise.all([keeper.sync(), album.sync()]),
    showPhotograph(caught) {
      turnToPhotograph(caught);
      ui.menu.open('journal');
    },
  };
}

function totalsRow(ui: Ui, book: Book): Control {
  const { journal } = book;
  const totals = bookText(
    book,
    () => null,
    () => summarise(journal),
    { size: 'small', colour: COLOURS.sage, lines: 'fit' },
  );
  totals.name = 'Totals';
  const unknown = wordedText(() => journal.tally.unknownCatches, noteUnknown, {
    size: 'small',
    colour: COLOURS.warning,
    lines: 'fit',
  });
  const isMetric = (): boolean => book.units() === 'metric';
  const switchUnits = (): void => ui.editor.change({ 'player.units': isMetric() ? 'imperial' : 'metric' });
  const units = button(() => (isMetric() ? 'cm, kg' : 'in, lb'), switchUnits, { width: 76 });
  units.name = 'Units';
  return column([showWhen(unknown, () => journal.tally.unknownCatches > 0), row([totals, units])], { gap: 0 });
}

function speciesCaught({ tally }: Journal): Species[] {
  return SPECIES.filter(({ id }) => tally.bests.has(id));
}

function summarise(journal: Journal): string {
  const { medals, challenges } = honoursOf(journal);
  return [
    countOf(journal.catches.length, 'catch', 'catches'),
    `${speciesCaught(journal).length} of ${SPECIES.length} species`,
    `${medals} of ${MEDALS.length * SPECIES.length} medals`,
    `${challenges} of ${CHALLENGES.length} challenges`,
  ].join(' · ');
}

function noteUnknown(catches: number): string {
  return catches > 0 ? `${countOf(catches, 'catch has', 'catches have')} something unknown: see the File tab.` : '';
}
