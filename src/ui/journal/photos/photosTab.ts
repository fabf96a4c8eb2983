import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { CatchRecord } from '../../../progress/entries';
import type { Frame } from '../../../view/view';
import { COLOURS } from '../../kit/theme';
import type { Ui } from '../../kit/ui';
import { button } from '../../kit/widgets/buttons';
import { column, inset, layers, row } from '../../kit/widgets/layout';
import { text } from '../../kit/widgets/text';
import { showWhen, watchAll } from '../../kit/widgets/watch';
import type { Book } from '../book';
import { heightOfPrint, PhotoView } from './photoView';
import { sharingButtons } from './sharing';

const PHOTO_WIDTH = 456;
const PAGER_WIDTH = 80;
const NONE = 'No photographs yet. Take one while you hold a fish.';
const UNREADABLE = 'This photograph cannot be read: it is damaged, or from a newer version.';

/** The photographs one at a time, the newest first. */
export class PhotosTab {
  readonly content: Control;
  /** The catches that have one. */
  private pictured: CatchRecord[] = [];
  private shown: CatchRecord | undefined;
  /** Delete has been pressed once for this. */
  private doomed: CatchRecord | undefined;

  constructor(
    private readonly book: Book,
    ui: Ui,
    frame: Frame,
  ) {
    const { album, journal } = book;
    const view = new PhotoView(album, PHOTO_WIDTH, () => this.shown);
    const status = (): string => (view.unreadable ? UNREADABLE : view.jpeg ? '' : 'Fetching…');
    const note = text(status, { colour: COLOURS.pine, align: 'centre', lines: 3 });
    const picture = layers([view.control, inset(note, 40)], { height: heightOfPrint(PHOTO_WIDTH) });
    picture.adaptHeightToChildren = true;
    const remove = button(
      () => (this.doomed === this.shown ? 'Really delete?' : 'Delete'),
      () => this.remove(),
    );
    const inVr = text('Leave VR to save or share it.', { size: 'small', colour: COLOURS.sage, align: 'centre' });
    const actions = row([...sharingButtons(view, ui, frame), remove]);
    const leaf = column([this.createPager(), picture, actions, showWhen(inVr, () => frame.inVr)]);

    const none = text(NONE, { colour: COLOURS.sage, align: 'centre', lines: 'fit' });
    this.content = column([showWhen(leaf, () => this.shown !== undefined), showWhen(none, () => !this.shown)]);
    watchAll(this.content, [() => album.revision, () => journal.revision], () => this.list());
  }

  turnTo(caught: CatchRecord | undefined): void {
    this.shown = caught;
    this.doomed = undefined;
  }

  private get place(): number {
    return this.shown ? this.pictured.findIndex(({ id }) => id === this.shown!.id) : -1;
  }

  /** One that has gone gives its place to the next. */
  private list(): void {
    const { album, journal } = this.book;
    const before = Math.max(this.place, 0);
    this.pictured = journal.catches.filter(({ id }) => album.has(id)).reverse();
    if (this.place < 0) this.turnTo(this.pictured[before] ?? this.pictured.at(-1));
  }

  private createPager(): Control {
    const turn = (label: string, by: number, end: number): Control =>
      button(label, () => this.turnTo(this.pictured[this.place + by]), {
        width: PAGER_WIDTH,
        enabled: () => this.pictured.at(end)?.id !== this.shown?.id,
      });
    const count = text('', { size: 'small', colour: COLOURS.sage, align: 'centre' });
    const recount = (): void => void (count.text = `${this.place + 1} of ${this.pictured.length}`);
    watchAll(count, [() => this.shown, () => this.pictured], recount);
    return row([turn('‹ Newer', -1, 0), count, turn('Older ›', 1, -1)]);
  }

  private remove(): void {
    if (this.shown && this.doomed === this.shown) void this.book.album.remove(this.shown.id);
    this.doomed = this.shown;
  }
}
