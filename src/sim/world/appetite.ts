import { hatchingAt } from '../../content/places/hatches';
import { holdingHeight, tasteFor, type Species } from '../../content/species/species';
import { tideFit } from '../../content/species/tides';
import { hoursOutside } from '../../content/species/timesOfDay';
import { lerp, ramp, square } from '../../math/scalar';
import type { Bait } from './bait';
import type { Fish } from './fish';
import type { World } from './world';

/** Hunger fades over this many hours outside a species' times, to this share. */
const HUNGER_FADE = 1.5;
const SATED = 0.1;
/** The share of its hunger that a sea fish has on the wrong tide. */
const OFF_TIDE = 0.5;
/** A fish goes this far up, and this far down, from its own level for food, in metres, plus a share of the depth. */
const LOOKS_UP = 1.2;
const LOOKS_DOWN = 0.8;
const LOOK_SHARE = 0.12;
/** The share of its appeal that a fly has with nothing hatching, and that a dry one has for a fish that is not rising. */
const OUT_OF_HATCH = 0.8;
const NOT_RISING = 0.25;

/** From 0 to 1. */
export function hunger(species: Species, hour: number): number {
  let nearest = Infinity;
  for (const time of species.feeds) nearest = Math.min(nearest, hoursOutside(time, hour));
  const byTide = species.tide ? lerp(OFF_TIDE, 1, tideFit(species.tide, hour)) : 1;
  return byTide * lerp(1, SATED, ramp(0, HUNGER_FADE, nearest));
}

/** How much this fish wants the bait now, from 0 to 1: what it is, when, how deep, how it is worked, and on what line. */
export function appeal({ place, weather }: World, fish: Fish, bait: Bait): number {
  const { species, giant } = fish;
  const { insect } = bait.offering;
  const appetite = hunger(species, weather.hour);
  if (giant && (appetite < 1 || bait.offering.id !== giant.taste)) return 0;
  const taste = tasteFor(species, bait.offering);
  // In a boil it hits whatever flashes by, however that is worked.
  if (fish.boiling > 0 && !bait.edible) return taste;
  const bed = place.ground(bait.hook);
  const hatch = insect ? lerp(OUT_OF_HATCH, 1, hatchingAt(place.hatches, weather.hour)) : 1;
  const level = hatch * (insect === 'on top' ? willingnessToRise(fish, bed) : levelFit(species, bait.hook.y, bed));
  // Rain breaks up the surface and hides the line.
  const stealth = 1.3 / (1 + 0.3 * bait.visibility * (1 - 0.7 * weather.rain));
  return Math.min(1, taste * appetite * level * waterFit(species, bed) * bait.allure * stealth);
}

function willingnessToRise({ species, lookingUp }: Fish, bed: number): number {
  return lookingUp > 0 ? 1 : NOT_RISING * levelFit(species, 0, bed);
}

/** From 0 to 1: how near a height is to the level at which the species feeds, over a bed at that height. */
export function levelFit(species: Species, height: number, bed: number): number {
  const above = height - holdingHeight(species, bed);
  return Math.exp(-square(above / ((above > 0 ? LOOKS_UP : LOOKS_DOWN) - LOOK_SHARE * bed)));
}

/** From 0 to 1: how far the species is at home over a bed at that height. */
export function waterFit({ waterDepth }: Species, bed: number): number {
  const [shallowest, deepest] = waterDepth;
  return ramp(0.4 * shallowest, 0.8 * shallowest, -bed) * ramp(1.6 * deepest, 1.2 * deepest, -bed);
}
