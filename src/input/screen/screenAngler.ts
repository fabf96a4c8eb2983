import { clamp, DEGREE } from '../../math/scalar';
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

/** Turns what a player at a screen asks for into the motion of a head and two hands, as a headset would report it. */
export class ScreenAngler {
  readonly arm = new RodArm();
  readonly gaze = new Gaze();
  private readonly otherHand = new HelpingHand();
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
    holdRod(input, game.params['player.hand'], gaze.yaw, arm.yaw, arm.pitch);
    this.otherHand.update(input, game, intent.net, dt);
    input.steadying = arm.isWindingUp;
    input.finger = arm.finger;
    // Any angler winds into a strike.
    const striking = arm.isStriking && game.phase === 'fishing' && game.fishOn !== null;
    input.crank = striking ? 1 : clamp(intent.wind, 0, 1);
    input.dragTurn = clamp(intent.dragTurn, -1, 1);
    input.recall = intent.recall;
  }
}
