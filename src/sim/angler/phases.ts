import { emit } from '../events';
import { tieOnFreshRig } from '../tackle/tackle';
import type { Angler, Phase } from './angler';

export function enterPhase(angler: Angler, phase: Phase): void {
  angler.phase = phase;
  angler.phaseBegan = angler.time;
}

export function secondsInPhase(angler: Angler): number {
  return angler.time - angler.phaseBegan;
}

export function setBail(angler: Angler, open: boolean): void {
  const { reel, grip, rig } = angler.tackle;
  if (reel.bailOpen === open) return;
  reel.bailOpen = open;
  if (rig.outfit !== 'fly') emit(angler.events, open ? 'bailOpened' : 'bailClosed', grip.position);
}

/** Whatever became of the last cast, a fresh rig hangs from the tip. No fish may be on. */
export function startAfresh(angler: Angler): void {
  tieOnFreshRig(angler.tackle);
  angler.troubleSeconds = angler.flyCast.laidOut = 0;
  enterPhase(angler, 'ready');
  emit(angler.events, 'rigged', angler.tackle.lure);
}
