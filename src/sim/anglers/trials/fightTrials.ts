import { defaultParams, type Params } from '../../../params/table';
import type { SpeciesId } from '../../fish/speciesNames';
import { happened } from '../../events';
import { createGame } from '../../game';
import type { Game } from '../../state';
import { play, type Angler } from '../angler';
import { hookFish, outFromSpot } from '../scenarios';

export interface FightResult {
  /** 'unfinished' if the fish was still on after ten minutes. */
  outcome: 'landed' | 'snapped' | 'thrown' | 'unfinished';
  seconds: number;
}

export interface FightTally {
  landed: number;
  snapped: number;
  thrown: number;
  /** Of the fights that were landed or, if none was, of all. */
  medianSeconds: number;
}

/** Metres. */
const HOOKED_AT = 20;
const MAX_SECONDS = 600;

/** One fight off the dock, on default tackle but for `params`, with no other fish in the lake. */
export function fight(
  species: SpeciesId,
  length: number,
  angler: Angler,
  seed: number,
  params: Partial<Params> = {},
): FightResult {
  const game = createGame({ ...defaultParams(), ...params }, seed);
  game.fishes.length = 1;
  hookFish(game, species, length, outFromSpot(game, HOOKED_AT));
  return playOut(game, angler);
}

/** Plays the fish that is on to the end. */
export function playOut(game: Game, angler: Angler): FightResult {
  const began = game.time;
  const ended = play(game, angler, MAX_SECONDS, { until: ({ phase }) => phase !== 'fighting' });
  const lost = happened(game.events, 'snap') ? 'snapped' : 'thrown';
  return { outcome: !ended ? 'unfinished' : game.phase === 'landed' ? 'landed' : lost, seconds: game.time - began };
}

export function tally(results: FightResult[]): FightTally {
  const having = (outcome: FightResult['outcome']): FightResult[] =>
    results.filter((result) => result.outcome === outcome);
  const landed = having('landed');
  return {
    landed: landed.length,
    snapped: having('snapped').length,
    thrown: having('thrown').length,
    medianSeconds: median((landed.length > 0 ? landed : results).map(({ seconds }) => seconds)),
  };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
