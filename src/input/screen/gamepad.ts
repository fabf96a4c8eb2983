import { clamp } from '../../math/scalar';
import type { Pointing } from '../pointing';
import { steerAim, type Control, type Intent } from './intent';
import { Pad } from './pad';

/** Of the standard mapping. */
const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  leftStick: 10,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const AXIS = { leftX: 0, leftY: 1, rightX: 2, rightY: 3 };
/** On a panel, the sticks move a cursor across the screen in this many seconds. */
const CURSOR_SECONDS = 1.4;

/** Whichever gamepad was last used, of all that are plugged in. Wheels, pedals and the like are left alone. */
export class Gamepads implements Control {
  /** Null once the player has turned to something else. */
  inUse: Pad | null = null;

  /** By the browser's own numbering. */
  private readonly pads: (Pad | undefined)[] = [];
  /** Asking for the pads makes garbage, so it stops while there are none. */
  private anyConnected = true;
  /** These are down for a panel, which may since have closed. */
  private readonly forPanel = { a: false, b: false };

  constructor() {
    window.addEventListener('gamepadconnected', () => (this.anyConnected = true));
  }

  /** Read it after the other controls: it does not take over from one that is being held. */
  read(intent: Intent, pointing: Pointing, dt: number): void {
    if (pointing.device !== 'gamepad') this.inUse = null;
    if (this.anyConnected) this.poll(!intent.action && intent.wind === 0, dt);
    const pad = this.inUse;
    if (!pad) {
      if (pointing.device === 'gamepad') pointing.aimed = pointing.pressed = false;
      return;
    }

    const { buttons } = pad;
    const { forPanel } = this;
    pointing.device = 'gamepad';
    if (buttons.wentDown(BUTTON.start) || (pointing.panelOpen && buttons.wentDown(BUTTON.b))) pointing.command = 'menu';
    else if (buttons.wentDown(BUTTON.x)) pointing.command = 'photograph';
    else if (buttons.wentDown(BUTTON.leftBumper)) pointing.command = 'moveLeft';
    else if (buttons.wentDown(BUTTON.rightBumper)) pointing.command = 'moveRight';
    else if (buttons.wentDown(BUTTON.rightStick)) pointing.command = 'wave';
    pointing.talking ||= buttons.isDown(BUTTON.leftStick);
    pointing.aimed = pointing.panelOpen;
    pointing.pressed = pointing.panelOpen && buttons.isDown(BUTTON.a);
    forPanel.a = buttons.isDown(BUTTON.a) && (forPanel.a || pointing.panelOpen);
    forPanel.b = buttons.isDown(BUTTON.b) && (forPanel.b || pointing.panelOpen);
    pointing.scroll = buttons.axis(BUTTON.up, BUTTON.down);
    if (pointing.panelOpen) moveCursor(pad, pointing, dt);
    else this.fish(pad, intent, dt);
  }

  /** A pad is asked afresh in each frame, so nothing can stick. */
  dropHeld(): void {}

  private poll(mayTakeOver: boolean, dt: number): void {
    const { pads } = this;
    const reports = listGamepads();
    this.anyConnected = false;
    for (let i = 0; i < Math.max(reports.length, pads.length); i++) {
      const report = reports.at(i);
      const isUsable = report?.connected === true && report.mapping === 'standard';
      if (!isUsable || report.id !== pads[i]?.latest.id) this.unplug(i);
      if (!isUsable) continue;
      const pad = (pads[i] ??= new Pad(report));
      pad.update(report, pad === this.inUse, dt);
      if (pad.wasJustUsed && mayTakeOver) this.inUse = pad;
      this.anyConnected = true;
    }
  }

  private unplug(index: number): void {
    if (this.inUse === this.pads[index]) this.inUse = null;
    this.pads[index] = undefined;
  }

  private fish(pad: Pad, intent: Intent, dt: number): void {
    const { buttons } = pad;
    steerAim(intent, pad.stick(AXIS.rightX), -pad.stick(AXIS.rightY), dt);
    intent.further -= pad.stick(AXIS.rightY);
    intent.sideStrain += pad.stick(AXIS.leftX);
    intent.give ||= buttons.isDown(BUTTON.b) && !this.forPanel.b;
    intent.action ||= buttons.isDown(BUTTON.rightTrigger);
    intent.wind += pad.trigger(BUTTON.leftTrigger);
    intent.dragTurn += buttons.axis(BUTTON.down, BUTTON.up) + buttons.axis(BUTTON.left, BUTTON.right);
    intent.net ||= buttons.isDown(BUTTON.a) && !this.forPanel.a;
    intent.recall ||= buttons.wentDown(BUTTON.y);
  }
}

/** A page that embeds the game may forbid gamepads, and then asking for them throws. */
function listGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

function moveCursor(pad: Pad, pointing: Pointing, dt: number): void {
  const pace = dt / CURSOR_SECONDS;
  pointing.screenX = clamp(pointing.screenX + pace * (pad.stick(AXIS.leftX) + pad.stick(AXIS.rightX)), 0, 1);
  pointing.screenY = clamp(pointing.screenY + pace * (pad.stick(AXIS.leftY) + pad.stick(AXIS.rightY)), 0, 1);
}
