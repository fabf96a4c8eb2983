import { defaultParams } from '../../../params/table';
import { happened } from '../../events';
import type { SpeciesId } from '../../fish/speciesNames';
import { createGame } from '../../game';
import type { Game } from '../../state';
import { play } from '../angler';
import { paramsFor, type Method } from './methods';
import { retrieve } from '../retrieves';
import { layLine, outFromSpot } from '../scenarios';

export interface CastResult {
  /** Seconds until the first take, or Infinity. */
  wait: number;
  hooked: SpeciesId | null;
  /** As it stands at the end, for whoever wants to play the fish. */
  game: Game;
}

const MAX_SECONDS = 45;

/** One cast in a freshly stocked lake, fished until a fish is hooked, the rig is back, or time is up. */
export function fishOneCast(method: Method, seed: number): CastResult {
  const game = createGame({ ...defaultParams(), ...paramsFor(method) }, seed);
  layLine(game, outFromSpot(game, ...method.place));
  let wait = Infinity;
  const until = ({ events, time, phase }: Game): boolean => {
    if (happened(events, 'take')) wait = Math.min(wait, time);
    return phase !== 'fishing';
  };
  play(game, retrieve(), MAX_SECONDS, { until });
  return { wait, hooked: game.phase === 'fighting' && game.fishOn ? game.fishOn.species : null, game };
}
