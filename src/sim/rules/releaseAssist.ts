import { copyPose, forwardOf, pose, type Pose } from '../../math/pose';
import { clamp, DEGREE } from '../../math/scalar';
import { dot, length, load, normalize, scale, vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import { STEP } from '../constants';
import type { Game } from '../state';
import { createBlank } from '../tackle/blank';
import { copyMotion, createChain, endVelocity, lineBeyondTip, TIP, type Chain } from '../tackle/chain';
import { createLine } from '../tackle/line';
import { RIGS } from '../tackle/rigs';
import { stepTackle } from '../tackle/tackle';

/**
 * A good release lasts some 30 ms, and people let go late. The assist moves the moment of release toward the best one,
 * and changes nothing else: the swing is the player's, and the flight is whatever that swing gives.
 *
 * The best moment is when the lure moves most nearly the way the player faces and 25° up. In an overhead cast that is
 * when its climb falls through 25°, and in a sidearm cast when it comes round to the front.
 */
export interface ReleaseAssist {
  /** The tackle at the best moment so far, and the grip at each step since. */
  saved: Chain;
  gripsSince: Pose[];
  /** −1 if there has been no best moment lately. */
  stepsSinceBest: number;
  /** The lure's speed in the ideal direction then, in m/s. */
  bestSpeed: number;
  /** How far the lure's motion is from the ideal direction, in radians, and how far that fell in the last step. */
  miss: number;
  closing: number;
  /** Steps for which an early release has been held. */
  heldSteps: number;
  topTipSpeed: number;
}

const IDEAL_CLIMB = 25 * DEGREE;
/** Seconds, at full assist: how long an early release is held, and how far a late one is taken back. */
const MAX_HOLD = 0.07;
const MAX_REWIND = 0.11;
/** A best moment is forgotten after this many steps: a quarter of a second. */
const MEMORY = 90;
/** Anything slower, in m/s, or further from the ideal is a lob, a drop or a back-cast, and is left alone. */
const SWING_SPEED = 6;
const MAX_MISS = 50 * DEGREE;

const ideal = vec3();
const velocity = vec3();

export function createReleaseAssist(params: Params): ReleaseAssist {
  return {
    saved: createChain(createBlank(params), createLine('nylon', 0.25), RIGS.float),
    gripsSince: Array.from({ length: MEMORY }, pose),
    stepsSinceBest: -1,
    bestSpeed: 0,
    miss: Math.PI,
    closing: 0,
    heldSteps: 0,
    topTipSpeed: 0,
  };
}

export function beginSwing(assist: ReleaseAssist): void {
  assist.stepsSinceBest = -1;
  assist.miss = Math.PI;
  assist.closing = assist.heldSteps = assist.topTipSpeed = 0;
}

/** Watches the step just taken with the finger on the line. */
export function followSwing({ assist, tackle, input }: Game): void {
  const { chain } = tackle;
  assist.topTipSpeed = Math.max(assist.topTipSpeed, tipSpeed(chain));
  if (assist.stepsSinceBest === MEMORY) assist.stepsSinceBest = -1;
  if (assist.stepsSinceBest >= 0) copyPose(assist.gripsSince[assist.stepsSinceBest++], tackle.grip);

  forwardOf(ideal, input.head).y = 0;
  scale(ideal, normalize(ideal, ideal), Math.cos(IDEAL_CLIMB)).y = Math.sin(IDEAL_CLIMB);
  const usefulSpeed = dot(endVelocity(velocity, chain), ideal);
  const miss = Math.acos(clamp(usefulSpeed / (length(velocity) + 1e-9), -1, 1));
  const closing = assist.miss - miss;

  const isNearest = (assist.closing > 0 && closing <= 0) || (closing > 0 && miss < closing / 2);
  const isBest = assist.stepsSinceBest < 0 || (usefulSpeed > assist.bestSpeed && assist.stepsSinceBest > 1);
  if (isNearest && isBest && miss < MAX_MISS && usefulSpeed > SWING_SPEED) {
    copyMotion(assist.saved, chain);
    assist.stepsSinceBest = 0;
    assist.bestSpeed = usefulSpeed;
  }
  assist.miss = miss;
  assist.closing = closing;
}

/** The player's finger is off the line. Lets the line go and returns true, or holds on for another step. */
export function letGo(game: Game): boolean {
  const { assist, tackle, cast } = game;
  const strength = game.params['cast.assist'];
  const isEarly = assist.stepsSinceBest < 0 && (assist.heldSteps > 0 || tipSpeed(tackle.chain) > SWING_SPEED);
  if (isEarly && assist.heldSteps < Math.round((strength * MAX_HOLD) / STEP)) {
    assist.heldSteps++;
    return false;
  }

  cast.tipSpeed = assist.topTipSpeed;
  cast.lateBy = lateness(assist, isEarly);
  const rewind = Math.min(assist.stepsSinceBest, Math.round((strength * MAX_REWIND) / STEP));
  if (rewind > 0) replay(game, rewind);
  tackle.reel.fingerOn = false;
  return true;
}

/** Goes back to the best moment and steps to the present again, with the finger off for the last `freeSteps`. */
function replay(game: Game, freeSteps: number): void {
  const { assist, tackle } = game;
  copyMotion(tackle.chain, assist.saved);
  tackle.lineOut = lineBeyondTip(tackle.chain);
  for (let step = 0; step < assist.stepsSinceBest; step++) {
    tackle.reel.fingerOn = step < assist.stepsSinceBest - freeSteps;
    copyPose(tackle.grip, assist.gripsSince[step]);
    stepTackle(game, 0);
  }
}

/** If the best moment has not yet come, it is foretold from how fast the lure is turning toward the ideal. */
function lateness({ stepsSinceBest, heldSteps, miss, closing }: ReleaseAssist, isEarly: boolean): number | null {
  if (stepsSinceBest >= 0) return (stepsSinceBest - heldSteps) * STEP;
  if (!isEarly || closing <= 0) return null;
  return -(heldSteps + Math.min(miss / closing, MEMORY)) * STEP;
}

function tipSpeed(chain: Chain): number {
  return length(load(velocity, chain.velocity, TIP));
}
