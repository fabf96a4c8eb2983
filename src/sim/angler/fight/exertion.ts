/** The forces with which a fish on the line swims, for each thing that it may be doing. */
import type { Terrain } from '../../../content/places/place';
import { clamp, ease, lerp, ramp, TAU, wrapAngle } from '../../../math/scalar';
import {
  addScaled,
  distance,
  dot,
  length,
  load,
  normalize,
  stride,
  subtract,
  vec3,
  type Vec3,
} from '../../../math/vec3';
import { endImmersion, TIP, type Chain } from '../../tackle/chain';
import type { EndBody } from '../../tackle/endBody';
import type { Wear } from '../../tackle/wear';
import type { Fish } from '../../world/fish';
import { gaitOf } from '../../world/gaits';
import { SHALLOWEST } from '../../world/swimming';
import type { Angler } from '../angler';
import { leanOf } from './stamina';
import { callsForSlack, heftOf, isSprinting, type Move, type Struggle } from './state';
import { fullThrust, layOver, swimOnLine, type Stroke } from './towedFish';

/** The share of its full thrust that is left in a burst when it is spent, and what it finds for the instant of a leap. */
const SPENT_BURST = 0.2;
const LEAP_BURST = 2.2;
/** It pushes its head round with this share of a burst's thrust, and with this many times its lean. */
const STEERING_SHARE = 0.55;
const STEERING_LEANS = 2.2;
/** The fastest that it goes against a line, in m/s: in a run, fresh and spent; in a sprint; toward the angler; and down to the bed. */
const RUN_SPEED = { fresh: 2.4, spent: 1.2 };
const SPRINT_SPEED = 4;
const RUSH_SPEED = 1.9;
const SULK_SPEED = 0.8;
/** It leaves the water at this pitch, which its fins give it in this many seconds, and at this many m/s by its heft. */
const LEAP_PITCH = 1.2;
const REARING_SECONDS = 0.08;
const LEAP_SPEED = [2.8, 4] as const;
const SHAKE_HERTZ = 4;
/** Gathering itself, it drifts toward this depth in metres, at no more than this many m/s, reached in this many seconds. */
const GATHERING = { depth: 0.35, speed: 0.6, seconds: 0.3 };
/** While it gathers itself and thrashes it comes with a pull at this many m/s, or twice that with a hard one, and resists more with this many newtons, for the heaviest fish. */
const RIDING_SPEED = 0.55;
const RIDING_NEWTONS = 8;
/** After an effort it loses its way in about this many seconds, however heavy it is. */
const STOPPING_SECONDS = 0.6;
/** It grips the bed with up to this many newtons, for the heaviest fish. */
const BED_GRIP = 24;
/** Radians that a fish which is gathering itself turns up its flank. */
const FLASH_ROLL = 0.8;
/** How hard its tail beats in each move that is not all out. */
const EFFORTS: Partial<Record<Move, number>> = { hold: 0.4, sulk: 0.2, gather: 0.15, spent: 0.08 };
/** With only a bait in its mouth it swims off and down at this speed, in m/s, with no more force than this. */
export const MOUTHING_SPEED = 0.4;
export const MOUTHING_PITCH = -0.7;
const MOUTHING_PULL = 0.22;

const stroke: Stroke = { ahead: 0, toLeft: 0, upward: 0 };
/** What the move puts into swimming and into steering, in newtons, and the pitch that it steers for. */
const power = { strength: 0, steering: 0, pitch: 0 };
const lookout = vec3();
const inward = vec3();

/** It has the bait and has not felt the hook. */
export function mouthBait({ tackle }: Angler, terrain: Terrain, fish: Fish): void {
  const roomBelow = fish.position.y - terrain.ground(fish.position);
  stroke.ahead = MOUTHING_PULL * ramp(1.5 * MOUTHING_SPEED, MOUTHING_SPEED, distance(fish.velocity, fish.flow));
  stroke.toLeft = 0;
  stroke.upward = MOUTHING_PULL * clamp(MOUTHING_PITCH * ramp(0.1, 0.5, roomBelow) - fish.pitch, -1, 1);
  swimOnLine(fish, tackle.chain, stroke);
  fish.effort = 0.35;
}

/** A hooked fish swims as its move demands, and its body shows it. */
export function exert(
  { fight: { struggle }, tackle: { chain, wear } }: Angler,
  terrain: Terrain,
  fish: Fish,
  dt: number,
): void {
  const { move } = struggle;
  if (move === 'jump' && endImmersion(chain) === 1 && fish.velocity.y > -1)
    fish.pitch = ease(fish.pitch, LEAP_PITCH, REARING_SECONDS, dt);
  findPower(struggle, fish, wear);
  findPitch(struggle, terrain, fish, chain.end);
  if (move === 'shake') shakeHead(struggle);
  else drive(struggle, terrain, fish);
  swimOnLine(fish, chain, stroke);
  if (move === 'gather') hover(chain.end, fish);
  if (callsForSlack(move)) ridePull(chain, fish, wear);
  if (move === 'hold' || move === 'spent') pullUp(chain, fish, wear);
  if (move === 'sulk') gripTheBed(chain.end.force, fish);

  fish.effort = ease(fish.effort, EFFORTS[move] ?? 1, 0.1, dt);
  rollFor(move, fish, dt);
  layOver(chain, fish);
}

function rollFor(move: Move, fish: Fish, dt: number): void {
  const { roll, spentHeel, spin } = gaitOf(fish.species);
  const heel = move === 'spent' ? spentHeel : move === 'gather' ? -FLASH_ROLL : 0;
  if (move === 'shake' && spin > 0) fish.roll = wrapAngle(fish.roll + TAU * spin * dt);
  else fish.roll = ease(fish.roll, roll + heel, 0.4, dt);
}

