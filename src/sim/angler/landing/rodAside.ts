/** While a fish is in the hands the rod is out of the way, upright behind the shoulder. */
import { forwardOf, mixPoses, pose, type Pose } from '../../../math/pose';
import { fromYawPitch } from '../../../math/quat';
import { DEGREE, moveToward, smoothstep } from '../../../math/scalar';
import { stride, vec3, yawTo, ZERO } from '../../../math/vec3';
import type { Angler } from '../angler';
import { restPoseOf } from '../rodRest';
import { sideOf } from '../stance';

const SECONDS = { away: 0.45, back: 0.8 };
/** Metres from the eyes, and the least above the floor. */
const PLACE = { aside: 0.6, behind: 0.35, down: 0.6, lowest: 0.4 };
const PITCH = 80 * DEGREE;

const aside = pose();
const forward = vec3();

/** Once a frame. Says whether the rod is out of the hand in it, and so has to be carried to its grip. */
export function moveRodAside({ landing, holding }: Angler, seconds: number): boolean {
  const before = landing.rodAside;
  const isWanted = holding === 'fish';
  landing.rodAside = moveToward(before, isWanted ? 1 : 0, seconds / (isWanted ? SECONDS.away : SECONDS.back));
  return before > 0 || landing.rodAside > 0;
}

/** Where the rod's handle is. The next call may overwrite the result. */
export function rodGripOf({ landing, rest, input: { grip, head }, params, stand }: Angler): Pose {
  if (rest.share > 0)
    return mixPoses(aside, grip, restPoseOf(aside, stand, params['player.hand']), smoothstep(0, 1, rest.share));
  if (landing.rodAside === 0) return grip;
  const yaw = yawTo(ZERO, forwardOf(forward, head));
  const outward = yaw - (sideOf(params['player.hand']) * Math.PI) / 2;
  stride(aside.position, stride(aside.position, head.position, yaw, -PLACE.behind), outward, PLACE.aside);
  aside.position.y = Math.max(head.position.y - PLACE.down, stand.floor.y + PLACE.lowest);
  fromYawPitch(aside.rotation, outward, PITCH);
  return mixPoses(aside, grip, aside, smoothstep(0, 1, landing.rodAside));
}
