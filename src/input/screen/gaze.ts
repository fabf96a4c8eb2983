import { clamp, DEGREE, ease, lerp, wrapAngle } from '../../math/scalar';
import { load, pitchTo, vec3, yawTo, type Vec3 } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import { REST_GAZE, sideOf, yawToFish } from '../../sim/angler/stance';
import { TIP } from '../../sim/tackle/chain';
import { farnessOfFish } from '../screenView';
import type { Intent } from './intent';

/** With the aim right over to a side the rod has turned this far, and the view this far with it, unless a fish is on. */
const FULL_SWEEP = 50 * DEGREE;
const VIEW_SWEEP = 24 * DEGREE;
const SIDE_STRAIN = 45 * DEGREE;
/** The view's pitch with the aim at the bottom and at the top. */
const LOWEST = -32 * DEGREE;
const HIGHEST = 8 * DEGREE;
/** And with the aim in the middle, when there is the tip of a rod in its rest to watch. */
const WATCHING_TIP = 0;
/** It looks midway between a fish and the rod's tip, but keeps the fish, or a flying lure, within this of its middle. */
const KEPT_IN_VIEW = 21 * DEGREE;
/** Closed in on a far fish, it moves less with the rod: it looks this far under midway, and always this far over the fish. */
const STEADYING = 3 * DEGREE;
const LOWEST_AT_FISH = -42 * DEGREE;
/** With a fish on, the rod is held this far to its own side, where its bend shows. */
const SHOWING_BEND = 16 * DEGREE;
/** rad/s */
const TURN_RATE = 1.3;
const AIM_LAG_SECONDS = 0.14;
const FLIGHT_LAG_SECONDS = 0.3;
const FISH_LAG_SECONDS = 0.45;

const tip = vec3();

/** Where a player at a screen is looking. It follows the aim or, when one is on, the fish. */
export class Gaze {
  yaw = 0;
  pitch = REST_GAZE;
  /** Radians to the left of `yaw` that the head is turned, toward a rod that a narrow screen would lose. */
  glance = 0;
  /** For a player who asks for reduced motion, the view does not sway with the aim. */
  still = false;
  /** The way that the angler faces with the aim in the middle. */
  private heading = 0;

  reset(yaw: number): void {
    this.yaw = this.heading = yaw;
    this.pitch = REST_GAZE;
  }

  update(intent: Intent, angler: Angler, eye: Vec3, dt: number): void {
    if (angler.phase === 'fighting') {
      const fish = angler.tackle.hook;
      const toFish = pitchTo(eye, fish);
      const toTip = pitchTo(eye, load(tip, angler.tackle.chain.position, TIP));
      const midway = (toTip - toFish) / 2;
      const above = lerp(midway, Math.max(midway - STEADYING, STEADYING), this.still ? 0 : farnessOfFish(angler));
      const pitch = angler.holding === 'net' ? toFish : toFish + Math.min(above, KEPT_IN_VIEW);
      this.turnTo(yawToFish(angler.stand, eye, fish), Math.max(pitch, LOWEST_AT_FISH), FISH_LAG_SECONDS, dt);
    } else if (angler.phase === 'flying' && angler.tackle.rig.outfit !== 'fly' && !this.still) {
      this.turnTo(
        this.yaw,
        Math.max(REST_GAZE, pitchTo(eye, angler.tackle.lure) - KEPT_IN_VIEW),
        FLIGHT_LAG_SECONDS,
        dt,
      );
      return;
    } else if (angler.phase === 'landed') {
      // With the fish in hand, the angler turns back to the water, ready for the next cast.
      if (angler.holding === 'fish') this.turnTo(angler.stand.yaw, REST_GAZE, FISH_LAG_SECONDS, dt);
    } else {
      this.heading -= clamp(intent.turn, -1, 1) * TURN_RATE * dt;
      const middle = angler.rest.isIn ? WATCHING_TIP : REST_GAZE;
      const pitch = lerp(middle, intent.aimY > 0 ? HIGHEST : LOWEST, this.still ? 0 : Math.abs(intent.aimY) ** 1.5);
      this.turnTo(this.heading - intent.aimX * this.viewSweep, pitch, AIM_LAG_SECONDS, dt);
      return;
    }
    // The aim takes over again from wherever the fish has left the view.
    this.heading = this.yaw + intent.aimX * this.viewSweep;
  }

  /** `room` is how many radians to either side the screen shows. The head turns at most half-way from fish to tip. */
  glanceAtRod({ phase, holding, tackle }: Angler, eye: Vec3, room: number, dt: number): void {
    const toTip = wrapAngle(yawTo(eye, load(tip, tackle.chain.position, TIP)) - this.yaw);
    const needed = Math.sign(toTip) * clamp(Math.abs(toTip) - room, 0, Math.abs(toTip) / 2);
    this.glance = ease(this.glance, phase === 'fighting' && holding !== 'net' ? needed : 0, AIM_LAG_SECONDS, dt);
  }

  /** Where the rod should point. */
  rodYaw(intent: Intent, angler: Angler): number {
    const fighting = angler.phase === 'fighting';
    const aimed = fighting
      ? intent.aimX * FULL_SWEEP +
        sideOf(angler.params['player.hand']) * SHOWING_BEND * (1 - Math.abs(intent.sideStrain))
      : intent.aimX * (FULL_SWEEP - this.viewSweep);
    return this.yaw - clamp(aimed + intent.sideStrain * SIDE_STRAIN, -FULL_SWEEP, FULL_SWEEP);
  }

  private get viewSweep(): number {
    return this.still ? 0 : VIEW_SWEEP;
  }

  private turnTo(yaw: number, pitch: number, lag: number, dt: number): void {
    this.yaw += ease(0, wrapAngle(yaw - this.yaw), lag, dt);
    this.pitch = ease(this.pitch, pitch, lag, dt);
  }
}
