import type { Game } from '../state';
import { NET_BAG, stepNetBag, type NetBag } from './netBag';
import { PENNANT, stepPennant, type Pennant } from './pennant';
import type { Cloth } from './solver';

/** Every particle of every cloth, the pennant's first. Each cloth's own arrays are windows on these. */
export interface Cloths extends Cloth {
  pennant: Pennant;
  bag: NetBag;
}

/** They are hung by their first step. */
export function createCloths(): Cloths {
  const size = 3 * (PENNANT.count + NET_BAG.count);
  const all = { position: new Float64Array(size), previous: new Float64Array(size) };
  return {
    ...all,
    pennant: { ...windowOn(all, 0, PENNANT.count), spot: null, eddyPhase: 0 },
    bag: { ...windowOn(all, PENNANT.count, NET_BAG.count), out: false, wrapped: 0 },
  };
}

function windowOn({ position, previous }: Cloth, first: number, count: number): Cloth {
  const [from, to] = [3 * first, 3 * (first + count)];
  return {
    position: position.subarray(from, to),
    previous: previous.subarray(from, to),
  };
}

/** One tick, after the tackle and the fish have moved. */
export function stepCloths(game: Game): void {
  stepPennant(game.cloths.pennant, game);
  stepNetBag(game.cloths.bag, game);
}
