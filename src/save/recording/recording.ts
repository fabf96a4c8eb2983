import type { Params } from '../../params/table';
import { advance } from '../../sim/game';
import { createInputRecord } from '../../sim/inputRecord';
import type { Game, Phase } from '../../sim/state';
import { readRow } from './frameRow';
import { restoreSnapshot, type Snapshot } from './snapshot';

export interface Recording {
  snapshot: Snapshot;
  frames: number[][];
  /** Parameters that were set just before a frame, in the order of the frames. */
  changes: { frame: number; values: Partial<Params> }[];
  /** How it ended for the player. */
  result: Result;
}

export interface Result {
  time: number;
  phase: Phase;
  lure: [x: number, y: number, z: number];
  lineOut: number;
  castDistance: number;
  catches: number;
}

export function resultOf({ time, phase, tackle, cast, catches }: Game): Result {
  const { x, y, z } = tackle.lure;
  return { time, phase, lure: [x, y, z], lineOut: tackle.lineOut, castDistance: cast.distance, catches };
}

/** Plays a recording through, and returns the game at its end. `watch` is called after each frame, with its events. */
export function replay({ snapshot, frames, changes }: Recording, watch?: (game: Game) => void): Game {
  const game = restoreSnapshot(snapshot);
  const input = createInputRecord();
  let next = 0;
  frames.forEach((row, frame) => {
    while (changes[next]?.frame === frame) Object.assign(game.params, changes[next++].values);
    game.events.count = 0;
    advance(game, input, readRow(input, row));
    watch?.(game);
  });
  return game;
}
