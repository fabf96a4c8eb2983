/** Fishing at a screen, as a player does it: by what can be seen, through real input events. */
import type { PageState } from '../src/app/pageApi';
import { expect, type GamePage } from './support';

/** The buttons of one device. */
export interface Buttons {
  action(down: boolean): Promise<unknown>;
  wind(down: boolean): Promise<unknown>;
  net(down: boolean): Promise<unknown>;
}

export function mouseButtons({ page }: GamePage): Buttons {
  return {
    action: (down) => (down ? page.mouse.down() : page.mouse.up()),
    wind: (down) => page.mouse[down ? 'down' : 'up']({ button: 'right' }),
    net: (down) => page.keyboard[down ? 'down' : 'up']('KeyF'),
  };
}

/** Plays until `seen` holds, for at most so many seconds, and says whether it did. It runs in the page. */
export function watchFor(game: GamePage, seen: (state: PageState) => boolean, seconds: number): Promise<boolean> {
  return game.page.evaluate(`(() => {
    const seen = ${seen.toString()};
    const { clock } = window.harness;
    for (let time = 0; time < ${seconds}; time += clock.period) {
      if (seen(window.tightline.state())) return true;
      clock.step();
    }
    return false;
  })()`);
}

export async function hold(game: GamePage, button: (down: boolean) => Promise<unknown>, seconds: number) {
  await button(true);
  await game.run(seconds);
  await button(false);
  await game.step();
}

export async function aimAt(game: GamePage, x: number, y: number) {
  const { width, height } = game.page.viewportSize()!;
  await game.page.mouse.move(x * width, y * height);
  await game.run(0.6);
}

/** Winds up for so many seconds and lets fly. Returns how far from the rod the lure came down. */
export async function cast(game: GamePage, buttons: Buttons, seconds: number): Promise<number> {
  await hold(game, (down) => buttons.action(down), seconds);
  const { lure, rodButt } = await game.until('fishing', 10);
  return Math.hypot(lure[0] - rodButt[0], lure[2] - rodButt[2]);
}

/** Strikes each time the float goes under, until a fish is on. */
export async function hookOne(game: GamePage, buttons: Buttons) {
  await game.run(1);
  for (let takes = 0; takes < 4 && (await game.state()).phase === 'fishing'; takes++) {
    expect(await watchFor(game, ({ lure }) => lure[1] < -0.17, 60), 'the float goes under').toBe(true);
    await hold(game, (down) => buttons.action(down), 0.1);
    await watchFor(game, ({ phase }) => phase === 'fighting', 6);
  }
  expect((await game.state()).phase).toBe('fighting');
}

/** Winds the fish in to the dock's edge and nets it. */
export async function netIt(game: GamePage, buttons: Buttons) {
  await buttons.wind(true);
  await watchFor(game, ({ lure, phase }) => phase !== 'fighting' || Math.hypot(lure[0], lure[2]) < 4.5, 180);
  await buttons.net(true);
  await game.until('landed', 60);
  await buttons.net(false);
  await buttons.wind(false);
}
