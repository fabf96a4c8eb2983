import type { Pose } from '../../math/pose';
import { clamp, DEGREE, ease } from '../../math/scalar';
import { stride } from '../../math/vec3';
import { holdRod, look } from '../../sim/anglers/stance';
import type { InputRecord } from '../../sim/inputRecord';
import { SPOTS, type SpotName } from '../../sim/lake/spots';
import type { Game } from '../../sim/state';
import { HelpingHand } from '../helpingHand';
import { Gaze } from './gaze';
import type { Intent } from './intent';
import { RodArm } from './rodArm';

/** Beside an open panel the rod is laid this far to the right, where its bend can be seen. */
const SHOWING_ANGLE = 20 * DEGREE;

/** Metres. A screen's view is narrow, so the hands are held lower than in life, out of the way. */
const HANDS_LOWER = 0.06;
/** To net a fish the angler kneels, out and down by these many metres, and lifts the rod to bring it within reach. */
const STOOP = { out: 0.6, down: 0.65, lift: 30 * DEGREE, seconds: 0.35 };

/** Turns what a player at a screen asks for into the motion of a head and two hands, as a headset would report it. */
export class ScreenAngler {
  readonly arm = new RodArm();
  readonly gaze = new Gaze();
  private readonly otherHand = new HelpingHand();
  private stooping = 0;
  private spot: SpotName | null = null;

  /** Lets a cast that is being wound up come to nothing. */
  dropCast(): void {
    if (this.arm.isWindingUp) this.arm.reset(this.arm.yaw);
  }

  move(input: InputRecord, intent: Intent, game: Game, panelOpen: boolean, dt: number): void {
    const { arm, gaze } = this;
    if (this.spot !== game.spot) {
      this.spot = game.spot;
      gaze.reset(SPOTS[game.spot].yaw);
      arm.reset(gaze.yaw);
      input.jumped = true;
    }

    gaze.update(intent, game, input.head.position, dt);
    const aside = panelOpen ? SHOWING_ANGLE : 0;
    arm.update(intent, gaze.rodYaw(intent, game) - aside, game, dt);
    look(input, game.spot, gaze.yaw, gaze.pitch);
    this.stoop(input.head, game, dt);
    holdRod(input, game.params['player.hand'], gaze.yaw, arm.yaw, arm.pitch + this.stooping * STOOP.lift);
    input.grip.position.y -= HANDS_LOWER;
    this.otherHand.update(input, game, intent.net, dt);
    input.steadying = arm.isWindingUp;
    input.finger = arm.finger;
    // Any angler winds into a strike.
    const striking = arm.isStriking && game.phase === 'fishing' && game.fishOn !== null;
    input.crank = striking ? 1 : clamp(intent.wind, 0, 1);
    input.dragTurn = clamp(intent.dragTurn, -1, 1);
    input.recall = intent.recall;
  }

  private stoop({ position }: Pose, game: Game, dt: number): void {
    this.stooping = ease(this.stooping, game.holding === 'net' ? 1 : 0, STOOP.seconds, dt);
    stride(position, position, this.gaze.yaw, this.stooping * STOOP.out).y -= this.stooping * STOOP.down;
  }
}
