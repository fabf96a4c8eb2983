import { copyPose, mixPoses, pose, toWorld, type Pose } from '../../../math/pose';
import { fromYawPitch, multiply, quat, rotate } from '../../../math/quat';
import { DEGREE } from '../../../math/scalar';
import { distance, mix, set, subtract, vec3, type Vec3 } from '../../../math/vec3';
import { MOVE_SECONDS } from '../../../sim/angler/landing/cradle';
import type { AnglerPose } from '../../../sim/angler/pose';
import type { AnglerStage } from '../anglerStage';
import type { Model } from '../model';
import { settle } from '../settle';
import { ON_HANDLE, ON_KNOB, ON_LINE, PINCH } from './grips';
import { Hand } from './hand';
import { OnFish } from './onFish';

/** A hand is drawn on the knob within these distances, in metres. Winding circles are sloppy. */
const KNOB_REACH = { resting: 0.09, winding: 0.22 } as const;
/** A pause of under this many seconds still counts as winding. */
const LINGER_SECONDS = 0.7;
const REACHING_SECONDS = 0.06;
/** After this many seconds without work, a left hand drops to here in the head's frame. */
const IDLE_SECONDS = 2;
const AT_HIP = vec3(-0.25, -0.65, -0.1);
const LOWERING_SECONDS = 0.09;
const TAKING_SECONDS = MOVE_SECONDS / 4;
/** The rod hand opens once the rod is this share of the way aside. */
const LETS_GO_OF_ROD = 0.1;
/** The line hand opens round line that runs out faster than this, in m/s. */
const LETS_LINE_RUN = 0.4;
/** How a hand on the knob is turned in from the rod's direction, and tipped up from it. */
const WINDING_YAW = 50 * DEGREE;
const WINDING_PITCH = 25 * DEGREE;

const grip = pose();
const wrist = pose();
const turn = quat();
const offset = vec3();

/** Puts an angler's two hands on whatever they hold. */
export class Hands {
  readonly rod: Hand;
  readonly other: Hand;
  /** Each from 0, where the player holds the other hand, to 1. */
  private onKnob = 0;
  private underFish = 0;
  private lowered = 1;
  private sinceWinding = Infinity;
  /** As of the last frame with a fish in hand, so that the rod hand comes away from it gently too. */
  private twoHanded = 0;
  private readonly underHead = new OnFish('front');
  private readonly underTail = new OnFish('back');

  constructor(stage: AnglerStage, model: Model) {
    this.rod = new Hand(stage, 'rod hand', model);
    this.other = new Hand(stage, 'other hand', model);
  }

  /** `onScreen` says that they are seen from the angler's own eyes, on a screen: they then have arms. */
  update(angler: AnglerPose, knob: Vec3, onScreen: boolean, dt: number): void {
    this.rod.sleeve.isVisible = this.other.sleeve.isVisible = onScreen;
    this.underFish = settle(this.underFish, angler.holding === 'fish' ? 1 : 0, TAKING_SECONDS, dt);
    this.poseRodHand(angler, onScreen, dt);
    this.poseOtherHand(angler, knob, onScreen, dt);
  }

  private poseRodHand(angler: AnglerPose, onScreen: boolean, dt: number): void {
    const { side, reel, head } = angler;
    const onRod = reel.fingerOn ? ON_LINE : ON_HANDLE;
    const empty = Math.max(angler.rodAside, angler.rested) > LETS_GO_OF_ROD ? angler.fingers.rod : onRod.bends;
    if (angler.holding === 'fish') this.twoHanded = angler.twoHanded;
    const share = this.twoHanded * this.underFish;
    copyPose(grip, angler.rodHand);
    if (onScreen) lowerToHip(head, -side, angler.rested);
    this.underTail.reach(onRod.wristFor(wrist, grip, side), angler, side, share);
    this.rod.update(wrist, side, share > 0.5 ? this.underTail.grasp.bends : empty, head, dt);
  }

  private poseOtherHand(angler: AnglerPose, knob: Vec3, onScreen: boolean, dt: number): void {
    const { otherHand, side, holding, reel, head, lineInHand } = angler;
    this.sinceWinding = reel.crankRate > 0 && !lineInHand ? 0 : this.sinceWinding + dt;
    const reach = this.sinceWinding < LINGER_SECONDS ? KNOB_REACH.winding : KNOB_REACH.resting;
    const isFree = holding === 'nothing' && !lineInHand && angler.rodAside === 0;
    const holdsKnob = isFree && distance(otherHand.position, knob) < reach;
    this.onKnob = settle(this.onKnob, holdsKnob ? 1 : 0, REACHING_SECONDS, dt);

    mixPoses(grip, otherHand, pinching(knob, angler.grip, side), this.onKnob);
    if (onScreen) this.lowerWhenIdle(angler, dt);
    this.underHead.reach(ON_HANDLE.wristFor(wrist, grip, -side), angler, -side, this.underFish);
    const pinches = holdsKnob || (lineInHand && reel.payOutSpeed < LETS_LINE_RUN);
    const bends = pinches ? ON_KNOB.bends : holding === 'net' ? ON_HANDLE.bends : angler.fingers.other;
    this.other.update(wrist, -side, holding === 'fish' ? this.underHead.grasp.bends : bends, head, dt);
  }

  /** On a screen, a hand that rested on the crank would hide the water, and cross the face in every back-cast. */
  private lowerWhenIdle({ phase, holding, reel, side, head, lineInHand }: AnglerPose, dt: number): void {
    const isWinding = this.sinceWinding < IDLE_SECONDS && !reel.fingerOn;
    const isBusy = isWinding || lineInHand || phase === 'fighting' || holding !== 'nothing';
    this.lowered = settle(this.lowered, isBusy ? 0 : 1, LOWERING_SECONDS, dt);
    lowerToHip(head, side, this.lowered);
  }
}

/** Moves `grip` that share of the way to the left hip, or with a `side` of −1 to the right one. */
function lowerToHip(head: Pose, side: number, share: number): void {
  toWorld(offset, head, set(offset, side * AT_HIP.x, AT_HIP.y, AT_HIP.z));
  mix(grip.position, grip.position, offset, share);
}

function pinching(knob: Vec3, rod: Pose, side: number): Pose {
  multiply(wrist.rotation, rod.rotation, fromYawPitch(turn, -side * WINDING_YAW, WINDING_PITCH));
  subtract(wrist.position, knob, rotate(offset, wrist.rotation, set(offset, -side * PINCH.x, PINCH.y, PINCH.z)));
  return wrist;
}
