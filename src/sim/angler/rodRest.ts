/** A ledger's rod is stood in a rest by holding it there, and taken up by reaching for it or by working it. */
import type { Footing } from '../../content/places/spot';
import { pose, type Pose } from '../../math/pose';
import { fromYawPitch } from '../../math/quat';
import { DEGREE, moveToward } from '../../math/scalar';
import { distance, stride } from '../../math/vec3';
import { emit } from '../events';
import type { Angler, RodRest } from './angler';
import { FINGER_DOWN, isCranking } from './casting';
import { sideOf, type Hand } from './stance';

/** Where the handle lies, in metres from the feet: to the rod hand's side, ahead, and up. */
export const REST = { aside: 0.55, ahead: 0.42, up: 0.85, pitch: 38 * DEGREE };
/** The hand is at the rest within the first of these many metres, and has left it beyond the second. */
const AT_REST = 0.22;
const AWAY = 0.32;
/** Seconds for which the rod is held there to stand it, that it takes to settle, and that it takes to come back to the hand. A hand that has not gone away after the last of these never meant to put it down. */
const SECONDS = { held: 0.4, settling: 0.5, takingUp: 0.3, lingering: 2 };

const place = pose();

export function restPoseOf(out: Pose, { floor, yaw }: Footing, hand: Hand): Pose {
  stride(out.position, stride(out.position, floor, yaw, REST.ahead), yaw + Math.PI / 2, -sideOf(hand) * REST.aside);
  out.position.y += REST.up;
  fromYawPitch(out.rotation, yaw, REST.pitch);
  return out;
}

/** A lead is out, and no fish is hooked. */
export function mayRest({ phase, tackle }: Angler): boolean {
  return phase === 'fishing' && tackle.rig.lead !== undefined;
}

/** Once a frame, after its input has been taken. */
export function useRest(angler: Angler, seconds: number): void {
  const { rest, input } = angler;
  if (!mayRest(angler) || isCranking(angler) || input.finger > FINGER_DOWN) {
    rest.heldSeconds = 0;
    if (rest.isIn) toggle(angler);
  } else {
    watchHand(
      rest,
      distance(input.grip.position, restPoseOf(place, angler.stand, angler.params['player.hand']).position),
      seconds,
    );
    const isStillHeld = rest.isIn && !rest.hasLeft && angler.time - rest.changedAt > SECONDS.lingering;
    if (isStillHeld || rest.heldSeconds > (rest.isIn ? 0 : SECONDS.held)) toggle(angler);
  }
  rest.share = moveToward(rest.share, rest.isIn ? 1 : 0, seconds / (rest.isIn ? SECONDS.settling : SECONDS.takingUp));
}

/** A hand that has just stood the rod or taken it up must go away before it counts again. */
function watchHand(rest: RodRest, metres: number, seconds: number): void {
  rest.hasLeft ||= metres > AWAY;
  rest.heldSeconds = rest.hasLeft && metres < AT_REST ? rest.heldSeconds + seconds : 0;
}

function toggle({ rest, events, tackle, time }: Angler): void {
  rest.isIn = !rest.isIn;
  rest.hasLeft = false;
  rest.heldSeconds = 0;
  rest.changedAt = time;
  emit(events, 'rested', tackle.grip.position);
}
