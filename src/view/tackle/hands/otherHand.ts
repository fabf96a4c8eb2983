import { mixPoses, pose, type Pose } from '../../../math/pose';
import { fromYawPitch, multiply, quat, rotate } from '../../../math/quat';
import { DEGREE } from '../../../math/scalar';
import { distance, subtract, vec3, type Vec3 } from '../../../math/vec3';
import type { Game } from '../../../sim/state';
import { settle } from '../settle';
import { HandPose, type Hold } from './handPose';

/** A winding hand is drawn on the knob when it is this near, in metres: people's circles are sloppy. */
const KNOB_REACH = 0.22;
/** It stays there through a pause in the winding of this many seconds. */
const LINGER_SECONDS = 0.7;
const REACHING_SECONDS = 0.06;
/** The gap between thumb and forefinger, in the hand's frame. */
const PINCH = vec3(0, 0, -0.042);
/** How a hand on the knob is turned in from the rod's direction, and tipped up from it. */
const WINDING_YAW = 50 * DEGREE;
const WINDING_PITCH = 35 * DEGREE;

const HOLD_FOR: Record<Game['holding'], Hold> = { nothing: 'open', net: 'rod', fish: 'fish' };

const onKnob = pose();
const drawn = pose();
const turn = quat();
const pinch = vec3();

/** The hand that winds, nets and holds the fish. */
export class OtherHand {
  readonly pose = new HandPose();
  /** From 0 (where the player holds it) to 1 (on the knob). */
  private reach = 0;
  private sinceWinding = Infinity;

  /** `side` is the rod hand's: 1 for right, −1 for left. */
  update(game: Game, knob: Vec3, side: number, head: Pose | null, dt: number): void {
    const { grip, otherHand } = game.input;
    this.sinceWinding = game.tackle.reel.crankRate > 0 ? 0 : this.sinceWinding + dt;
    const isNear = distance(otherHand.position, knob) < KNOB_REACH;
    const isWinding = game.holding === 'nothing' && isNear && this.sinceWinding < LINGER_SECONDS;
    this.reach = settle(this.reach, isWinding ? 1 : 0, REACHING_SECONDS, dt);
    mixPoses(drawn, otherHand, pinching(knob, grip, side), this.reach);
    this.pose.update(drawn, -side, isWinding ? 'knob' : HOLD_FOR[game.holding], head, dt);
  }
}

function pinching(knob: Vec3, grip: Pose, side: number): Pose {
  multiply(onKnob.rotation, grip.rotation, fromYawPitch(turn, -side * WINDING_YAW, WINDING_PITCH));
  subtract(onKnob.position, knob, rotate(pinch, onKnob.rotation, PINCH));
  return onKnob;
}
