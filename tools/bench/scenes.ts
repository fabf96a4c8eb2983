/** The built game, played in the emulated headset through its controllers, in each of the scenes that are timed. */
import type { GamePage } from '../../e2e/support/gamePage';
import { Friends } from './friends';
import type { Activity } from './inPage/activities';
import type { Lab } from './lab';
import { queryOf, SETTINGS, type SceneName, type Setting } from './settings';

export const FRAME_RATE = 72;
/** Seconds of play at a stretch. */
export const TURN = 0.5;

/** Runs a timed stretch of play. */
export type Timing = (play: () => Promise<number[]>) => Promise<number[]>;

const opened = new WeakMap<Lab, Partial<Record<SceneName, Scene>>>();

export class Scene {
  private friends?: Friends;

  private constructor(
    readonly game: GamePage,
    private readonly activity: Activity,
  ) {}

  /** It has been played in for a while. The measurements of one run share it. */
  static async warm(lab: Lab, name: SceneName): Promise<Scene> {
    const scenes = opened.get(lab) ?? {};
    opened.set(lab, scenes);
    return (scenes[name] ??= await Scene.open(lab, SETTINGS[name]));
  }

  static async open(lab: Lab, { params, activity, stock, isInRoom }: Setting): Promise<Scene> {
    const server = isInRoom ? await lab.startRoomServer() : undefined;
    const game = await lab.newHeadsetPage(server?.href);
    await stock?.(game);
    await game.open(queryOf({ ...params, ...(server && { room: 'new' }) }));
    await game.enterVr();
    const scene = new Scene(game, activity);
    if (server) scene.friends = await Friends.join(lab, server, game);
    await scene.play(lab.warmUp);
    return scene;
  }

  /** Gives the milliseconds of each frame, until so many seconds of the activity have been played. */
  async play(seconds: number, timing: Timing = (play) => play(), activity = this.activity): Promise<number[]> {
    const times: number[] = [];
    while (times.length < seconds * FRAME_RATE) {
      await this.prepare(activity);
      times.push(...(await timing(() => this.playTurn(activity))));
    }
    return times;
  }

  async prepare(activity = this.activity): Promise<void> {
    if (await this.isUnderWay(activity)) return;
    await this.game.page.evaluate((activity) => window.stopwatch.prepare(activity), activity);
    await this.friends?.comeIntoView();
  }

  isUnderWay(activity = this.activity): Promise<boolean> {
    return this.game.page.evaluate((activity) => window.stopwatch.isUnderWay(activity), activity);
  }

  async playTurn(activity = this.activity): Promise<number[]> {
    await this.friends?.play(TURN);
    const times = await this.game.page.evaluate((args) => window.stopwatch.play(...args), [activity, TURN] as const);
    return !this.friends || (await this.friends.areAllSeen()) ? times : [];
  }
}
