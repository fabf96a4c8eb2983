import { copyPose, mixPoses, pose, type Pose } from '../../math/pose';
import { angleBetween } from '../../math/quat';
import { clamp, smoothstep, TAU } from '../../math/scalar';
import { add, distance, length, scale, set, subtract, vec3 } from '../../math/vec3';
import type { Tracking } from './trackedHand';

/** No hand is faster than this, in m/s and rad/s: a faster pose has jumped. */
const TOP_SPEED = 15;
const TOP_TURN_RATE = 50;
/** How fast the error of a guessed position is taken out, in m/s: too slowly to strike. */
const SLIP_SPEED = 0.8;
/** Seconds in which the rod is eased to a hand that turned up elsewhere. */
const EASE_SECONDS = 0.4;
/** A swing is made up for if no more than this much of it went unseen, in seconds. */
export const LONGEST_UNSEEN_SWING = 0.35;

/** The filter on a bare hand: its cutoff at rest, in Hz, and what each m/s of the rod's tip adds to that. */
const RESTING_CUTOFF = 1.2;
const CUTOFF_PER_SPEED = 1.2;
const ROD_LENGTH = 2;

export interface HandReading {
  tracking: Tracking;
  grip: Pose;
  bare: boolean;
}

/** Turns a hand's tracking, with its gaps, guesses and jitter, into a motion that a hand could have made. */
export class SteadyHand {
  readonly pose = pose();
  /** The pose is not moving as the hand did, so the tackle must be carried along. */
  carried = false;
  /** The pose is replaying a part of a swing that went unseen, so a release must wait for it. */
  catchingUp = false;
  /** Seconds since the hand was last seen. */
  unseenFor = Infinity;

  private readonly lastReading = pose();
  private lastTracking: Tracking = 'lost';
  private readonly filtered = pose();
  /** Added to the reported position, to bridge its steps in and out of guessing. */
  private readonly slip = vec3();
  private readonly target = pose();
  private readonly blendStart = pose();
  private blendSeconds = 0;
  private blendAge = 0;
  private snapping = true;

  /** The room has moved, and the eyes with it: the next pose is taken at once. */
  snap(): void {
    this.snapping = true;
  }

  /** The game stood still while the hand moved on, for who knows how long. */
  rejoin(): void {
    this.startBlend(EASE_SECONDS, false);
    this.unseenFor = Infinity;
  }

  /** `casting` says that the finger holds the line. */
  follow(hand: HandReading, casting: boolean, dt: number): void {
    if (hand.tracking === 'lost') {
      this.unseenFor += dt;
    } else {
      this.bridge(hand, casting, dt);
      this.filter(hand, dt);
      this.blend(dt);
      copyPose(this.lastReading, hand.grip);
      this.unseenFor = 0;
    }
    this.lastTracking = hand.tracking;
  }

  /** Decides how to get over any break between the last reading and this one. */
  private bridge({ grip, tracking }: HandReading, casting: boolean, dt: number): void {
    const leapt = distance(grip.position, this.lastReading.position) > TOP_SPEED * dt;
    const spun = angleBetween(grip.rotation, this.lastReading.rotation) > TOP_TURN_RATE * dt;

    if (this.snapping) {
      this.startBlend(0, false);
    } else if (this.lastTracking === 'lost') {
      const midSwing = casting && this.unseenFor <= LONGEST_UNSEEN_SWING;
      this.startBlend(midSwing ? this.unseenFor + dt : EASE_SECONDS, midSwing);
    } else if (tracking !== this.lastTracking || (tracking === 'guessed' && leapt)) {
      subtract(this.slip, add(this.slip, this.slip, this.lastReading.position), grip.position);
    } else if (dt > 0 && (leapt || spun)) {
      this.startBlend(EASE_SECONDS, false);
    }
    const slipped = length(this.slip);
    if (slipped > 0) scale(this.slip, this.slip, clamp(1 - (SLIP_SPEED * dt) / slipped, 0, 1));
  }

  /**
   * A low-pass filter whose cutoff rises with speed, as in the 1€ filter: a still rod does not tremble, and a cast
   * does not lag. A controller needs none.
   */
  private filter({ grip, bare }: HandReading, dt: number): void {
    const { filtered } = this;
    const tipTravel =
      distance(grip.position, filtered.position) + ROD_LENGTH * angleBetween(grip.rotation, filtered.rotation);
    const cycles = RESTING_CUTOFF * dt + CUTOFF_PER_SPEED * tipTravel;
    if (bare && !this.snapping) mixPoses(filtered, filtered, grip, 1 - Math.exp(-TAU * cycles));
    else copyPose(filtered, grip);
  }

  private blend(dt: number): void {
    const { target } = this;
    copyPose(target, this.filtered);
    add(target.position, target.position, this.slip);

    const blending = this.blendAge < this.blendSeconds;
    this.blendAge += dt;
    this.carried = this.snapping || (blending && !this.catchingUp);
    this.snapping = false;
    if (!blending) {
      this.catchingUp = false;
      copyPose(this.pose, target);
      return;
    }
    mixPoses(this.pose, this.blendStart, target, smoothstep(0, this.blendSeconds, this.blendAge));
  }

  private startBlend(seconds: number, catchingUp: boolean): void {
    copyPose(this.blendStart, this.pose);
    set(this.slip, 0, 0, 0);
    this.blendSeconds = seconds;
    this.blendAge = 0;
    this.catchingUp = catchingUp;
  }
}
