import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Pointing } from '../../input/pointing';
import { ParamEditor } from '../../params/editor';
import type { Angler } from '../../sim/angler/angler';
import { sideOf } from '../../sim/angler/stance';
import type { Frame, Stage } from '../../view/view';
import { HandRays } from './handRays';
import { Keyboard } from './keyboard';
import { Menu } from './menu';
import { Notices } from './notices';
import { LAYERS, Panel } from './panel';
import { ScreenLayout } from './placement';
import { Pointer } from './pointer';
import { watchSafeArea } from './safeArea';
import { TEXT_SCALES } from './theme';
import { VrLayout } from './vrPlacement';

/** Points that a press may stray before it scrolls. A ray is less steady than a finger. */
const SLOP = { screen: 10, vr: 40 };
/** Points a second. */
const SCROLL_SPEED = 600;

/** Every panel, and the pointer and the keys that work them. */
export class Ui {
  readonly menu: Menu;
  readonly pointer: Pointer;
  readonly hands: HandRays;
  /** Panels change parameters through this, so that one Undo serves them all. */
  readonly editor: ParamEditor;
  private readonly notices: Notices;
  private readonly cards: Panel[];
  private readonly vr: VrLayout;
  private readonly screen = new ScreenLayout(watchSafeArea());
  private readonly keyboard: Keyboard;

  constructor(
    private readonly stage: Stage,
    private readonly angler: Angler,
    private readonly frame: Frame,
  ) {
    this.editor = new ParamEditor(angler.params);
    this.menu = new Menu(stage);
    this.pointer = new Pointer(stage.scene);
    this.notices = new Notices(stage, this.pointer);
    this.cards = [this.notices.panel];
    this.menu.panel.layer = LAYERS.menu;
    this.notices.panel.layer = LAYERS.notice;
    this.pointer.addPanel(this.menu.panel);
    this.hands = new HandRays(stage, this.pointer);
    this.vr = new VrLayout(this.menu.panel);
    this.keyboard = new Keyboard(this.menu, this.notices.panel, this.cards);
    this.keyboard.listen();
    // After every view has had its say, so that a card shows in the frame in which it was asked to.
    stage.scene.onBeforeRenderObservable.add(() => this.place());
  }

  /** A panel of `width` by `height` points that presses pass through. */
  createCard(name: string, width: number, height: number, content: Control): Panel {
    const card = new Panel(this.stage, name, width, height, content);
    this.cards.push(card);
    return card;
  }

  notify(message: string): void {
    this.notices.add(message);
  }

  /** Tells only screen readers, of what others can see for themselves. */
  announce(message: string): void {
    this.notices.announce(message);
  }

  /** Takes the keyboard's ring away, for what is about to be typed. */
  dropFocus(): void {
    this.keyboard.dropFocus();
  }

  update(pointing: Pointing): void {
    const { frame } = this;
    if (frame.inVr) {
      this.hands.update(pointing, this.menu.page !== null, frame.elapsed);
      this.vr.follow(this.angler.input.head, pointing.room, frame.elapsed);
    } else {
      this.hands.hide();
      this.pointer.update(pointing, frame.elapsed);
      if (pointing.panelOpen && pointing.scroll !== 0)
        this.menu.scroller.scrollBy(pointing.scroll * SCROLL_SPEED * frame.elapsed);
    }
    this.notices.update(frame.playing, this.menu.page !== null, frame.elapsed);
  }

  private place(): void {
    if (!this.frame.inVr) this.measureScreen();
    this.placeMenu();
    for (let i = 0; i < this.cards.length; i++) this.placePanel(this.cards[i]);
    this.keyboard.update();
  }

  private measureScreen(): void {
    const engine = this.stage.scene.getEngine();
    const pixelRatio = 1 / engine.getHardwareScalingLevel();
    this.screen.measure(engine.getRenderWidth(), engine.getRenderHeight(), pixelRatio, this.frame.pixelAngle);
  }

  /** The menu keeps clear of the rod, on the other hand's side or at the foot of an upright screen. Notices face it. */
  private placeMenu(): void {
    const { panel, scroller } = this.menu;
    const { inVr } = this.frame;
    const upright = !inVr && this.screen.isUpright;
    const rodSide = this.angler.params['player.hand'];
    panel.dock = upright ? 'bottom' : rodSide === 'right' ? 'left' : 'right';
    this.notices.panel.dock = upright ? (panel.shown ? 'top' : 'centre') : rodSide;
    scroller.slop = inVr ? SLOP.vr : SLOP.screen;
    this.placePanel(panel);
    if (panel.shown && !inVr) this.screen.giveRoomTo(panel);
  }

  private placePanel(panel: Panel): void {
    if (!panel.shown) return panel.putAway();
    const { params, input } = this.angler;
    const scale = TEXT_SCALES[params['player.textSize']];
    if (!this.frame.inVr) return this.screen.place(panel, input.head, scale);
    panel.fit(Infinity, Infinity);
    this.vr.place(panel, input.head, sideOf(params['player.hand']), scale);
  }
}
