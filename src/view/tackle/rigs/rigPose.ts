import { pose, type Pose } from '../../../math/pose';
import { fromYawPitch } from '../../../math/quat';
import { lerp, smoothstep, square, TAU, wrap, wrapAngle } from '../../../math/scalar';
import {
  copy,
  distance,
  length,
  levelDistance,
  load,
  mix,
  normalize,
  pitchTo,
  set,
  subtract,
  UP,
  vec3,
  yawTo,
  Z_AXIS,
  ZERO,
  type Vec3,
} from '../../../math/vec3';
import type { Game } from '../../../sim/state';
import { TIP } from '../../../sim/tackle/chain';
import { surfaceHeight } from '../../../sim/water/waves';
import { Joints, type Turn } from '../joints';
import { settle } from '../settle';
import { BLADE, BODY, HOOK, RIG_SKELETON } from './layout';

/** Beyond about this distance, in metres, a float or a lure is drawn larger than life. */
const TRUE_SIZE_WITHIN = { float: 2.2, spinner: 3.5, popper: 2.2, jig: 3.5 } as const;
/** Far off, size grows as this power of distance: under 1, so that a longer cast still looks longer. */
const GROWTH = 0.92;
/** Radians that a spinner's blade turns for each metre that it is drawn through the water. */
const BLADE_PITCH = 45;
/** The share of the line's direction in a floating float's own: it leans a little toward the angler. */
const FLOAT_LEAN = 0.12;
const TURNING_SECONDS = 0.06;
/** The line's direction is taken over at least this much of it, in metres. */
const SHORTEST_LEAD = 0.03;

const lead = vec3();
const velocity = vec3();
const size = vec3();

/** How many times life size a rig is drawn at a distance, so that a bite can be read at the end of a long cast. */
function enlargement(rig: Game['tackle']['rig'], metres: number): number {
  return (1 + square(metres / TRUE_SIZE_WITHIN[rig])) ** (GROWTH / 2);
}

/** Something tied to the line, which swings round to face along it and keeps its back up. */
class Trailing {
  readonly pose: Pose = pose();
  private yaw = 0;
  private pitch = 0;

  face(direction: Vec3, dt: number): void {
    const level = levelDistance(ZERO, direction);
    const share = settle(0, 1, TURNING_SECONDS, dt);
    // Hanging straight down it has no bearing to follow, and would spin on the noise.
    this.yaw += share * smoothstep(0, 0.2, level) * wrapAngle(yawTo(ZERO, direction) - this.yaw);
    this.pitch = lerp(this.pitch, pitchTo(ZERO, direction), share);
    fromYawPitch(this.pose.rotation, this.yaw, this.pitch);
  }
}

/** The float and its baited hook, or the lure. */
export class RigPose {
  readonly joints = new Joints(RIG_SKELETON);
  private readonly body = new Trailing();
  private readonly hook = new Trailing();
  private readonly blade: Turn = { axis: Z_AXIS, angle: 0 };

  update(game: Game, eye: Vec3, dt: number): void {
    const { rig, lure, hook, chain } = game.tackle;
    const { joints, body } = this;
    const surface = surfaceHeight(game.waves, lure.x, lure.z);
    const wetness = game.fishOn ? 0 : smoothstep(0.08, 0.02, lure.y - surface);

    leadOf(lead, game);
    if (rig === 'float') mix(lead, lead, UP, wetness * (1 - FLOAT_LEAN));
    else if (rig === 'popper') lead.y = lerp(lead.y, 0.2, wetness);
    else if (rig === 'jig') lead.y *= 1 - 0.7 * wetness;
    body.face(lead, dt);

    // A dip is enlarged with the float, so that the same share of it goes under at any distance.
    const scale = enlargement(rig, distance(lure, eye));
    copy(body.pose.position, lure);
    if (rig === 'float') body.pose.position.y += (scale - 1) * Math.min(lure.y - surface, 0);
    joints.place(BODY, body.pose, set(size, scale, scale, scale));

    const speed = length(load(velocity, chain.velocity, chain.count - 1));
    this.blade.angle = wrap(this.blade.angle + wetness * BLADE_PITCH * speed * dt, TAU);
    joints.hinge(BLADE, this.blade);

    copy(this.hook.pose.position, hook);
    this.hook.face(normalize(lead, subtract(lead, lure, hook)), dt);
    joints.place(HOOK, this.hook.pose);
  }
}

/** The unit vector from the float or lure back along the line. */
function leadOf(out: Vec3, { tackle }: Game): Vec3 {
  const { chain, lure } = tackle;
  let node = chain.count - 2;
  while (node > TIP && distance(load(out, chain.position, node), lure) < SHORTEST_LEAD) node--;
  return normalize(out, subtract(out, load(out, chain.position, node), lure));
}
