/** Getting a hooked fish out of the water, in the net, by swinging it in, or up a beach. */
import { ELBOW_ROOM, FRONT_POSTS, POST_TOP, TOE_ROOM } from '../../../content/places/obstacles';
import type { LandingWay, Stand } from '../../../content/places/spot';
import { planLength } from '../../../math/plan';
import { pose, type Pose } from '../../../math/pose';
import { fromYawPitch } from '../../../math/quat';
import { clamp, DEGREE, ramp, square, wrapAngle } from '../../../math/scalar';
import { copy, length, levelDistance, stride, vec3, yawTo, type Vec3 } from '../../../math/vec3';
import { stepNetBag, type Load } from '../../cloth/netBag';
import { emit } from '../../events';
import { NET_RADIUS } from '../../tackle/dimensions';
import { tieOnFreshRig } from '../../tackle/tackle';
import { headingOf, type Fish } from '../../world/fish';
import type { World } from '../../world/world';
import { offeringOf, type Angler } from '../angler';
import { isBeaten } from '../fight/stamina';
import { enterPhase, secondsInPhase } from '../phases';
import { sideOf, type Hand } from '../stance';
import { passTo } from './holding';
import { LANDING_RANGE, NET_SPAN, netHeadOf } from './nets';
import { isScooped } from './scoop';

/** Kilograms: the most that default tackle swings in with ease. */
export const LIFTABLE_MASS = 0.5;

/** A fish that hangs this many of its lengths above the water for this many seconds has been swung in. */
const LIFT_HEIGHT = 1.2;
const LIFT_SECONDS = 0.5;
/** So has one that lies for as long on sand this many metres above still water. */
const BEACHED_HEIGHT = 0.03;
/** If no wave comes for it, a beaten fish that has lain for so many seconds in water as deep as this many of its lengths is fetched. */
const STRANDED = { seconds: 12, depth: 0.3 };
/** A fish that is faster than this, in m/s, shoots over the hoop, and so does any in its first seconds on the hook. */
const NETTABLE_SPEED = 1.6;
const FIRST_FRIGHT_SECONDS = 1.5;
/** With the net, the hand is this far from the body's middle, leans out this far, and comes down to this height above the floor. */
const SHOULDER = 0.3;
const LEAN = 1.4;
const NETTING_HEIGHT = 0.2;
/** The middle of the hoop goes no deeper than this under the water, and no higher than this above the floor, in metres. */
const DEEPEST = 0.4;
const HIGHEST = 0.5;
/** It is turned no further than this from straight out. A wall goes on to either side, so a long net keeps to its front. */
const WIDEST_TURN: Record<LandingWay, number> = { net: 90 * DEGREE, 'long-net': 55 * DEGREE, wave: 90 * DEGREE };
/** It is kept this many metres off the floor's edge. */
const CLEARANCE = 0.06;
/** Nor does it go more metres than this to either side of the feet, where the next stand's floor may be. */
const FURTHEST_ASIDE = 2.15;

/** How far the netting arm's shoulder is to the right of the feet, and how far to the left it reaches, in radians. */
type Reach = Record<'right' | 'turn', number>;

const head = pose();
const reach: Reach = { right: 0, turn: 0 };
const inBag: Load = { nose: vec3(), heading: vec3(), length: 0 };

export function tryToLand(angler: Angler, world: World, fish: Fish, dt: number): void {
  const { landing, input, stand } = angler;
  angler.holding = angler.input.net ? 'net' : 'nothing';
  const isNear = rangeOf(angler, fish) < LANDING_RANGE[stand.landing] + fish.length;
  const isLifted = isNear && (fish.position.y > liftedHeight(angler, fish) || isBeached(angler, world, fish));
  landing.liftedSeconds = isLifted ? landing.liftedSeconds + dt : 0;
  landing.strandedSeconds = isStranded(angler, world, fish) ? landing.strandedSeconds + dt : 0;

  const isNetted =
    angler.holding === 'net' &&
    isNettable(angler, fish) &&
    isScooped(world.place, input.otherHand, netHeadOf(head, input.otherHand, stand.landing), fish);
  if (isNetted) land(angler, world, fish, 'net');
  else if (landing.liftedSeconds > LIFT_SECONDS || landing.strandedSeconds > STRANDED.seconds)
    land(angler, world, fish, 'fish');
}

/** From a height, a fish is only clear once it is above the crests. */
function liftedHeight({ stand }: Angler, fish: Fish): number {
  return LIFT_HEIGHT * fish.length + (stand.landing === 'long-net' ? stand.floor.y / 2 : 0);
}

/** A heavy fish can hardly be dragged over sand: it takes a wave to float it up there. */
function isBeached({ stand, fight }: Angler, { place }: World, fish: Fish): boolean {
  return stand.landing === 'wave' && place.ground(fish.position) > BEACHED_HEIGHT && isBeaten(fight.struggle, fish);
}

function isStranded(angler: Angler, { place }: World, fish: Fish): boolean {
  const isShallow = -place.ground(fish.position) < STRANDED.depth * fish.length;
  const isNear = rangeOf(angler, fish) < 2 * LANDING_RANGE.wave;
  return angler.stand.landing === 'wave' && isShallow && isNear && isBeaten(angler.fight.struggle, fish);
}

