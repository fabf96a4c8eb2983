import { advance } from '../game';
import { copyInputRecord, createInputRecord, type InputRecord } from '../inputRecord';
import type { Game } from '../state';

/** A scripted player. It fills the input for the frame that ends `dt` from now, and changes nothing else. The last frame's events still stand. */
export type Angler = (input: InputRecord, game: Game, dt: number) => void;

export interface Session {
  /** Stops early when this holds. It is asked after each frame, while that frame's events stand. */
  until?: (game: Game) => boolean;
  /** Frames a second. */
  rate?: number;
}

/** Plays for so many seconds, and says whether `until` came to hold. */
export function play(game: Game, angler: Angler, seconds: number, { until, rate = 72 }: Session = {}): boolean {
  const input = createInputRecord();
  copyInputRecord(input, game.input);
  for (let frame = 0; frame < Math.round(seconds * rate); frame++) {
    input.jumped = false;
    angler(input, game, 1 / rate);
    game.events.count = 0;
    advance(game, input, 1 / rate);
    if (until?.(game)) return true;
  }
  return false;
}

/** Keeps the rod where it is, and does nothing with it. */
export const standStill: Angler = (input) => {
  input.crank = input.finger = input.dragTurn = 0;
  input.net = input.recall = false;
};
