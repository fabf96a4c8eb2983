import { lerp, ramp, square, wrap } from '../../math/scalar';
import { groundUnder } from '../lake/chart';
import type { Game } from '../state';
import type { Fish } from './fish';
import { SPECIES, type Offering, type Species, type TimeOfDay } from './species';

/** The middle of each time of day, and how many hours it lasts either side. */
const TIMES_OF_DAY: Record<TimeOfDay, { hour: number; reach: number }> = {
  dawn: { hour: 6, reach: 2 },
  day: { hour: 12.25, reach: 4.25 },
  dusk: { hour: 18.75, reach: 2.25 },
  night: { hour: 0.5, reach: 3.5 },
};
/** Hunger fades over this many hours outside a species' times, to this share. */
const HUNGER_FADE = 1.5;
const SATED = 0.1;
/** How much a fish wants something that is not on its list. */
const DISTASTE = 0.01;
/** A fish goes this far up, and this far down, from its own level for food, in metres, plus a share of the depth. */
const LOOKS_UP = 1.2;
const LOOKS_DOWN = 0.8;
const LOOK_SHARE = 0.12;

export function offeringOf({ tackle, params }: Game): Offering {
  return tackle.rig === 'float' ? params['rig.bait'] : tackle.rig;
}

/** From 0 to 1. */
export function hunger(species: Species, hour: number): number {
  let hoursOutside = Infinity;
  for (const time of species.feeds) {
    const { hour: middle, reach } = TIMES_OF_DAY[time];
    hoursOutside = Math.min(hoursOutside, Math.abs(wrap(hour - middle + 12, 24) - 12) - reach);
  }
  return lerp(1, SATED, ramp(0, HUNGER_FADE, hoursOutside));
}

/** The height at which a species holds over ground at `bed`. */
export function holdingHeight(species: Species, bed: number): number {
  return Math.min(-0.25, species.level * bed);
}

/** How much this fish wants the bait now, from 0 to 1: what it is, when, how deep, how it is worked, and on what line. */
export function appeal(game: Game, fish: Fish): number {
  const species = SPECIES[fish.species];
  const { hook, chain } = game.tackle;
  const taste = species.tastes[offeringOf(game)] ?? DISTASTE;

  const bed = groundUnder(hook);
  const above = hook.y - holdingHeight(species, bed);
  const levelFit = Math.exp(-square(above / ((above > 0 ? LOOKS_UP : LOOKS_DOWN) - LOOK_SHARE * bed)));
  const [shallowest, deepest] = species.waterDepth;
  const waterFit = ramp(0.4 * shallowest, 0.8 * shallowest, -bed) * ramp(1.6 * deepest, 1.2 * deepest, -bed);

  // Rain breaks up the surface and hides the line.
  const stealth = 1.3 / (1 + 0.3 * chain.line.visibility * (1 - 0.7 * game.weather.rain));
  return Math.min(1, taste * hunger(species, game.weather.hour) * levelFit * waterFit * game.bait.allure * stealth);
}
