import { copyQuat, invert, multiply, quat, rotate, slerp, type Quat } from './quat';
import { add, copy, mix, subtract, vec3, type Vec3 } from './vec3';

/** A place and a facing. As in WebXR, the pose looks along its own −Z, with +Y up. */
export interface Pose {
  position: Vec3;
  rotation: Quat;
}

const FORWARD = vec3(0, 0, -1);
const inverse = quat();

export function pose(): Pose {
  return { position: vec3(), rotation: quat() };
}

export function copyPose(out: Pose, from: Pose): Pose {
  copy(out.position, from.position);
  copyQuat(out.rotation, from.rotation);
  return out;
}

export function mixPoses(out: Pose, from: Pose, to: Pose, t: number): Pose {
  mix(out.position, from.position, to.position, t);
  slerp(out.rotation, from.rotation, to.rotation, t);
  return out;
}

export function forwardOf(out: Vec3, frame: Pose): Vec3 {
  return rotate(out, frame.rotation, FORWARD);
}

export function toWorld(out: Vec3, frame: Pose, local: Vec3): Vec3 {
  return add(out, rotate(out, frame.rotation, local), frame.position);
}

export function toLocal(out: Vec3, frame: Pose, world: Vec3): Vec3 {
  return rotate(out, invert(inverse, frame.rotation), subtract(out, world, frame.position));
}

/** A pose given in `frame`, in the world. `out` may be `local` but not `frame`. */
export function poseToWorld(out: Pose, frame: Pose, local: Pose): Pose {
  toWorld(out.position, frame, local.position);
  multiply(out.rotation, frame.rotation, local.rotation);
  return out;
}
