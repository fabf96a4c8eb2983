import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { StackPanel } from '@babylonjs/gui/2D/controls/stackPanel';
import type { Stage } from '../../view/view';
import { Panel } from './panel';
import { CONTROL_HEIGHT } from './theme';
import { button } from './widgets/buttons';
import { between, column, createBoard, inset, layers, row } from './widgets/layout';
import { Scroller } from './widgets/scroller';
import { text } from './widgets/text';
import { showWhen } from './widgets/watch';

export type PageId =
  | 'home'
  | 'map'
  | 'tackleBox'
  | 'journal'
  | 'outing'
  | 'lesson'
  | 'workshop'
  | 'help'
  | 'settings'
  | 'stands'
  | 'keepsakes'
  | 'together';

export interface Page {
  id: PageId;
  title: string;
  /** A few words, under the title on the menu's first page. */
  blurb: string;
  /** It is given the menu's width, and scrolls if it is too tall. */
  content: Control;
  /** It stays at the foot while the content scrolls. */
  footer?: Control;
  /** The most of a screen's longer side that it may cover, if the scene should be seen beside it. */
  share?: number;
  onOpen?(): void;
}

/** In points, where there is room. */
const WIDTH = 512;
const HEIGHT = 696;
const MARGIN = 10;
const HEADER_BUTTON_WIDTH = 76;
/** In a smaller menu than this, room is too dear to be kept for what may be pointed at. */
const CRAMPED = { width: 480, height: 520 };

/** One panel that shows one page at a time. */
export class Menu {
  readonly panel: Panel;
  readonly scroller: Scroller;
  readonly pages = new Map<PageId, Page>();
  /** The page that is open. */
  page: PageId | null = null;
  private readonly banners = column([], { gap: 0 });
  private readonly body = column([this.banners], { gap: 0 });
  private readonly footers = inset(column([], { gap: 0 }), MARGIN);
  private lastPage: PageId | null = null;

  constructor(stage: Stage) {
    const back = button('‹ Menu', () => this.open('home'));
    const title = (): string => this.pages.get(this.page ?? 'home')?.title ?? '';
    const header = row(
      [
        layers([showWhen(back, () => this.page !== 'home')], { width: HEADER_BUTTON_WIDTH, height: CONTROL_HEIGHT }),
        text(title, { size: 'heading', bold: true, align: 'centre' }),
        button('Close', () => this.close(), { width: HEADER_BUTTON_WIDTH }),
      ],
      { gap: 0 },
    );
    const scroller = (this.scroller = new Scroller(this.body, MARGIN));
    const frame = between(inset(header, MARGIN), scroller.control, this.footers);
    frame.paddingTopInPixels = frame.paddingBottomInPixels = MARGIN;
    const board = createBoard();
    board.addControl(frame);

    this.panel = new Panel(stage, 'menu', WIDTH, HEIGHT, board);
    this.panel.followPresses({
      down: (x, y) => scroller.grab(x, y),
      move: (x, y) => {
        scroller.drag(x, y);
        // A page that follows a finger cannot rest between repaints, as it does under a slider.
        if (scroller.gesture === 'scroll') this.panel.texture.isHeld = false;
      },
      up: () => scroller.letGo(),
    });
  }

  get isCramped(): boolean {
    return this.panel.width < CRAMPED.width || this.panel.height < CRAMPED.height;
  }

  addPage(page: Page): void {
    const addTo = (holder: StackPanel, part: Control): void =>
      void holder.addControl(showWhen(column([part]), () => this.page === page.id));
    this.pages.set(page.id, page);
    addTo(this.body, page.content);
    if (page.footer) addTo(this.footers, page.footer);
  }

  /** It stands above whichever page is open, for as long as it shows. */
  addBanner(banner: Control): void {
    this.banners.addControl(banner);
  }

  open(id: PageId): void {
    const page = this.pages.get(id);
    if (!page) return;
    if (id !== this.lastPage) this.scroller.scrollTo(0);
    this.page = this.lastPage = id;
    this.panel.shown = true;
    this.panel.share = page.share ?? 1;
    page.onOpen?.();
  }

  close(): void {
    this.page = null;
    this.panel.shown = false;
  }
}
