import { copyPose } from '../math/pose';
import { clamp } from '../math/scalar';
import { PARAM_KEYS, type Params } from '../params/table';
import { copyInputRecord, createInputRecord, type InputRecord } from '../sim/angler/inputRecord';
import { advance, MAX_FRAME } from '../sim/game';
import { standStill } from '../sim/scripts/script';
import type { App } from './app';

/** Seconds that the lake and the tackle need to take up a change of parameters. */
const SHOWING_SECONDS = 1;

/** Reads the device and plays a frame, unless play is paused, by the menu or because the player is away, or a place is loading. */
export class Simulator {
  private readonly input = createInputRecord();
  private readonly inputs = [this.input];
  private lastTime: number | null = null;
  /** The parameters as of the last frame of a pause, and for how much longer a change to them is being shown. */
  private seen: Params | null = null;
  private showingSeconds = 0;
  private isStopped = false;

  constructor(
    private readonly app: Pick<App, 'game' | 'frame' | 'device' | 'pointing' | 'recorder' | 'isLoading'> &
      Partial<Pick<App, 'company'>>,
  ) {
    copyInputRecord(this.input, app.game.player.input);
  }

  /** `time` is in seconds. */
  playFrame(time: number): void {
    const { game, frame, device, pointing, recorder } = this.app;
    const { input } = this;
    const wasStopped = this.isStopped || (frame.paused && this.showingSeconds <= 0);
    frame.elapsed = clamp(time - (this.lastTime ?? time), 0, MAX_FRAME);
    this.lastTime = time;

    input.jumped = false;
    pointing.paused = frame.paused;
    if (frame.playing) device.read(input, pointing, game.player, frame.elapsed);
    frame.paused = frame.playing && (device.playerAway || pointing.holdsPlay);

    const goesOn = !this.app.isLoading && (!frame.paused || this.hasChangeToShow());
    this.isStopped = !goesOn;
    frame.dt = goesOn && !wasStopped ? frame.elapsed : 0;
    if (frame.paused) standStill(input, game.player, frame.dt);
    if (goesOn) {
      input.jumped ||= wasStopped;
      recorder.note(game, input, frame.dt);
      advance(game, this.inputs, frame.dt);
    } else {
      moveBody(game.player.input, input);
    }
    if (!frame.paused) this.showingSeconds = 0;
    this.seen = frame.paused ? Object.assign(this.seen ?? { ...game.player.params }, game.player.params) : null;
  }

  /** A change that is made in a pause gets a moment of play in which to show, and a room goes on, but never at the risk of a fish. */
  private hasChangeToShow(): boolean {
    const { game, frame, company } = this.app;
    const { seen } = this;
    const { params, fishOn } = game.player;
    this.showingSeconds -= frame.elapsed;
    if (game.fade > 0 || company?.code || (seen && PARAM_KEYS.some((key) => params[key] !== seen[key])))
      this.showingSeconds = SHOWING_SECONDS;
    if (fishOn) this.showingSeconds = 0;
    return this.showingSeconds > 0;
  }
}

/** The head and hands are the player's own, and go on moving in a pause. The next frame of play overwrites them. */
function moveBody(shown: InputRecord, input: InputRecord): void {
  copyPose(shown.head, input.head);
  copyPose(shown.grip, input.grip);
  copyPose(shown.otherHand, input.otherHand);
  shown.fingers.rod.set(input.fingers.rod);
  shown.fingers.other.set(input.fingers.other);
}
