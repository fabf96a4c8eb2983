import { lerp, ramp, smoothstep } from '../../math/scalar';
import type { Angler } from '../../sim/angler/angler';
import { fingerAt, SWING_FROM, SWING_TO } from '../../sim/scripts/standardSwing';
import { wouldOvershoot } from './feathering';

/** Seconds: to hold the finish. */
const FOLLOW_THROUGH_SECONDS = 0.9;
/** The forward swing goes from its slowest to its fastest between these shares of the tackle's longest cast. */
const SWING_SHARES = [0.12, 0.9] as const;
/**
 * Seconds to take the rod back, and to wait there until it is still; and those of the slowest and the fastest swing.
 * A practised hand lets go so many seconds after that share of the swing, which is near the best for the outfit as it comes.
 */
const LIGHT_ROD = { back: 0.45, settling: 0.25, slowest: 1.15, fastest: 0.3, releaseShare: 0.39, releaseDelay: 0.085 };
const LONG_ROD = { back: 0.7, settling: 0.6, slowest: 1.5, fastest: 0.36, releaseShare: 0.45, releaseDelay: 0.15 };

/**
 * An overhead cast, as an arm and a finger make it. The swing is a little more than the range needs, and the finger
 * feathers the line to drop the lure there, as an angler's does. The rod does the throwing.
 */
export class CastStroke {
  stage: 'none' | 'back' | 'forward' = 'none';
  pitch = 0;
  finger = 0;

  private seconds = 0;
  private from = 0;
  /** From 0 for the gentlest swing to 1 for the hardest. */
  private effort = 0;
  /** Metres from the stand at which to drop the lure, or null while that is not yet known. */
  private range: number | null = null;

  /** The rod is at the back, or on its way there, and has not been told how far to throw. */
  get isWaiting(): boolean {
    return this.stage === 'back' && this.range === null;
  }

  takeBack(pitch: number): void {
    this.pitch = pitch;
    this.range = null;
    this.enter('back');
  }

  /** Swings as soon as the rod is still. A range that is the tackle's `longest` is not feathered. */
  throwTo(range: number, longest: number): void {
    this.effort = ramp(...SWING_SHARES, range / longest);
    this.range = range < longest ? range : Infinity;
  }

  drop(): void {
    this.stage = 'none';
    this.finger = 0;
  }

  update(angler: Angler, dt: number): void {
    this.seconds += dt;
    this.finger = 0;
    if (this.stage === 'back') this.goBack(angler);
    else if (this.stage === 'forward') this.swing(angler);
    if (angler.phase === 'flying' && wouldOvershoot(angler, this.range ?? Infinity)) this.finger = 1;
  }

  private enter(stage: 'back' | 'forward'): void {
    this.stage = stage;
    this.seconds = 0;
    this.from = this.pitch;
  }

  private goBack(angler: Angler): void {
    const { back, settling } = timingOf(angler);
    this.finger = 1;
    this.pitch = lerp(this.from, SWING_FROM, smoothstep(0, back, this.seconds));
    if (this.range !== null && this.seconds >= back + settling) this.enter('forward');
  }

  private swing(angler: Angler): void {
    const { seconds } = this;
    const { slowest, fastest, releaseShare, releaseDelay } = timingOf(angler);
    const swingSeconds = 1 / lerp(1 / slowest, 1 / fastest, this.effort);
    this.pitch = lerp(this.from, SWING_TO, smoothstep(0, swingSeconds, seconds));
    this.finger = fingerAt(seconds, releaseShare * swingSeconds + releaseDelay);
    if (seconds > swingSeconds + (angler.phase === 'flying' ? FOLLOW_THROUGH_SECONDS : 0)) this.stage = 'none';
  }
}

function timingOf({ tackle }: Angler): typeof LIGHT_ROD {
  return tackle.rig.outfit === 'surf' ? LONG_ROD : LIGHT_ROD;
}
