import { pose } from '../../../math/pose';
import { fromAxisAngle } from '../../../math/quat';
import { DEGREE, TAU, wrap } from '../../../math/scalar';
import { copy, set, vec3, X_AXIS, Z_AXIS, type Vec3 } from '../../../math/vec3';
import type { ReelState } from '../../../sim/angler/pose';
import { LINE_PER_TURN } from '../../../sim/tackle/dimensions';
import { hingeBone, placeBone, scaleBone, type Armature, type Turn } from '../armature';
import { settle } from '../settle';
import { BAIL, CRANK, HANDLE, ROD_SKELETON, ROLLER, ROTOR, SHAFT_Y, SPOOL, SPOOLED_LINE } from './layout';

/** Turns of the rotor to one of the crank. It is whole, so nothing jumps where the crank's angle wraps. */
const GEAR_RATIO = Math.round(LINE_PER_TURN.spinning / (TAU * SPOOLED_LINE.radius));
/** The spool slides this far each way, in metres, to lay the line evenly. */
const SPOOL_STROKE = 0.005;
const BAIL_SWING = -115 * DEGREE;
const BAIL_SECONDS = 0.035;
/** Line that is wound on leaves the spool at a tangent, this far round from the roller. */
const TANGENT_ANGLE = Math.acos(SPOOLED_LINE.radius / Math.hypot(ROLLER.x, ROLLER.y - SHAFT_Y));
const ROLLER_ANGLE = Math.atan2(ROLLER.y - SHAFT_Y, ROLLER.x);

const part = pose();
const mirror = vec3(1, 1, 1);

/** The moving parts of a spinning reel. */
export class ReelPose {
  /** From 0 (shut) to 1. */
  private bailOpening = 0;
  private readonly bail: Turn = { axis: X_AXIS, angle: 0 };
  private readonly crank: Turn = { axis: X_AXIS, angle: 0 };
  private readonly rotor: Turn = { axis: Z_AXIS, angle: 0 };
  private spoolAngle = 0;
  /** Where round the spool the line is peeling off. */
  private peelAngle = 0;

  constructor(private readonly armature: Armature) {}

  /** `side` is 1 for a right-handed angler and −1 for a left-handed one. */
  update(reel: ReelState, side: number, dt: number): void {
    const { bones } = this.armature;
    // The spool only turns when line is dragged off it; with the bail open the line comes over its lip.
    const unwound = (reel.payOutSpeed * dt) / SPOOLED_LINE.radius;
    if (reel.bailOpen) this.peelAngle = wrap(this.peelAngle + unwound, TAU);
    else this.spoolAngle = wrap(this.spoolAngle - unwound, TAU);
    this.rotor.angle = -GEAR_RATIO * reel.crankAngle;
    this.bailOpening = settle(this.bailOpening, reel.bailOpen || reel.fingerOn ? 1 : 0, BAIL_SECONDS, dt);

    this.crank.angle = -reel.crankAngle;
    hingeBone(bones[CRANK], this.crank);
    scaleBone(bones[CRANK], set(mirror, side, 1, 1));

    hingeBone(bones[ROTOR], this.rotor);
    this.bail.angle = BAIL_SWING * this.bailOpening;
    hingeBone(bones[BAIL], this.bail);

    copy(part.position, ROD_SKELETON[SPOOL].pivot).z += SPOOL_STROKE * Math.sin(reel.crankAngle);
    fromAxisAngle(part.rotation, Z_AXIS, this.spoolAngle);
    placeBone(bones[SPOOL], part);
  }

  /** Where the line leaves the spool, in the world. */
  lineStart(out: Vec3, reel: ReelState): Vec3 {
    let angle = this.rotor.angle + ROLLER_ANGLE + TANGENT_ANGLE;
    if (reel.fingerOn) angle = TAU / 4;
    else if (reel.bailOpen) angle = TAU / 4 + this.peelAngle;
    const { radius, z } = SPOOLED_LINE;
    return this.armature.carry(out, HANDLE, set(out, radius * Math.cos(angle), SHAFT_Y + radius * Math.sin(angle), z));
  }

  roller(out: Vec3): Vec3 {
    return this.armature.carry(out, BAIL, ROLLER);
  }
}
