import type { Terrain } from '../../content/places/place';
import { isFlat } from '../../content/species/look';
import { clamp, wrapAngle } from '../../math/scalar';
import {
  add,
  addScaled,
  copy,
  distance,
  dot,
  length,
  pitchTo,
  scale,
  stride,
  subtract,
  vec3,
  yawTo,
  ZERO,
  type Vec3,
} from '../../math/vec3';
import { beatTail, headingOf, isCaught, topSpeed, type Fish } from './fish';
import { gaitOf } from './gaits';
import type { World } from './world';

/** No fish swims into shallower water than this of its own accord, in metres. */
export const SHALLOWEST = 0.55;

/** rad/s, for a fish at rest and for each length a second of speed. */
const IDLE_TURN = 1.2;
const TURN_PER_SPEED = 1.3;
const MAX_TURN = 7;
const MAX_PITCH = 0.7;
/** It slows to arrive over about this many seconds, and takes about this long to change speed. */
const ARRIVAL_SECONDS = 0.35;
const ACCELERATION_SECONDS = 0.25;
/** In a current it settles into its lie over this many seconds. */
const SETTLING_SECONDS = 0.9;
/** m/s: it heads as if the flow were this much faster, and can go this fast in any direction by its fins alone. */
const UPSTREAM_BIAS = 0.2;
const SCULLING = 0.3;
/** Seconds that it takes to come level from its side, to change its pitch, and to curl or work harder. */
const RIGHTING_SECONDS = 0.4;
const PITCH_SECONDS = 0.3;
const BODY_SECONDS = 0.2;
const FLIGHT_METRES = 7;
const FLIGHT_SECONDS = 3.5;
/** A splash of 1 kg·m/s scares fish within this many metres, and the range grows as its root. */
const SCARE_RANGE = 3;
const SCARE_SECONDS = 6;

const heading = vec3();
const ahead = vec3();
const through = vec3();
/**
 * Of the fish that is being steered: the radians by which it would head further left, and above the level; its m/s
 * through the water; and the m/s that its tail gives.
 */
const helm = { turn: 0, climb: 0, speed: 0, stroke: 0 };

export function feelCurrent({ place, weather }: World, fish: Fish): void {
  place.current(fish.flow, fish.position, weather.hour);
}

/** Sets a free fish's motion for the next `dt` seconds, toward its goal. */
export function steer(fish: Fish, dt: number): void {
  const { roll } = gaitOf(fish.species);
  fish.roll = roll + (fish.roll - roll) * Math.exp(-dt / RIGHTING_SECONDS);
  if (isLying(fish)) settle(fish, dt);
  else if (fish.flow.x === 0 && fish.flow.z === 0) steerInStillWater(fish, dt);
  else steerInCurrent(fish, dt);
}

/** A flat fish stops where it is, for so many seconds. */
export function lieDown(terrain: Terrain, fish: Fish, seconds: number): void {
  copy(fish.goal, fish.position).y = terrain.ground(fish.position) + gaitOf(fish.species).clearance * fish.length;
  fish.pace = 0;
  fish.timer = seconds;
}

function isLying({ pace, mode, species }: Fish): boolean {
  return pace === 0 && mode === 'cruising' && isFlat(species.look);
}

/** It sinks level on to the bed, where no current moves it. */
function settle(fish: Fish, dt: number): void {
  const left = Math.exp(-dt / SETTLING_SECONDS);
  scale(fish.velocity, subtract(through, fish.goal, fish.position), (1 - left) / dt);
  fish.turning = 0;
  fish.pitch *= left;
  fish.effort *= left;
}

function steerInStillWater(fish: Fish, dt: number): void {
  const { position, velocity, goal } = fish;
  const x = goal.x - position.x;
  const y = goal.y - position.y;
  const z = goal.z - position.z;
  helm.speed = length(velocity);
  const turn = (helm.turn = wrapAngle(Math.atan2(-x, -z) - fish.yaw));
  helm.climb = Math.atan2(y, Math.sqrt(x * x + z * z));
  comeRound(fish, dt);

  // It comes round before it sets off, so that it never circles a goal that is close beside it.
  helm.stroke = Math.min(fish.pace, Math.sqrt(x * x + y * y + z * z) / ARRIVAL_SECONDS) * (0.6 + 0.4 * Math.cos(turn));
  scale(through, headingOf(heading, fish), helm.stroke);
  gatherWay(fish, dt);
  workBody(fish, dt);
}

/**
 * To make good a velocity v over the ground in a flow u, it swims through the water at w = v − u. So it holds still by
 * heading upstream, crosses by angling into the flow, and drops back tail first.
 */
function steerInCurrent(fish: Fish, dt: number): void {
  findWayThrough(fish);
  setHelm(fish);
  comeRound(fish, dt);
  shareOutStroke(fish);
  gatherWay(fish, dt);
  workBody(fish, dt);
}

function setHelm({ yaw, velocity, flow }: Fish): void {
  helm.turn = wrapAngle(yawTo(ZERO, ahead) - yaw);
  helm.climb = pitchTo(ZERO, ahead);
  helm.speed = distance(velocity, flow);
}

/** Its velocity comes toward `through`. This is `mix` written out, since a call would box the gain: see math/boxing.ts. */
function gatherWay({ velocity }: Fish, dt: number): void {
  const gain = 1 - Math.exp(-dt / ACCELERATION_SECONDS);
  velocity.x += gain * (through.x - velocity.x);
  velocity.y += gain * (through.y - velocity.y);
  velocity.z += gain * (through.z - velocity.z);
}

