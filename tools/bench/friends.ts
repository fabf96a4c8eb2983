/** Seven friends in the page's room, played in Node. Three fight fish, and four watch their floats. */
import { setTimeout as wait } from 'node:timers/promises';
import type { GamePage } from '../../e2e/support/gamePage';
import { idleAt } from '../../src/app/fixedViews/action';
import { ScreenAngler } from '../../src/input/screen/screenAngler';
import { MOST_PLAYERS, POSES_A_SECOND } from '../../src/net/protocol';
import { startAfresh } from '../../src/sim/angler/phases';
import { layLine, outOnWater } from '../../src/sim/scripts/scenarios';
import { hookById } from '../../testing/games';
import { Guest } from '../../testing/rooms/guest';
import type { Lab } from './lab';

/** Metres. */
const CAST = 12;
const MOST_GLANCES = 100;

export class Friends {
  private readonly scripts = Array.from({ length: MOST_PLAYERS - 1 }, () => idleAt(new ScreenAngler()));

  private constructor(
    private readonly game: GamePage,
    private readonly guests: Guest[],
  ) {}

  private static async codeOf(game: GamePage): Promise<string> {
    for (let glances = 0; glances < MOST_GLANCES; glances++) {
      const { room } = await game.state();
      if (room) return room.code;
      await wait(100);
      await game.step();
    }
    throw new Error('The room did not open.');
  }

  static async join(lab: Lab, server: URL, game: GamePage): Promise<Friends> {
    const code = await Friends.codeOf(game);
    const guests = Array.from(
      { length: MOST_PLAYERS - 1 },
      (_, i) => new Guest(server, code, `Friend ${i + 1}`, { 'player.stand': i + 2 }),
    );
    lab.onClose(() => guests.forEach(({ visit }) => visit.membership.leave()));
    const friends = new Friends(game, guests);
    await friends.comeIntoView();
    return friends;
  }

  /** The server passes on only so many poses a second, so this takes as long as it plays. */
  async play(seconds: number): Promise<void> {
    for (let poses = 0; poses < seconds * POSES_A_SECOND; poses++) {
      const due = wait(1000 / POSES_A_SECOND);
      for (const [i, guest] of this.guests.entries()) {
        const { player, world } = guest.game;
        const fights = i % 2 === 1;
        if (player.phase !== (fights ? 'fighting' : 'fishing')) {
          startAfresh(player);
          world.fishes.length = 0;
          if (fights) hookById(guest.game, 'common-carp', 0.55, outOnWater(player, CAST));
          else layLine(player, outOnWater(player, CAST));
        }
        guest.run(1 / POSES_A_SECOND, this.scripts[i]);
      }
      await due;
    }
  }

  /** The page takes them for gone when it has run on without them. */
  async comeIntoView(): Promise<void> {
    for (let glances = 0; glances < MOST_GLANCES; glances++) {
      await this.play(0.25);
      await this.game.run(0.25);
      if (await this.areAllSeen()) return;
    }
    throw new Error('The friends did not all come into view.');
  }

  async areAllSeen(): Promise<boolean> {
    return (await this.game.state()).room?.others.length === this.guests.length;
  }
}
