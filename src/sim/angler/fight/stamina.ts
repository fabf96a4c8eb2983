/** Pull tires a fish, and ease lets it recover. */
import { clamp, lerp } from '../../../math/scalar';
import type { Fish } from '../../world/fish';
import type { Angler } from '../angler';
import { BOLTING_MASS, heftOf, isSprinting, type Struggle } from './state';

/** What the heaviest fish leans on the line with, in newtons, and the share of that which is left when it is spent. */
const LEAN = 7;
const SPENT_LEAN = 0.3;
/** It rests against this share of its lean, and is tired no faster by more than this many times its lean. */
const RESTING_SHARE = 0.6;
const MOST_TIRING = 1.9;
/** Its store, in newton-seconds for each unit of stamina: of the smallest fish, and what heft adds. */
const STORE = { least: 1.5, perHeft: 15 };
/** It recovers this much more slowly than it tires. */
const RECOVERY = 0.6;
/** Under the first share of its energy it lies over, and back at the second it has a second wind. */
const SPENT = 0.15;
const SECOND_WIND = 0.3;
/** What it costs to be turned from cover or lifted off the bed. */
const DISHEARTENING = 0.1;
/** A relaxed player's fish tires this many times as fast. */
const RELAXED_TIRING = 1.5;
/** A sprint is made on fright, and draws on its store at only this share of the rate. */
const SPRINT_TIRING = 0.3;

export function isSpent({ energy, wasSpent }: Struggle): boolean {
  return energy < (wasSpent ? SECOND_WIND : SPENT);
}

/** It will not bolt from the net. */
export function isBeaten(struggle: Struggle, { mass }: Fish): boolean {
  return mass < BOLTING_MASS || isSpent(struggle);
}

/** Fright gives it a second wind. */
export function rally(struggle: Struggle): void {
  struggle.energy = Math.max(struggle.energy, SECOND_WIND);
  struggle.wasSpent = false;
}

export function dishearten(struggle: Struggle): void {
  struggle.energy = Math.max(0, struggle.energy - DISHEARTENING);
}

/** The newtons with which it leans on the line between efforts. */
export function leanOf(fish: Fish, { energy }: Struggle): number {
  return LEAN * heftOf(fish) * lerp(SPENT_LEAN, 1, energy);
}

/** dE/dt = (rest − min(pull, most)) / store. A fish that hugs the bed rests, whatever the pull. */
export function tire({ fight: { struggle }, tackle, params }: Angler, fish: Fish, dt: number): void {
  const heft = heftOf(fish);
  const pull = struggle.move === 'sulk' ? 0 : Math.min(tackle.wear.knotLoad, MOST_TIRING * LEAN * heft);
  const gain = RESTING_SHARE * LEAN * heft - pull;
  const rate = gain > 0 ? RECOVERY : params['player.relaxed'] ? RELAXED_TIRING : 1;
  const share = isSprinting(struggle, fish) ? SPRINT_TIRING : 1;
  const store = fish.species.manner.stamina * (STORE.least + STORE.perHeft * heft);
  struggle.energy = clamp(struggle.energy + (dt * share * rate * gain) / store, 0, 1);
  struggle.wasSpent = isSpent(struggle);
}
