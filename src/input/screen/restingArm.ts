import { mixPoses, pose } from '../../math/pose';
import { moveToward, smoothstep } from '../../math/scalar';
import type { Angler } from '../../sim/angler/angler';
import type { InputRecord } from '../../sim/angler/inputRecord';
import { mayRest, restPoseOf } from '../../sim/angler/rodRest';
import type { Intent } from './intent';

/** Seconds for which a ledger is left alone before its rod is put down, and that the arm takes to do that and to come back. */
const IDLE_SECONDS = 2.5;
const REACHING_SECONDS = 0.9;
const RETURNING_SECONDS = 0.4;

const rest = pose();

/** On a screen, the arm stands a ledger's rod in its rest whenever the player leaves it be, and any use takes it up. */
export class RestingArm {
  private idleSeconds = 0;
  private reach = 0;

  /** After the grip and the finger have been filled in. */
  update(input: InputRecord, intent: Intent, angler: Angler, dt: number): void {
    const { isIn } = angler.rest;
    const isUsed = intent.action || intent.wind > 0 || intent.recall;
    this.idleSeconds = mayRest(angler) && !isUsed ? this.idleSeconds + dt : 0;
    if (isIn && intent.action) input.finger = 1;

    const puttingDown = this.idleSeconds > IDLE_SECONDS && angler.rest.share < 1 && !angler.fishOn;
    this.reach = moveToward(this.reach, Number(puttingDown), dt / (puttingDown ? REACHING_SECONDS : RETURNING_SECONDS));
    if (this.reach === 0) return;
    restPoseOf(rest, angler.stand, angler.params['player.hand']);
    mixPoses(input.grip, input.grip, rest, smoothstep(0, 1, this.reach));
  }
}
