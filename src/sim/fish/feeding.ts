/** From noticing a bait to taking or refusing it. */
import { happens, uniform } from '../../math/random';
import { lerp, ramp } from '../../math/scalar';
import { addScaled, copy, distance, stride, vec3, ZERO } from '../../math/vec3';
import { emit } from '../events';
import { take } from '../rules/fight';
import type { Game } from '../state';
import { endVelocity } from '../tackle/chain';
import { appeal } from './appetite';
import { feltShare } from './bait';
import { topSpeed, type Fish } from './fish';
import { flee } from './swimming';

/** Metres from which a fish senses a lure. A bait's scent starts at the one range and spreads to the other, in m/s. */
const LURE_RANGE = 10;
const SCENT_RANGE = [6, 13] as const;
const SCENT_SPEED = 0.5;
/** Chances a second that a fish notices, right beside it, a bait that it wants wholly. */
const NOTICE_RATE = 0.9;
/** No more than this many are after the bait at once. */
const MAX_SUITORS = 3;
const FOLLOW_SECONDS = 20;
/** It has reached the bait within this many metres, plus a share of its length. */
const REACH = 0.16;
/** Chances a second that a fish at a lure which it wants wholly seizes it, and that one which does not turns away. */
const SEIZE_RATE = 1.4;
const REFUSE_RATE = 0.6;
const REFUSAL_SECONDS = 15;
/** A nibble pulls down with this many newtons, from a small fish to a big one, for this many seconds. */
const TUG = [0.085, 0.13] as const;
const TUG_SECONDS = 0.11;
/** A bait that is snatched away faster than this, in m/s, scares the fish that was at it. */
const SNATCH_SPEED = 1.3;

const velocity = vec3();

export function lookForBait(game: Game, fish: Fish, dt: number): void {
  const { bait, tackle } = game;
  if (!bait.offered || fish.wary > 0) return;
  const scent = Math.min(SCENT_RANGE[0] + SCENT_SPEED * bait.soakSeconds, SCENT_RANGE[1]);
  const nearness = ramp(tackle.rig === 'float' ? scent : LURE_RANGE, 1, distance(fish.position, tackle.hook));
  if (nearness === 0 || !happens(game.random, NOTICE_RATE * nearness * appeal(game, fish), dt)) return;
  if (count(game, 'following') + count(game, 'nibbling') >= MAX_SUITORS) return;
  fish.mode = 'following';
  fish.timer = FOLLOW_SECONDS;
}

export function follow(game: Game, fish: Fish, dt: number): void {
  const { bait, tackle, random } = game;
  if (!bait.offered || fish.timer <= 0) return loseInterest(fish, 3);

  const onFloat = tackle.rig === 'float';
  const gap = distance(fish.position, tackle.hook);
  // It aims where a moving bait will be, or it would trail for ever.
  addScaled(fish.goal, tackle.hook, endVelocity(velocity, tackle.chain), onFloat ? 0 : 0.4);
  fish.pace = Math.min(0.7 * topSpeed(fish), bait.speed + (onFloat ? 0.45 : 0.7) + fish.length);
  if (gap > REACH + 0.2 * fish.length + 0.15 * bait.speed) return;

  const wants = appeal(game, fish);
  if (onFloat) arriveAtFloat(game, fish, wants);
  else if (happens(random, SEIZE_RATE * wants, dt)) take(game, fish);
  else if (happens(random, REFUSE_RATE * (1 - wants), dt)) loseInterest(fish, REFUSAL_SECONDS);
}

function arriveAtFloat(game: Game, fish: Fish, wants: number): void {
  if (count(game, 'nibbling') > 0) return;
  if (uniform(game.random) > 1.6 * wants) return loseInterest(fish, REFUSAL_SECONDS);
  fish.mode = 'nibbling';
  fish.nibblesLeft = Math.floor(uniform(game.random, 1, 4));
  fish.timer = 0.2;
}

/** It darts in, tugs, backs off, and in the end takes. */
export function nibble(game: Game, fish: Fish): void {
  const { bait, tackle } = game;
  if (!bait.offered) return loseInterest(fish, 3);
  if (bait.speed > SNATCH_SPEED + Math.abs(tackle.chain.current[3 * tackle.chain.count - 2])) {
    return flee(fish, tackle.hook, REFUSAL_SECONDS);
  }
  if (distance(fish.position, tackle.hook) > 3 * REACH + 0.2 * fish.length) {
    fish.mode = 'following';
    fish.timer = FOLLOW_SECONDS / 2;
    return;
  }
  stride(fish.goal, tackle.hook, fish.yaw, 0.02);
  if (fish.timer > 0) return;
  if (fish.nibblesLeft-- === 0) {
    copy(fish.position, tackle.hook);
    return take(game, fish);
  }

  fish.timer = uniform(game.random, 0.7, 1.4);
  stride(fish.velocity, ZERO, fish.yaw, -0.3);
  bait.tug = lerp(...TUG, ramp(0.05, 2, fish.mass));
  bait.tugLeft = TUG_SECONDS;
  emit(game.events, 'nibble', tackle.lure, feltShare(tackle));
}

function loseInterest(fish: Fish, warySeconds: number): void {
  fish.mode = 'cruising';
  fish.timer = 0;
  fish.wary = warySeconds;
}

function count({ fishes }: Game, mode: Fish['mode']): number {
  let total = 0;
  for (const fish of fishes) if (fish.mode === mode) total++;
  return total;
}
