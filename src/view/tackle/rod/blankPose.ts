import { copyPose, forwardOf, pose, toLocal, toWorld, type Pose } from '../../../math/pose';
import { fromTo, multiply, quat } from '../../../math/quat';
import { copy, distance, load, normalize, subtract, vec3, type Vec3 } from '../../../math/vec3';
import type { Tackle } from '../../../sim/state';
import { BUTT } from '../../../sim/tackle/chain';
import { BONE_COUNT } from '../../../sim/tackle/dimensions';
import type { Joints } from '../joints';
import { HANDLE, MODELLED_BONE } from './layout';

const bone = pose();
const next = vec3();
const looking = vec3();
const wanted = vec3();
const turn = quat();
const stretch = vec3(1, 1, 1);

/**
 * Puts the handle in the hand and has each bone look at the next node. A bone takes the rotation of the one behind it
 * and turns it the shortest way, which carries the grip's up vector along the blank: no world axis is involved, so
 * there is no direction in which a bone flips.
 */
export function poseBlank(joints: Joints, tackle: Tackle, grip: Pose): void {
  joints.place(HANDLE, grip);
  copyPose(bone, grip);
  drawnNode(next, tackle, grip, BUTT);
  for (let i = 0; i < BONE_COUNT; i++) {
    copy(bone.position, next);
    drawnNode(next, tackle, grip, BUTT + i + 1);
    normalize(wanted, subtract(wanted, next, bone.position));
    multiply(bone.rotation, fromTo(turn, forwardOf(looking, bone), wanted), bone.rotation);
    stretch.z = distance(next, bone.position) / MODELLED_BONE;
    joints.place(i, bone, stretch);
  }
}

/** The simulation's grip trails the hand by up to a step, so the rod's nodes are moved rigidly from it to the hand. */
function drawnNode(out: Vec3, tackle: Tackle, grip: Pose, node: number): Vec3 {
  return toWorld(out, grip, toLocal(out, tackle.grip, load(out, tackle.chain.position, node)));
}
