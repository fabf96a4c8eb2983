import type { Control } from '@babylonjs/gui/2D/controls/control';
import { Focus } from './focus';
import type { Menu } from './menu';
import type { Panel } from './panel';
import { scrollerOf } from './widgets/scroller';
import { keysOf, targetsIn } from './widgets/target';

/** The share of what is in view that Page Down scrolls by. */
const PAGE_SHARE = 0.85;
const PIXELS_PER_WHEEL_LINE = 33;

/**
 * Works every panel from the keys, and scrolls the menu by the wheel. An open menu has the keys to itself. In play only
 * Tab and Enter reach the cards, since the others fish, and past the last card Tab goes on to the rest of the page.
 */
export class Keyboard {
  private readonly focus = new Focus();
  /** Where in the order the focus was last put, and on which page. */
  private index = 0;
  private page: Menu['page'] = null;

  constructor(
    private readonly menu: Menu,
    private readonly notice: Panel,
    private readonly cards: readonly Panel[],
  ) {}

  /** It hears a key before the game does, and keeps those that it uses. */
  listen(): void {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || isOnPageControl(event) || !this.take(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const onWheel = ({ deltaY, deltaMode }: WheelEvent): void => {
      if (this.menu.page === null) return;
      this.menu.scroller.scrollBy(deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE));
    };
    window.addEventListener('keydown', onKey, { capture: true });
    window.addEventListener('wheel', onWheel, { capture: true, passive: true });
    window.addEventListener('pointerdown', () => this.dropFocus());
  }

  dropFocus(): void {
    this.focus.moveTo(null);
  }

  /** Returns whether the key was a panel's. */
  take({ key, shiftKey, repeat }: Pick<KeyboardEvent, 'key' | 'shiftKey' | 'repeat'>): boolean {
    const inMenu = this.menu.page !== null;
    const { focus } = this;
    if (key === 'Enter' || (key === ' ' && inMenu)) {
      this.update();
      const { control } = focus;
      if (control && !repeat) keysOf(control).press?.();
      return control !== null;
    }
    if (inMenu && (key === 'PageDown' || key === 'PageUp')) {
      this.menu.scroller.scrollBy((key === 'PageDown' ? PAGE_SHARE : -PAGE_SHARE) * this.menu.scroller.height);
      return true;
    }
    if (key !== 'Tab' && !(inMenu && key.startsWith('Arrow'))) return false;

    const targets = this.targets();
    this.update();
    if (inMenu && !focus.control) focus.moveTo(firstOnPage(targets));
    else if (key === 'Tab') focus.step(targets, shiftKey ? -1 : 1, inMenu);
    else if (key === 'ArrowLeft' || key === 'ArrowRight') focus.goAcross(targets, key === 'ArrowLeft' ? -1 : 1);
    else focus.goDown(targets, key === 'ArrowUp' ? -1 : 1);
    this.remember(targets);
    return focus.control !== null;
  }

  /** When what has the focus goes, it passes to the start of a new page, or to its neighbour on the same one. */
  update(): void {
    const { focus, menu } = this;
    if (!focus.control) return;
    if (menu.page === this.page && this.shownPanels().some((panel) => panel.shows(focus.control))) return;
    const targets = menu.page === null ? [] : this.targets();
    focus.moveTo(menu.page === this.page ? (targets[this.index - 1] ?? null) : firstOnPage(targets));
    this.remember(targets);
  }

  private remember(targets: Control[]): void {
    this.index = targets.findIndex((target) => target === this.focus.control);
    this.page = this.menu.page;
  }

  private shownPanels(): Panel[] {
    return (this.menu.page === null ? this.cards : [this.menu.panel, this.notice]).filter(({ shown }) => shown);
  }

  /** Keys may come faster than frames, so the panels are brought up to date first. */
  private targets(): Control[] {
    return this.shownPanels().flatMap((panel) => targetsIn(panel.layOut()));
  }
}

function firstOnPage(targets: Control[]): Control | null {
  return targets.find((target) => scrollerOf(target)) ?? targets[0] ?? null;
}

/** Such as Enter VR. */
function isOnPageControl({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('a, button, input') && target.checkVisibility();
}