/** Sets `through` to w, and `ahead` to the way that it heads. */
function findWayThrough({ position, goal, flow, mode, pace }: Fish): void {
  const gap = length(subtract(through, goal, position));
  const arrival = mode === 'cruising' ? SETTLING_SECONDS : ARRIVAL_SECONDS;
  scale(through, through, 1 / Math.max(arrival, gap / Math.max(pace, 1e-3)));
  subtract(through, through, flow);
  addScaled(ahead, through, flow, -UPSTREAM_BIAS / length(flow));
}

/** Its tail gives the part of w that lies along it, and its fins what they can of the rest. `through` becomes the v that is made good. */
function shareOutStroke(fish: Fish): void {
  const pace = (helm.stroke = clamp(dot(through, headingOf(heading, fish)), 0, topSpeed(fish)));
  addScaled(through, through, heading, -pace);
  scale(through, through, SCULLING / Math.max(SCULLING, length(through)));
  add(through, addScaled(through, through, heading, pace), fish.flow);
}

function comeRound(fish: Fish, dt: number): void {
  const { turn, climb, speed } = helm;
  const maxTurn = Math.min(MAX_TURN, IDLE_TURN + (TURN_PER_SPEED * speed) / fish.length);
  fish.turning = Math.max(-maxTurn, Math.min(maxTurn, turn / dt));
  fish.pitch += (Math.max(-MAX_PITCH, Math.min(MAX_PITCH, climb)) - fish.pitch) * (1 - Math.exp(-dt / PITCH_SECONDS));
}

function workBody(fish: Fish, dt: number): void {
  const { turn, speed, stroke } = helm;
  const response = 1 - Math.exp(-dt / BODY_SECONDS);
  // A flat fish bends only up and down, which is no help in a turn.
  const bend = isFlat(fish.species.look) ? 0 : Math.max(-1, Math.min(1, turn));
  fish.curl += response * (bend * Math.min(1, 0.3 + speed) - fish.curl);
  fish.effort += response * (Math.min(1, gaitOf(fish.species).idle + (0.22 * stroke) / fish.length) - fish.effort);
}

/** Moves a free fish on as it was last steered. */
export function swim(fish: Fish, dt: number): void {
  const { position, velocity } = fish;
  beatTail(fish, dt);
  fish.yaw = wrapAngle(fish.yaw + fish.turning * dt);
  position.x += velocity.x * dt;
  position.y += velocity.y * dt;
  position.z += velocity.z * dt;
}

/** Keeps a free fish off the bed, and turns it for home if its goal lies across a shallow. */
export function keepOffTheBed(terrain: Terrain, fish: Fish): void {
  const { position, goal, home } = fish;
  const floor = terrain.ground(position) + gaitOf(fish.species).clearance * fish.length;
  position.y = Math.max(position.y, Math.min(floor, -0.05));
  if (isLying(fish)) return;
  goal.y = Math.max(goal.y, Math.min(floor + 0.05, -0.1));

  const toGoal = yawTo(position, goal);
  if (distance(position, goal) < 1 || depthAhead(terrain, position, toGoal, 1) > SHALLOWEST) return;
  stride(goal, position, openWaterYaw(terrain, position, yawTo(position, home), 1.5), 2);
}

/** Sends a fish away from `danger`, and puts it off its food for a while. One that was caught must first get under water. */
export function flee(terrain: Terrain, fish: Fish, danger: Vec3, warySeconds: number): void {
  fish.outOfWater ||= isCaught(fish);
  fish.mode = 'fleeing';
  fish.timer = FLIGHT_SECONDS;
  fish.boiling = 0;
  fish.wary = Math.max(fish.wary, warySeconds);
  fish.pace = 0.55 * topSpeed(fish);
  stride(fish.goal, fish.position, yawTo(danger, fish.position), FLIGHT_METRES);
  fish.goal.y = 0.6 * Math.min(-SHALLOWEST, terrain.ground(fish.goal));
}

/** Scatters the fish round a splash of so many kg·m/s. In a boil, one more goes unnoticed. */
export function scare({ place, fishes }: World, splash: Vec3, momentum: number): void {
  const range = SCARE_RANGE * Math.sqrt(momentum);
  for (const fish of fishes) {
    const canFlee = fish.mode !== 'caught' && fish.mode !== 'leaping' && fish.boiling === 0;
    if (canFlee && distance(fish.position, splash) < range) flee(place, fish, splash, SCARE_SECONDS);
  }
}

/** The yaw nearest to `preferred` that has swimmable water `metres` ahead or, failing that, the deepest. */
export function openWaterYaw(terrain: Terrain, from: Vec3, preferred: number, metres: number): number {
  let best = preferred;
  let bestDepth = -Infinity;
  for (let i = 0; i < 12; i++) {
    const yaw = preferred + (i % 2 === 0 ? -i : i + 1) * (Math.PI / 12);
    const depth = depthAhead(terrain, from, yaw, metres);
    if (depth > 1.5 * SHALLOWEST) return yaw;
    if (depth <= bestDepth) continue;
    best = yaw;
    bestDepth = depth;
  }
  return best;
}

function depthAhead(terrain: Terrain, from: Vec3, yaw: number, metres: number): number {
  stride(ahead, from, yaw, metres);
  return -terrain.ground(ahead);
}
