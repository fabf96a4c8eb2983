/** One angler's part in a frame, a step and a tick, in the order in which `advance` calls for them. */
import { byId } from '../../content/ids';
import { RIGS } from '../../content/rigs';
import type { Outfit, Rig } from '../../content/rigs/rig';
import type { Unboxed } from '../../math/boxing';
import { copyPose, mixPoses } from '../../math/pose';
import { angleBetween } from '../../math/quat';
import { lerp } from '../../math/scalar';
import { copy, distance } from '../../math/vec3';
import { STEP, TICK } from '../constants';
import { carryTackle } from '../tackle/carry';
import { turnDragKnob } from '../tackle/reel';
import { feelCurrent } from '../world/swimming';
import { changeRig, refitTackle, stepTackle, type EndState } from '../tackle/tackle';
import type { World } from '../world/world';
import type { Angler } from './angler';
import { forgetHeldLine, stepCasting, takeCrank } from './casting';
import { stepFight } from './fight/fight';
import { stepFlyCasting } from './flyCasting';
import { ringHoop } from './hoops';
import { copyInputRecord, type InputRecord } from './inputRecord';
import { handle } from './landing/holding';
import { swingBag, tryToLand } from './landing/netting';
import { moveRodAside, rodGripOf } from './landing/rodAside';
import { feelBite, presentBait } from './lineEnd';
import { stepMishaps } from './mishaps';
import { startAfresh } from './phases';
import { useRest } from './rodRest';
import { keepToWaterline } from './waterline';

/** No hand is faster than these, in m/s and rad/s: a grip that seems to be has jumped. */
const MAX_HAND_SPEED = 20;
const MAX_HAND_TURN = 45;

const CASTING: Record<Outfit, (angler: Angler, world: World) => void> = {
  spinning: stepCasting,
  fly: stepFlyCasting,
  surf: stepCasting,
};

/** Starts a frame of so many seconds, at whose end the angler is as `input` says. */
export function takeInput(angler: Angler, input: InputRecord, seconds: number): void {
  copyInputRecord(angler.input, input);
  useRest(angler, seconds);
  if (moveRodAside(angler, seconds) || input.jumped || isBeyondAnyHand(angler, seconds)) followJump(angler);
  copyPose(angler.frameStart.grip, angler.tackle.grip);
  angler.frameStart.finger = angler.finger;
}

function isBeyondAnyHand(angler: Angler, seconds: number): boolean {
  const from = angler.tackle.grip;
  const to = rodGripOf(angler);
  const allowed = Math.max(seconds, STEP);
  return (
    distance(from.position, to.position) > MAX_HAND_SPEED * allowed ||
    angleBetween(from.rotation, to.rotation) > MAX_HAND_TURN * allowed
  );
}

function followJump(angler: Angler): void {
  carryTackle(angler.tackle, rodGripOf(angler), endStateOf(angler) !== 'hanging');
  angler.finger = angler.input.finger;
  forgetHeldLine(angler);
  angler.flyCast.reach = -1;
}

/** One step, which ends that share of the way through the frame. */
export function stepAngler(angler: Angler, world: World, share: Unboxed): void {
  const { tackle, input, frameStart } = angler;
  angler.time = world.time;
  mixPoses(tackle.grip, frameStart.grip, rodGripOf(angler), share.value);
  angler.finger = lerp(frameStart.finger, input.finger, share.value);
  takeCrank(angler);
  stepTackle(tackle, angler.params, world, endStateOf(angler));
  if (angler.fishOn && angler.phase !== 'landed') copy(angler.fishOn.position, tackle.hook);
  const wasFlying = angler.phase === 'flying';
  CASTING[tackle.rig.outfit](angler, world);
  if (wasFlying && angler.phase === 'fishing') ringHoop(angler, world);
  stepMishaps(angler, world.place);
}

function endStateOf({ phase, fishOn }: Angler): EndState {
  if (phase === 'ready' || phase === 'landed') return 'hanging';
  if (phase === 'fishing') return fishOn ? 'mouthed' : 'cast';
  return phase === 'flying' ? 'flying' : 'hooked';
}

/** The part of a tick that comes before the fish have their turn. */
export function tendTackle(angler: Angler, world: World): void {
  const { tackle, params } = angler;
  turnDragKnob(tackle, params, angler.input.dragTurn, TICK);
  refitTackle(tackle, params, TICK);
  // Another rig waits until no fish is on.
  if (tackle.rig.id !== params['rig.kind'] && !angler.fishOn) tieOn(angler, byId(RIGS, params['rig.kind']));
  presentBait(angler, world);
}

/** Another outfit has a line of its own, which starts wound in. */
function tieOn(angler: Angler, rig: Rig): void {
  const { outfit } = angler.tackle.rig;
  changeRig(angler.tackle, angler.params, rig);
  if (rig.outfit !== outfit) startAfresh(angler);
}

/** The part that comes after. */
export function tendFish(angler: Angler, world: World): void {
  feelBite(angler);
  if (angler.fishOn) feelCurrent(world, angler.fishOn);
  stepFight(angler, world.place, TICK);
  const { fishOn, phase } = angler;
  if (fishOn && phase !== 'landed') keepToWaterline(angler, world, fishOn);
  if (fishOn && phase === 'fighting') tryToLand(angler, world, fishOn, TICK);
  else if (fishOn && phase === 'landed') handle(angler, world.place, fishOn, TICK);
  swingBag(angler, world);
}
