import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Stage } from '../../view/view';
import { Panel } from './panel';
import { CONTROL_HEIGHT, PADDING, PAGE_HEIGHT, PAGE_WIDTH } from './theme';
import { button } from './widgets/buttons';
import { column, framed, layers, row } from './widgets/layout';
import { text } from './widgets/text';
import { showWhen } from './widgets/watch';

export type PageId = 'home' | 'tackleBox' | 'journal' | 'workshop' | 'help' | 'settings';

export interface Page {
  id: PageId;
  title: string;
  /** A few words, under the title on the menu's first page. */
  blurb: string;
  /** It has PAGE_WIDTH by PAGE_HEIGHT points. */
  content: Control;
  onOpen?(): void;
}

const HEADER_GAP = 10;
const HEADER_BUTTON_WIDTH = 84;

/** One panel that shows one page at a time. */
export class Menu {
  readonly panel: Panel;
  readonly pages = new Map<PageId, Page>();
  /** The page that is open. */
  page: PageId | null = null;
  private readonly body = layers([], { height: PAGE_HEIGHT });

  constructor(stage: Stage) {
    const back = button('‹ Menu', () => this.open('home'), { width: HEADER_BUTTON_WIDTH });
    const title = (): string => this.pages.get(this.page ?? 'home')?.title ?? '';
    const header = row([
      showWhen(back, () => this.page !== 'home'),
      text(title, { size: 'title', bold: true, align: 'centre', height: CONTROL_HEIGHT }),
      button('Close', () => this.close(), { width: HEADER_BUTTON_WIDTH }),
    ]);
    const height = CONTROL_HEIGHT + HEADER_GAP + PAGE_HEIGHT + 2 * PADDING;
    const content = framed(column([header, this.body], { gap: HEADER_GAP }));
    this.panel = new Panel(stage, 'menu', PAGE_WIDTH + 2 * PADDING, height, content);
  }

  addPage(page: Page): void {
    this.pages.set(page.id, page);
    this.body.addControl(showWhen(layers([page.content]), () => this.page === page.id));
  }

  open(id: PageId): void {
    const page = this.pages.get(id);
    if (!page) return;
    this.page = id;
    this.panel.shown = true;
    page.onOpen?.();
  }

  close(): void {
    this.page = null;
    this.panel.shown = false;
  }
}
