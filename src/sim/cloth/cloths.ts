import type { Game } from '../state';

export interface Cloths {
  positions: Float64Array;
}

export function createCloths(): Cloths {
  return { positions: new Float64Array(0) };
}

/** Called at 120 Hz of simulated time. */
export function stepCloths(_game: Game, _dt: number): void {}
