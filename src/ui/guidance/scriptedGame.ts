import { defaultParams } from '../../params/table';
import { emit, type EventKind } from '../../sim/events';
import { createGame } from '../../sim/game';
import type { Phase } from '../../sim/state';

const FRAME_SECONDS = 0.05;

/** For tests of what watches the game: its state is set by hand, frame by frame, and nothing is simulated. */
export abstract class ScriptedGame {
  readonly game = createGame(defaultParams(), 1);

  /** One frame in `phase`, in which `event` happens. */
  enter(phase: Phase, event?: EventKind): this {
    const { game } = this;
    game.phase = phase;
    game.time += FRAME_SECONDS;
    game.events.count = 0;
    if (event) emit(game.events, event, game.tackle.lure);
    this.watch(FRAME_SECONDS);
    return this;
  }

  wait(seconds: number): this {
    for (let frame = 0; frame < seconds / FRAME_SECONDS; frame++) this.enter(this.game.phase);
    return this;
  }

  protected abstract watch(dt: number): void;
}
