import { BLADE, BODY, HOOK, RIG_SKELETON, WAKE } from '../../../content/rigs/layout';
import type { Rig } from '../../../content/rigs/rig';
import { pose, type Pose } from '../../../math/pose';
import { fromYawPitch } from '../../../math/quat';
import { lerp, smoothstep, square, TAU, wrap, wrapAngle } from '../../../math/scalar';
import {
  copy,
  distance,
  levelDistance,
  load,
  normalize,
  pitchTo,
  set,
  subtract,
  vec3,
  yawTo,
  Z_AXIS,
  ZERO,
  type Vec3,
} from '../../../math/vec3';
import type { AnglerPose } from '../../../sim/angler/pose';
import { surfaceOver, type Wave } from '../../../sim/water/waves';
import type { AnglerStage } from '../anglerStage';
import { Armature, hingeBone, placeBone, scaleBone, type Turn } from '../armature';
import { settle } from '../settle';

/** Far off, size grows as this power of distance: under 1, so that a longer cast still looks longer. */
const GROWTH = 0.92;
/** With a fish on there is no bite to read, and over this many seconds the enlargement falls to this power of itself. */
const HOOKED = { seconds: 0.4, power: 0.35 };
/** Radians that a spinner's blade turns for each metre that it is drawn through the water. */
const BLADE_PITCH = 45;
const TURNING_SECONDS = 0.06;
/** The line's direction is taken over at least this much of it, in metres. */
const SHORTEST_LEAD = 0.03;

/** A wake builds and dies over this many seconds, and its length flutters by this share, so many radians a second. */
const WAKING = { seconds: 0.2, flutter: 0.14, rate: 17 };

const wake = pose();
const lead = vec3();
const size = vec3();

/** How many times life size a rig is drawn at a distance, so that a bite can be read at the end of a long cast. */
export function enlargement(rig: Rig, metres: number): number {
  return (1 + square(metres / rig.trueSizeWithin)) ** (GROWTH / 2);
}

/** Something tied to the line, which swings round to face along it and keeps its back up. */
class Trailing {
  readonly pose: Pose = pose();
  yaw = 0;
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
  readonly armature: Armature;
  private readonly body = new Trailing();
  private readonly hook = new Trailing();
  private readonly blade: Turn = { axis: Z_AXIS, angle: 0 };
  private power = 1;
  private dragging = 0;
  private flutter = 0;

  constructor(stage: AnglerStage) {
    this.armature = Armature.build(stage, 'rig', RIG_SKELETON);
  }

  update(angler: AnglerPose, waves: readonly Wave[], eye: Vec3, dt: number): void {
    const { rig, lure, hook, lureSpeed } = angler;
    const { body } = this;
    const { bones } = this.armature;
    const surface = surfaceOver(waves, lure).height;
    const wetness = angler.fish ? 0 : smoothstep(0.08, 0.02, lure.y - surface);

    leadOf(lead, angler);
    rig.trim?.(lead, wetness);
    body.face(lead, dt);

    // A dip is enlarged with the float, so that the same share of it goes under at any distance.
    this.power = settle(this.power, angler.move ? HOOKED.power : 1, HOOKED.seconds, dt);
    const scale = enlargement(rig, distance(lure, eye)) ** this.power;
    copy(body.pose.position, lure);
    if (rig.suspends) body.pose.position.y += (scale - 1) * Math.min(lure.y - surface, 0);
    placeBone(bones[BODY], body.pose);
    scaleBone(bones[BODY], set(size, scale, scale, scale));

    this.blade.angle = wrap(this.blade.angle + wetness * BLADE_PITCH * lureSpeed * dt, TAU);
    hingeBone(bones[BLADE], this.blade);

    copy(this.hook.pose.position, hook);
    this.hook.face(normalize(lead, subtract(lead, lure, hook)), dt);
    placeBone(bones[HOOK], this.hook.pose);
    if (!rig.wake) return;

    const isAfloat = angler.phase === 'fishing' && lure.y > surface - rig.hull.height;
    this.dragging = settle(this.dragging, isAfloat ? wetness * rig.wake(angler.lureSlip) : 0, WAKING.seconds, dt);
    this.flutter = wrap(this.flutter + WAKING.rate * dt, TAU);
    copy(wake.position, lure).y = surface;
    fromYawPitch(wake.rotation, body.yaw, 0);
    placeBone(bones[WAKE], wake);
    // A bone of no size at all would leave its vertices without normals.
    const width = Math.max(this.dragging * scale, 1e-3);
    scaleBone(bones[WAKE], set(size, width, width, width * (1 + WAKING.flutter * Math.sin(this.flutter))));
  }
}

/** The unit vector from the float or lure back along the line. */
function leadOf(out: Vec3, { line: { points, count }, lure }: AnglerPose): Vec3 {
  let node = count - 2;
  while (node > 0 && distance(load(out, points, node), lure) < SHORTEST_LEAD) node--;
  return normalize(out, subtract(out, load(out, points, node), lure));
}
