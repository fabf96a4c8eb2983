import { DOCK } from '../../src/content/places/lake/spots';
import { subtract, vec3 } from '../../src/math/vec3';
import { bundle } from '../support/bundle';
import type { GamePage } from '../support/gamePage';
import type { Place, Words } from './reader';

/** Where the pointing hand is held, in the room. */
export const HAND = vec3(0.2, 1.15, -0.35);
/** From a slider's ends to the signs beside them, in points. */
const NUDGE_REACH = 20;

/** At the card of a journey, 10 ms apart or more. */
const MOST_GLANCES = 2000;

/** Works the game's panels by the words on them: with the mouse, or in VR with the right hand's ray, on the dock. */
export class Panels {
  private constructor(private readonly game: GamePage) {}

  /** Call it before the page is opened. */
  static async attach(game: GamePage): Promise<Panels> {
    await game.page.addInitScript(await bundle('e2e/panels/reader.ts', 'iife'));
    return new Panels(game);
  }

  /** Plays a frame. */
  words(): Promise<Words[]> {
    return this.game.page.evaluate(() => window.panelReader.read());
  }

  /** All that can be read, as one line. */
  async text(): Promise<string> {
    return (await this.words()).map(({ text }) => text).join(' ');
  }

  uploads(): Promise<number> {
    return this.game.page.evaluate(() => window.panelReader.uploads);
  }

  /** The first place where `text` stands, or the first after `label`. On a screen it is scrolled into view. */
  async find(text: string, label?: string): Promise<Words> {
    const all = await this.words();
    const start = label ? all.findIndex((words) => words.text === label) : 0;
    const found = start < 0 ? undefined : all.slice(start).find((words) => words.text === text);
    if (!found) throw new Error(`"${text}" is not on show, only: ${all.map((words) => words.text).join(' | ')}`);
    if (found.beyond === 0) return found;

    const turn = (deltaY: number) =>
      document.querySelector('canvas')!.dispatchEvent(new WheelEvent('wheel', { deltaY }));
    await this.game.page.evaluate(turn, found.beyond + Math.sign(found.beyond) * NUDGE_REACH);
    const moved = (await this.words())[all.indexOf(found)];
    if (moved.beyond !== 0) throw new Error(`"${text}" cannot be scrolled into view.`);
    return moved;
  }

  locate(words: Words): Promise<Place> {
    return this.game.page.evaluate((words) => window.panelReader.locate(words), words);
  }

  async press(text: string, label?: string): Promise<void> {
    await this.drag([await this.find(text, label)]);
  }

  /** From the menu's first page, by the map, until the dark has lifted. Returns all that was said while it loaded. */
  async travelTo(spot: string): Promise<string[]> {
    await this.press('Map');
    await this.press(spot);
    await this.game.run(0.4);
    const said = await this.game.page.evaluate(async (mostGlances) => {
      const glance = () =>
        window.panelReader
          .read()
          .map(({ text }) => text)
          .join(' ');
      const said: string[] = [];
      for (let words = glance(); words.includes('To the '); words = glance()) {
        if (said.push(words) > mostGlances) throw new Error(`The journey does not end: ${words}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return said;
    }, MOST_GLANCES);
    await this.game.untilBuilt();
    await this.game.run(0.5);
    return [...new Set(said)];
  }

  /** Presses whatever is `points` to the right of the middle of `text`. */
  async pressBeside(text: string, points: number): Promise<void> {
    const words = await this.find(text);
    await this.drag([{ ...words, x: words.x + points }]);
  }

  /** Takes hold of a slider in its middle, and lets go at `share` of its length, which may lie beyond its ends. */
  async slide(label: string, share: number): Promise<void> {
    await this.drag(await this.alongSlider(label, [0.5, share]));
  }

  async alongSlider(label: string, shares: number[]): Promise<Words[]> {
    const less = await this.find('−', label);
    const length = (await this.find('+', label)).x - less.x - 2 * NUDGE_REACH;
    return shares.map((along) => ({ ...less, x: less.x + NUDGE_REACH + along * length }));
  }

  private async drag(path: Words[]): Promise<void> {
    const { game } = this;
    const { mouse } = game.page;
    const { inVr } = await game.state();
    const places = await Promise.all(path.map((words) => this.locate(words)));
    for (const [index, { world, screenX, screenY }] of places.entries()) {
      if (inVr) await game.headset.point('right', HAND, subtract(vec3(), world, DOCK.floor));
      else await mouse.move(screenX, screenY);
      await game.step(2);
      if (index > 0) continue;
      await (inVr ? game.headset.press('right', 'trigger') : mouse.down());
      await game.step(2);
    }
    await (inVr ? game.headset.press('right', 'trigger', 0) : mouse.up());
    await game.step(2);
  }
}
