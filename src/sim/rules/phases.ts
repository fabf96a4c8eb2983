import { emit } from '../events';
import type { Game, Phase } from '../state';
import { tieOnFreshRig } from '../tackle/tackle';

export function enterPhase(game: Game, phase: Phase): void {
  game.phase = phase;
  game.phaseBegan = game.time;
}

export function secondsInPhase(game: Game): number {
  return game.time - game.phaseBegan;
}

export function setBail(game: Game, open: boolean): void {
  const { reel, grip } = game.tackle;
  if (reel.bailOpen === open) return;
  reel.bailOpen = open;
  emit(game.events, open ? 'bailOpened' : 'bailClosed', grip.position);
}

/** Whatever became of the last cast, a fresh rig hangs from the tip. No fish may be on. */
export function startAfresh(game: Game): void {
  tieOnFreshRig(game.tackle);
  game.troubleSeconds = 0;
  enterPhase(game, 'ready');
  emit(game.events, 'rigged', game.tackle.lure);
}
