import { clamp, DEGREE, ease, lerp, ramp, smoothstep, wrapAngle } from '../../math/scalar';
import { yawTo } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import { CastStroke } from './castStroke';
import { FlyArm } from './flyArm';
import type { Intent } from './intent';

/** The rod's pitch with the aim at the bottom, in the middle and at the top. */
const LOWEST = -8 * DEGREE;
const MIDDLE = 22 * DEGREE;
const HIGHEST = 68 * DEGREE;
/** A fish is played with the rod this much higher, which leaves some to give. */
const PLAYING = 42 * DEGREE;
/** And over a drifting fly it is this low, which leaves the line on the water. */
const DRIFTING = 12 * DEGREE;
/** The surf rod's tip is so high that it would lift a spoon out of the water, unless it is wound with the rod this low. */
const SPOONING = 2 * DEGREE;
/** The arm follows the aim through two lags of this many seconds, so that it never jerks harder than a hand could. */
const LAG_SECONDS = 0.045;
/** A strike sweeps the rod up by this much. */
const STRIKE_SWEEP = 62 * DEGREE;
/** The same button twitches a lure, or lifts into a hooked fish, by a smaller sweep. */
const TWITCH_SWEEP = 34 * DEGREE;
/** Seconds after the press at which the rod is up, starts to fall, and is down again. */
const STRIKE_TIMES = { up: 0.12, falling: 0.5, down: 1.5 };
const STRIKE_LIMIT = 100 * DEGREE;

/** The arm of a player at a screen. It only moves the grip and the finger. */
export class RodArm {
  yaw = 0;
  pitch = MIDDLE;
  finger = 0;
  readonly stroke = new CastStroke();
  readonly fly = new FlyArm();

  private laggingYaw = 0;
  private laggingPitch = MIDDLE;
  private sinceStrike = Infinity;
  private sweep = 0;

  get isStriking(): boolean {
    return this.sinceStrike < STRIKE_TIMES.down;
  }

  get isCasting(): boolean {
    return this.stroke.stage !== 'none' || this.fly.stage !== 'none';
  }

  /** Drops what it was doing and points the rod at once. */
  reset(yaw: number): void {
    this.stroke.drop();
    this.fly.drop();
    this.yaw = this.laggingYaw = yaw;
    this.pitch = this.laggingPitch = MIDDLE;
    this.finger = 0;
    this.sinceStrike = Infinity;
  }

  strike({ phase, fishOn, tackle }: Angler): void {
    this.sinceStrike = 0;
    this.sweep = phase === 'fishing' && (fishOn || tackle.rig.baited) ? STRIKE_SWEEP : TWITCH_SWEEP;
  }

  /** A fly is cast `range` metres. */
  update(intent: Intent, aimedYaw: number, range: number, angler: Angler, dt: number): void {
    const { stroke, fly } = this;
    this.sinceStrike += dt;
    stroke.update(angler, dt);
    if (isDrifting(angler) && intent.sideStrain !== 0) fly.mender.begin(-Math.sign(intent.sideStrain));
    fly.update(intent.action, range, aimedYaw, angler, dt);
    const caster = angler.tackle.rig.outfit === 'fly' ? fly : stroke;
    // The rod follows a fly that drifts, which it would drag if it followed the aim.
    const follows = isDrifting(angler) && !fly.isUnderWay;
    this.turnTo(follows ? yawTo(angler.stand.floor, angler.tackle.lure) + fly.mender.yaw : aimedYaw, dt);
    if (caster.stage === 'none') this.followAim(intent, angler, dt);
    else this.pitch = this.laggingPitch = caster.pitch;
    this.finger = intent.action && angler.phase === 'flying' ? 1 : caster.finger;
  }

  private turnTo(yaw: number, dt: number): void {
    this.laggingYaw += ease(0, wrapAngle(yaw - this.laggingYaw), LAG_SECONDS, dt);
    this.yaw = ease(this.yaw, this.laggingYaw, LAG_SECONDS, dt);
  }

  private followAim(intent: Intent, angler: Angler, dt: number): void {
    const { phase } = angler;
    const fighting = phase === 'fighting';
    const aimed = isDrifting(angler)
      ? DRIFTING + this.fly.mender.pitch
      : lerp(
          fighting ? PLAYING : isSpooning(angler) ? SPOONING : MIDDLE,
          intent.aimY > 0 ? HIGHEST : LOWEST,
          Math.abs(intent.aimY),
        );
    const { up, falling, down } = STRIKE_TIMES;
    const strike = smoothstep(0, up, this.sinceStrike) * (1 - ramp(falling, down, this.sinceStrike));
    const wanted = fighting && intent.give ? LOWEST : clamp(aimed + this.sweep * strike, LOWEST, STRIKE_LIMIT);
    // In flight the rod comes down gently, or it would pull loose line off the spool.
    const lag = phase === 'flying' ? 6 * LAG_SECONDS : LAG_SECONDS;
    this.laggingPitch = ease(this.laggingPitch, wanted, lag, dt);
    this.pitch = ease(this.pitch, this.laggingPitch, lag, dt);
  }
}

function isDrifting({ phase, tackle }: Angler): boolean {
  return phase === 'fishing' && tackle.rig.outfit === 'fly';
}

function isSpooning({ phase, tackle: { rig } }: Angler): boolean {
  return phase === 'fishing' && rig.outfit === 'surf' && !rig.lead;
}
