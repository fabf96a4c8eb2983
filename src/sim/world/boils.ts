/** A hungry shoal drives bait to the top over its home, and slashes through it until the bait has scattered. */
import { happens, uniform } from '../../math/random';
import { TAU } from '../../math/scalar';
import { levelDistance, stride } from '../../math/vec3';
import { isCaught, topSpeed, type Fish } from './fish';
import type { World } from './world';

/** Times a second that a hungry shoal begins, and the seconds for which it goes on. */
const BOIL_RATE = 1 / 200;
const BOIL_SECONDS = [20, 40] as const;
/** Bait is found only within a spoon's cast of the spot, in metres. */
const BAIT_RANGE = 45;
/** Metres from the boil's middle to its edge. */
export const BOIL_RADIUS = 2.2;
/** Between slashes a fish goes this many metres down, for so many seconds. */
const DIVE = { metres: 0.9, seconds: [0.5, 1.3] } as const;
/** It gives up a slash that has not broken the surface in this many seconds. */
const SLASH_SECONDS = 3;
/** The share of its top speed that it dashes at. */
const DASH = 0.55;
/** How far a hooked fish's alarm carries, and how long it lasts. */
const ALARM = { metres: 13, seconds: 100 };

/** It leads a shoal that is making the water boil, and is itself in the thick of that. */
export function isBoiling(fish: Fish): boolean {
  return fish.boiling > 0 && fish.leader < 0 && !fish.dormant && !isCaught(fish);
}

/** Says whether a cruising fish is in a boil, and so has somewhere to go. `appetite` is from 0 to 1. */
export function driveBait(world: World, fish: Fish, appetite: number, dt: number): boolean {
  if (!fish.species.boils) return false;
  const mayBegin = fish.boiling === 0 && fish.leader < 0 && fish.wary === 0;
  if (mayBegin && happens(world.random, BOIL_RATE * appetite * appetite, dt) && findsBait(world, fish))
    beginBoil(world, fish);
  if (fish.boiling === 0) return false;
  if (fish.timer <= 0) {
    dash(world, fish, 0);
    fish.mode = 'rising';
    fish.timer = SLASH_SECONDS;
  }
  return true;
}

/** There is one shoal of bait to a spot, so the gulls have one place to show. */
function findsBait({ fishes, spot }: World, { home }: Fish): boolean {
  return levelDistance(home, spot.floor) < BAIT_RANGE && !fishes.some(isBoiling);
}

/** Each first races to the place, under water. One that has had a fright takes no part. */
export function beginBoil(world: World, leader: Fish): void {
  const seconds = uniform(world.random, ...BOIL_SECONDS);
  const index = world.fishes.indexOf(leader);
  for (const fish of world.fishes) {
    if ((fish !== leader && fish.leader !== index) || fish.mode !== 'cruising' || fish.wary > 0) continue;
    fish.boiling = seconds;
    diveUnderBait(world, fish);
    fish.timer += levelDistance(fish.position, fish.goal) / fish.pace;
  }
}

export function diveUnderBait(world: World, fish: Fish): void {
  dash(world, fish, Math.min(fish.position.y / 2, 0) - DIVE.metres);
  fish.timer = uniform(world.random, ...DIVE.seconds);
}

function dash({ random }: World, fish: Fish, height: number): void {
  stride(fish.goal, fish.home, uniform(random, 0, TAU), BOIL_RADIUS * Math.sqrt(uniform(random))).y = height;
  fish.pace = DASH * topSpeed(fish);
}

/** A hooked fish puts those of its kind that it is drawn past off their food, unless they are in a boil. */
export function alarmShoals({ fishes }: World, hooked: Fish): void {
  for (const fish of fishes) {
    if (fish.species !== hooked.species || fish.mode !== 'cruising' || fish.boiling > 0) continue;
    if (levelDistance(fish.position, hooked.position) < ALARM.metres) fish.wary = Math.max(fish.wary, ALARM.seconds);
  }
}