function findPower(struggle: Struggle, fish: Fish, { knotLoad: pull }: Wear): void {
  const { move, energy } = struggle;
  const lean = leanOf(fish, struggle);
  const burst = (move === 'jump' ? LEAP_BURST : lerp(SPENT_BURST, 1, Math.sqrt(energy))) * fullThrust(fish);
  switch (move) {
    case 'hold':
      // It answers the line's pull and no more, so a fish that is not pressed rests.
      power.strength = Math.min(lean, 0.1 * lean + 0.9 * pull);
      power.steering = Math.min(STEERING_LEANS * lean, 0.3 * lean + 5 * pull);
      break;
    case 'gather':
    case 'spent':
      power.strength = 0;
      power.steering = move === 'gather' ? 0.3 * lean : 0;
      break;
    case 'shake':
      power.steering = STEERING_LEANS * lean + 0.2 * burst;
      break;
    default:
      power.strength = burst * ramp(1.1, 0.8, distance(fish.velocity, fish.flow) / fastestIn(struggle, fish));
      power.steering = STEERING_LEANS * lean + (move === 'jump' ? 0 : STEERING_SHARE * burst);
  }
}

function fastestIn(struggle: Struggle, fish: Fish): number {
  const { move, energy } = struggle;
  if (isSprinting(struggle, fish)) return SPRINT_SPEED;
  if (move === 'jump') return fish.velocity.y < -1 ? 0.1 : lerp(LEAP_SPEED[0], LEAP_SPEED[1], heftOf(fish));
  return move === 'rush' ? RUSH_SPEED : move === 'sulk' ? SULK_SPEED : lerp(RUN_SPEED.spent, RUN_SPEED.fresh, energy);
}

function findPitch({ move }: Struggle, terrain: Terrain, { position, species }: Fish, { swell }: EndBody): void {
  const level = move === 'sulk' ? 1 : move === 'rush' ? 0 : species.manner.level;
  const toLevel = Math.min(-0.25, level * terrain.ground(position)) + (1 - level) * swell - position.y;
  power.pitch = move === 'jump' ? LEAP_PITCH : clamp(0.8 * toLevel, move === 'sulk' ? -1.1 : -0.7, 0.5);
}

/** It swings its head from side to side, and goes nowhere. */
function shakeHead({ seconds }: Struggle): void {
  stroke.ahead = stroke.upward = 0;
  stroke.toLeft = power.steering * Math.cos(TAU * SHAKE_HERTZ * seconds);
}

function drive({ move, course }: Struggle, terrain: Terrain, fish: Fish): void {
  // It minds a small error in its course little, so side strain can lead it round.
  const error = wrapAngle(course - fish.yaw);
  stroke.toLeft = power.steering * clamp(error * Math.abs(error), -1, 1);
  stroke.upward = power.steering * clamp(2 * (power.pitch - fish.pitch), -1, 1);

  // It comes round before it drives, and does not drive itself aground.
  const aimed = move === 'jump' ? ramp(0.2, 0.9, fish.pitch) : ramp(-0.2, 0.7, Math.cos(error));
  stride(lookout, fish.position, fish.yaw, 0.5 + 0.8 * length(fish.velocity));
  stroke.ahead = power.strength * aimed * clamp(-terrain.ground(lookout) / SHALLOWEST - 0.5, 0, 1);
}

/** Spread fins and a flat belly hold it still, whichever way it is pulled. */
function gripTheBed(force: Vec3, fish: Fish): void {
  const grip = (BED_GRIP * heftOf(fish)) / (0.3 + length(fish.velocity));
  force.x -= grip * fish.velocity.x;
  force.z -= grip * fish.velocity.z;
}

/** It sculls with its fins, and makes no way. */
function hover({ force, swell }: EndBody, { position, velocity, mass }: Fish): void {
  const rise = clamp(-2 * (position.y - swell + GATHERING.depth), -GATHERING.speed, GATHERING.speed);
  force.y += (mass * (rise - velocity.y)) / GATHERING.seconds;
}

/**
 * However heavy it is, it lets a tight line draw it slowly in, so the line of an angler who has stopped winding soon
 * goes slack. It will not be drawn any faster, so the line of one who winds on stays tight.
 */
function ridePull(chain: Chain, fish: Fish, { knotLoad: pull }: Wear): void {
  const speed = speedInward(chain, fish);
  const wanted = (fish.mass * (RIDING_SPEED * (ramp(0.5, 2.5, pull) + ramp(6, 10, pull)) - speed)) / GATHERING.seconds;
  const newtons = Math.max(wanted, -RIDING_NEWTONS * heftOf(fish)) * endImmersion(chain);
  addScaled(chain.end.force, chain.end.force, inward, newtons);
}

/** It flares its fins, unless it is the line that is moving it. */
function pullUp(chain: Chain, fish: Fish, { knotLoad: pull }: Wear): void {
  const towed = speedInward(chain, fish) > 0 ? ramp(0.3, 1.5, pull) : 0;
  const braking = (1 - towed) * ramp(0.4, 0.8, length(fish.velocity)) * endImmersion(chain);
  addScaled(chain.end.force, chain.end.force, fish.velocity, (-braking * fish.mass) / STOPPING_SECONDS);
}

/** Toward the rod's tip, on the level. It leaves that direction in `inward`. */
function speedInward({ position }: Chain, fish: Fish): number {
  subtract(inward, load(inward, position, TIP), fish.position).y = 0;
  return dot(normalize(inward, inward), fish.velocity);
}