/** Metres from the angler's feet, wherever on the floor they have stepped to. */
export function rangeOf({ input }: Angler, { position }: Fish): number {
  return levelDistance(position, input.head.position);
}

/** A fish is on that is near enough to reach, and will not bolt. */
export function isReadyForNet(angler: Angler): boolean {
  const { phase, fishOn, fight, stand } = angler;
  if (phase !== 'fighting' || !fishOn || stand.landing === 'wave') return false;
  return rangeOf(angler, fishOn) < LANDING_RANGE[stand.landing] && isBeaten(fight.struggle, fishOn);
}

function isNettable(angler: Angler, fish: Fish): boolean {
  const isCalm = secondsInPhase(angler) > FIRST_FRIGHT_SECONDS && length(fish.velocity) < NETTABLE_SPEED;
  return isCalm && isBeaten(angler.fight.struggle, fish);
}

export function land(angler: Angler, { spot, weather }: World, fish: Fish, holding: 'net' | 'fish'): void {
  const { fight, params, tackle } = angler;
  angler.catches++;
  angler.lastCatch = {
    species: fish.species.id,
    length: fish.length,
    mass: fish.mass,
    spot: spot.id,
    hour: weather.hour,
    rain: weather.rain,
    offering: offeringOf(tackle.rig, params).id,
    rodStiffness: params[tackle.keys.eiButt],
    line: tackle.chain.line.material,
    hookedAt: fight.hookedAt,
    fightSeconds: secondsInPhase(angler),
    jumps: fight.struggle.jumps,
    netted: holding === 'net',
  };
  tieOnFreshRig(tackle);
  enterPhase(angler, 'landed');
  passTo(angler, fish, holding);
  emit(angler.events, 'landed', fish.position, fish.mass);
}

export function swingBag({ bag, holding, input, phase, fishOn, stand }: Angler, world: World): void {
  if (holding !== 'net' || input.jumped) bag.out = false;
  if (holding !== 'net') return;
  stepNetBag(
    bag,
    netHeadOf(head, input.otherHand, stand.landing),
    fishOn && phase === 'landed' ? asLoad(fishOn) : null,
    world,
  );
}

function asLoad(fish: Fish): Load {
  copy(inBag.nose, fish.position);
  headingOf(inBag.heading, fish);
  inBag.length = fish.length;
  return inBag;
}

/** Dips the hoop round `target`, or as near to it as an arm reaches over the edge of the floor. */
export function reachWithNet(out: Pose, { floor, yaw, landing }: Stand, hand: Hand, target: Vec3): void {
  const { metres, rise, under } = NET_SPAN[landing];
  const left = sideOf(hand) * SHOULDER;
  const shoulder = stride(out.position, floor, yaw + Math.PI / 2, left);
  reach.right = -left;
  reach.turn = clamp(wrapAngle(yawTo(shoulder, target) - yaw), -WIDEST_TURN[landing], WIDEST_TURN[landing]);

  // Heights are from the floor, and ranges from the shoulder.
  const height = clamp(target.y, -DEEPEST, floor.y + HIGHEST) - floor.y;
  const easyDip = Math.asin(clamp((NETTING_HEIGHT - height) / metres, 0, 1));
  const wanted = Math.min(
    levelDistance(shoulder, target),
    LEAN + metres * Math.cos(easyDip),
    rangeToSide(reach, FURTHEST_ASIDE),
  );
  const range = Math.max(wanted, rangeToEdge(reach, NET_RADIUS + CLEARANCE));
  const edge = rangeToEdge(reach, 0);
  // To pass over an edge that is d from the hoop, the handle is steeper than the way between them by asin(under / d).
  const back = range - edge;
  const up = heightToClear(reach, edge) - height;
  const clearing = Math.atan2(up, back) + Math.asin(under / planLength(back, up));
  const dip = Math.max(easyDip, clearing - rise);

  stride(out.position, shoulder, yaw + reach.turn, range - metres * Math.cos(dip));
  out.position.y += height + metres * Math.sin(dip);
  fromYawPitch(out.rotation, yaw + reach.turn, -dip - rise);
}

/** Metres from a place on the floor, the way that it faces, to `margin` beyond the floor's edge. */
function rangeToEdge(from: Reach, margin: number): number {
  const toFront = (TOE_ROOM + margin) / Math.max(0, Math.cos(from.turn));
  return Math.min(toFront, rangeToSide(from, ELBOW_ROOM + margin));
}

function rangeToSide({ right, turn }: Reach, aside: number): number {
  return (aside + Math.sign(turn) * right) / Math.abs(Math.sin(turn));
}

/** The handle crosses the edge just above the floor or, at a corner, above the post. */
function heightToClear({ right, turn }: Reach, edge: number): number {
  const aside = Math.abs(right - edge * Math.sin(turn)) - FRONT_POSTS.aside;
  const beyond = edge * Math.cos(turn) - FRONT_POSTS.ahead;
  return CLEARANCE + POST_TOP * ramp(0.9, 0.6, Math.sqrt(square(aside) + square(beyond)));
}
