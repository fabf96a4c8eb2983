import type { Command, Pointing } from '../pointing';
import { HeldButtons } from './heldButtons';
import { isOn, isShortcut } from './hostPage';
import { steerAim, type Control, type Intent } from './intent';
import { KeyLayout } from './keyLayout';

/** Keys go by their place on the keyboard, not by their letter, so that every layout works. */
const COMMANDS: readonly { code: string; command: Command }[] = [
  { code: 'Escape', command: 'menu' },
  { code: 'KeyT', command: 'workshop' },
  { code: 'KeyJ', command: 'journal' },
  { code: 'KeyH', command: 'help' },
  { code: 'KeyP', command: 'photograph' },
  { code: 'KeyZ', command: 'moveLeft' },
  { code: 'KeyX', command: 'moveRight' },
  { code: 'KeyG', command: 'together' },
  { code: 'KeyC', command: 'wave' },
];
/** While these have the focus, the keys are theirs. */
const TAKE_KEYS = 'input, textarea, button, dialog *';

export class Keys implements Control {
  private readonly keys = new HeldButtons<string>();
  private readonly layout = new KeyLayout();
  private used = false;

  constructor() {
    window.addEventListener('keydown', (event) => this.onDown(event));
    window.addEventListener('keyup', (event) => this.onUp(event));
  }

  read(intent: Intent, pointing: Pointing, dt: number): void {
    const { keys } = this;
    if (this.used) pointing.device = 'mouse';
    this.used = false;
    pointing.keyNames = this.layout.names;
    for (const { code, command } of COMMANDS) if (keys.wentDown(code)) pointing.command = command;
    pointing.talking = keys.isDown('KeyV');
    if (!pointing.paused) this.steer(intent, dt);
    this.fish(intent);
    keys.endFrame();
  }

  dropHeld(): void {
    this.keys.clear();
  }

  private steer(intent: Intent, dt: number): void {
    const { keys } = this;
    const right = keys.axis('ArrowLeft', 'ArrowRight');
    const up = keys.axis('ArrowDown', 'ArrowUp');
    steerAim(intent, right, up, dt);
    intent.furthest ||= right !== 0 || up !== 0 || keys.isDown('Space');
  }

  private fish(intent: Intent): void {
    const { keys } = this;
    intent.sideStrain += keys.axis('KeyA', 'KeyD');
    intent.dragTurn += keys.axis('KeyQ', 'KeyE');
    intent.action ||= keys.isDown('Space');
    intent.give ||= keys.isDown('KeyS');
    intent.net ||= keys.isDown('KeyF');
    intent.recall ||= keys.wentDown('KeyR');
    if (keys.isDown('KeyW')) intent.wind = intent.windSpeed;
  }

  private onDown(event: KeyboardEvent): void {
    // A key that only repeats went down for something else, such as the menu's Close.
    if (event.repeat || isShortcut(event) || isOn(event, TAKE_KEYS)) return;
    if (!event.shiftKey) this.layout.learn(event.code, event.key);
    this.keys.set(event.code, true);
    this.used = true;
  }

  private onUp({ code, key }: KeyboardEvent): void {
    // While Cmd is down, macOS tells of no other key's release.
    if (key === 'Meta') this.keys.clear();
    else this.keys.set(code, false);
  }
}
