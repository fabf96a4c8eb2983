/** A line of text that is typed on keys of its own, as it must be in VR, or on a real keyboard, or pasted. */
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { COLOURS } from '../kit/theme';
import type { Ui } from '../kit/ui';
import { button } from '../kit/widgets/buttons';
import { column, grid, row } from '../kit/widgets/layout';
import { heading, text } from '../kit/widgets/text';
import { showWhen } from '../kit/widgets/watch';

export interface Question {
  title: string;
  /** Its keys, and how many stand in a row. */
  signs: string;
  columns: number;
  hasSpace?: boolean;
  /** What it holds once `added` has been typed or pasted after what it held. A key of its own gives a capital. */
  add(held: string, added: string, isOwnKey: boolean): string;
  show(held: string): string;
  isWhole(held: string): boolean;
  /** The words on the button that ends it. */
  verb: string;
  answer(held: string): void;
}

/** Seven keys of the least size then fit across the narrowest page. */
const KEY_GAP = 2;

export class Typing {
  readonly control: Control;
  /** Null while it is put away. */
  private held: string | null = null;

  constructor(
    private readonly ui: Ui,
    private readonly question: Question,
  ) {
    const { title, signs, columns, hasSpace, verb } = question;
    const keys = signs.split('').map((sign) => button(sign, () => this.add(sign, true)));
    const space = hasSpace ? [button('Space', () => this.add(' ', true))] : [];
    const enabled = (): boolean => question.isWhole(this.held ?? '');
    const sheet = column([
      heading(title, COLOURS.sage),
      text(() => `${question.show(this.held ?? '')}_`, { size: 'title', bold: true, align: 'centre', lines: 'fit' }),
      grid(keys, columns, KEY_GAP),
      row([...space, button('Delete', () => this.rubOut())]),
      row([button('Cancel', () => this.close()), button(verb, () => this.finish(), { enabled, selected: enabled })]),
    ]);
    this.control = showWhen(sheet, () => this.isOpen);
    window.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
    window.addEventListener(
      'paste',
      ({ clipboardData }) => this.hasKeys && this.add(clipboardData?.getData('text') ?? ''),
    );
  }

  get isOpen(): boolean {
    return this.held !== null;
  }

  open(): void {
    this.held = '';
    this.ui.menu.scroller.scrollTo(0);
  }

  private close(): void {
    this.held = null;
  }

  private get hasKeys(): boolean {
    return this.isOpen && this.ui.menu.page === 'together';
  }

  /** The game does not hear these keys, some of which would turn to other pages. */
  private onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    // Windows tells of AltGr as Ctrl and Alt together.
    if (!this.hasKeys || metaKey || (ctrlKey && !altKey)) return;
    if (key === 'Enter') this.finish();
    else if (key === 'Backspace') this.rubOut();
    else if (Array.from(key).length === 1) this.add(key);
    else return;
    // Otherwise the next Space or Enter would press whichever button has the ring.
    this.ui.dropFocus();
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  private add(added: string, isOwnKey = false): void {
    this.held = this.question.add(this.held ?? '', added, isOwnKey);
  }

  private rubOut(): void {
    this.held = Array.from(this.held ?? '')
      .slice(0, -1)
      .join('');
  }

  private finish(): void {
    const { held, question } = this;
    if (held === null || !question.isWhole(held)) return;
    this.close();
    question.answer(held);
  }
}
