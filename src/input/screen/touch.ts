import type { Angler } from '../../sim/angler/angler';
import type { Pointing } from '../pointing';
import { HeldButtons } from './heldButtons';
import { nudgeAim, pointAim, type Control, type Intent } from './intent';
import { ScreenPress } from './screenPress';

const RECALL = { text: 'Recall', label: 'Bring the rig back' };
const GIVE = { text: 'Give', label: 'Drop the rod' };
// prettier-ignore
const BUTTONS = [
  { name: 'cast',    text: 'Cast',   label: 'Cast or strike' },
  { name: 'wind',    text: 'Wind',   label: 'Wind' },
  { name: 'net',     text: 'Net',    label: 'Net or release' },
  { name: 'recall',  ...RECALL },
  { name: 'looser',  text: '−',      label: 'Loosen the drag' },
  { name: 'tighter', text: '+',      label: 'Tighten the drag' },
  { name: 'menu',    text: '',       label: 'Menu' },
] as const;

type ButtonName = (typeof BUTTONS)[number]['name'] | 'water';

/** A drag across the screen's shorter side moves the aim by this much. */
const DRAG_GAIN = 2.5;

/** A finger on the water places the cast and drags the rod about, and buttons do the rest. They show once the screen has been touched. */
export class TouchControl implements Control {
  private readonly buttons = new HeldButtons<ButtonName>();
  private readonly press = new ScreenPress();
  private readonly pad = document.createElement('div');
  private finger: number | null = null;
  /** In pixels: where the finger on the water is, and how far it has gone since the last frame. */
  private x = 0;
  private y = 0;
  private draggedX = 0;
  private draggedY = 0;
  private used = false;
  private isFighting = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pad.className = 'touch-pad';
    this.pad.hidden = true;
    this.pad.append(...BUTTONS.map((button) => this.createButton(button)));
    document.body.append(this.pad);

    canvas.style.touchAction = 'none';
    window.addEventListener('pointerdown', (event) => (this.used ||= event.pointerType === 'touch'));
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, (event) => this.onWater(event));
    }
  }

  read(intent: Intent, pointing: Pointing): void {
    const { buttons } = this;
    if (this.used) pointing.device = 'touch';
    this.used = false;
    this.pad.toggleAttribute('hidden', pointing.device !== 'touch');
    if (pointing.device !== 'touch') return;

    this.pad.classList.toggle('behind-panel', pointing.panelOpen);
    this.readWater(intent, pointing);
    intent.action ||= buttons.isDown('cast');
    intent.wind += Number(buttons.isDown('wind'));
    intent.net ||= buttons.isDown('net');
    intent.give ||= buttons.isDown('recall');
    intent.recall ||= buttons.wentDown('recall');
    intent.dragTurn += buttons.axis('looser', 'tighter');
    if (buttons.wentDown('menu')) pointing.command = 'menu';
    buttons.endFrame();
  }

  follow({ phase, params }: Angler): void {
    this.pad.classList.toggle('left-handed', params['player.hand'] === 'left');
    // No rig can be recalled with a fish on, so that button gives to the fish instead.
    if (this.isFighting === (phase === 'fighting')) return;
    this.isFighting = !this.isFighting;
    const { text, label } = this.isFighting ? GIVE : RECALL;
    Object.assign(this.pad.querySelector('.recall')!, { textContent: text, ariaLabel: label });
  }

  dropHeld(): void {
    this.buttons.clear();
    this.finger = null;
  }

  private readWater(intent: Intent, pointing: Pointing): void {
    const { clientWidth, clientHeight } = this.canvas;
    const down = this.buttons.isDown('water');
    // The ray stays for the frame in which the finger lifts, so that a tap ends where it began.
    pointing.aimed = down || pointing.pressed;
    pointing.pressed = down;
    pointing.screenX = this.x / clientWidth;
    pointing.screenY = this.y / clientHeight;

    const gain = DRAG_GAIN / Math.min(clientWidth, clientHeight);
    const dragged = this.draggedX !== 0 || this.draggedY !== 0;
    // Once the finger has lifted, a cast's mark stays where it is on the water.
    intent.aimedBy = intent.aimedBy === 'cursor' ? 'nothing' : intent.aimedBy;
    if (this.press.isForRod(down || dragged, true, pointing)) {
      nudgeAim(intent, gain * this.draggedX, -gain * this.draggedY);
      pointAim(intent, pointing.screenX, pointing.screenY);
    }
    this.draggedX = this.draggedY = 0;
  }

  private onWater(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return;
    if (event.type === 'pointerdown') this.finger ??= event.pointerId;
    if (event.pointerId !== this.finger) return;
    if (event.type === 'pointermove') {
      this.draggedX += event.clientX - this.x;
      this.draggedY += event.clientY - this.y;
    } else {
      this.buttons.set('water', event.type === 'pointerdown');
      if (event.type !== 'pointerdown') this.finger = null;
    }
    if (event.type === 'pointercancel') return;
    this.x = event.clientX;
    this.y = event.clientY;
  }

  private onButton(name: ButtonName, { clientX, clientY }: PointerEvent): void {
    this.buttons.set(name, true);
    // The panels need to know where the icon was, to tell a second tap on it from one on the menu.
    if (name !== 'menu' || this.finger !== null) return;
    this.x = clientX;
    this.y = clientY;
  }

  private createButton({ name, text, label }: (typeof BUTTONS)[number]): HTMLButtonElement {
    const button = document.createElement('button');
    button.className = name;
    button.textContent = text;
    button.ariaLabel = label;
    button.tabIndex = -1;
    button.addEventListener('pointerdown', (event) => this.onButton(name, event));
    button.addEventListener('pointerup', () => this.buttons.set(name, false));
    button.addEventListener('pointercancel', () => this.buttons.set(name, false));
    // A button that kept the focus would keep the keys from the game.
    button.addEventListener('focus', () => button.blur());
    button.addEventListener('contextmenu', (event) => event.preventDefault());
    return button;
  }
}
