/** How fish give themselves away. Only one that would feed now shows, so every sign is worth a cast. */
import { hatchingAt } from '../../content/places/hatches';
import { signOf } from '../../content/species/species';
import { happens } from '../../math/random';
import { ease } from '../../math/scalar';
import { addScaled, copy, length, pitchTo, scale, stride, vec3, yawTo, ZERO } from '../../math/vec3';
import { GRAVITY } from '../constants';
import { emit } from '../events';
import { shallowsUnder, swellLevel } from '../water/waves';
import { diveUnderBait } from './boils';
import { beatTail, headingOf, middleOf, type Fish } from './fish';
import { exposureOf } from './underWaves';
import type { World } from './world';

/** Times a second that a hungry fish shows, and that a giant leaps, in its hour and out of it. */
const SIGN_RATE = 1 / 140;
const LEAP_RATE = { hungry: 1 / 90, sated: 1 / 400 };
/** In a thick hatch a fish begins to rise this much more often, and then rises steadily. It watches the surface for so many seconds after each. */
const HATCH_RATE = { first: 1 / 200, again: 1 / 14 };
const LOOKING_UP_SECONDS = 35;
/** It breaks the surface from within this many metres, and gives up on getting there after this many seconds. */
const DIMPLING_DEPTH = 0.03;
const RISING_SECONDS = 12;
/** A leap leaves the water at these speeds, in m/s, and turns the fish this far over, in radians. */
const LEAP = { up: 3.8, along: 1.5, roll: 0.9 };

const middle = vec3();
const heading = vec3();

/** Says whether a cruising fish has left off to come to the surface. `appetite` is from 0 to 1. */
export function showItself(world: World, fish: Fish, appetite: number, dt: number): boolean {
  const { random, events } = world;
  if (!happens(random, rateOf(world, fish, appetite), dt)) return false;
  if (!fish.giant && signOf(fish.species) === 'bubbles') {
    copy(middle, fish.position).y = 0;
    emit(events, 'bubbles', middle, fish.mass);
    return false;
  }
  fish.mode = 'rising';
  fish.timer = RISING_SECONDS;
  fish.pace = (signOf(fish.species) === 'fry' || fish.giant ? 2.5 : 1.5) * fish.length;
  // A giant makes for its haunt, so that it leaps there.
  const yaw = fish.giant ? yawTo(fish.position, fish.home) : fish.yaw;
  stride(fish.goal, fish.position, yaw, 0.5 - 1.5 * fish.position.y).y = 0;
  return true;
}

function rateOf({ place, weather }: World, { species, giant, wary, lookingUp }: Fish, appetite: number): number {
  if (giant) return appetite < 1 ? LEAP_RATE.sated : LEAP_RATE.hungry;
  if (wary > 0 || species.sign === 'none') return 0;
  const hatch = signOf(species) === 'rise' ? hatchingAt(place.hatches, weather.hour) : 0;
  return appetite * (SIGN_RATE * appetite + hatch * (lookingUp > 0 ? HATCH_RATE.again : HATCH_RATE.first));
}

export function rise(world: World, fish: Fish): void {
  const { waves, events } = world;
  const arrived = exposureOf(fish, waves) > -DIMPLING_DEPTH;
  if (shallowsUnder(waves)) fish.goal.y = swellLevel(waves, fish.position);
  if (!arrived && fish.timer > 0) return;
  fish.mode = arrived && fish.giant ? 'leaping' : 'cruising';
  fish.timer = 0;
  if (fish.mode === 'leaping') stride(fish.velocity, ZERO, fish.yaw, LEAP.along).y = LEAP.up;
  if (fish.boiling > 0) diveUnderBait(world, fish);
  if (!arrived) return;
  const sign = signOf(fish.species);
  if (sign === 'rise') fish.lookingUp = LOOKING_UP_SECONDS;
  const shown = fish.giant ? 'breach' : fish.boiling > 0 ? 'boil' : sign;
  if (shown !== 'none') emit(events, shown, fish.position, fish.mass);
}

/** One tick of a leap. Its middle flies, its body turns about that, and the water stops it once it is back in. */
export function leap({ events, waves }: World, fish: Fish, dt: number): void {
  const { velocity } = fish;
  const level = swellLevel(waves, middleOf(middle, fish));
  const wasInAir = middle.y > level;
  if (wasInAir) velocity.y -= GRAVITY * dt;
  addScaled(middle, middle, velocity, dt);
  fish.pitch = ease(fish.pitch, pitchTo(ZERO, velocity), 0.12, dt);
  fish.roll = ease(fish.roll, LEAP.roll, 0.4, dt);
  fish.effort = 1;
  beatTail(fish, dt);
  addScaled(fish.position, middle, headingOf(heading, fish), fish.length / 2);

  if (wasInAir && middle.y <= level) emit(events, 'splash', middle, fish.mass * length(velocity));
  if (velocity.y > 0 || middle.y - level > -fish.length / 2) return;
  fish.mode = 'cruising';
  scale(velocity, velocity, 0.2);
}
