import type { Layer } from '../audio/soundscape';
import type { Stand } from '../content/places/spot';
import type { AnglerPose } from '../sim/angler/pose';
import { isTaken, type Game } from '../sim/game';

/** The room that the player is in, as the rest of the game knows it. Alone, it stays empty. */
export interface Company {
  /** What the start screen has asked for, until that is seen to: `new` or a code, and whether to open the room's page. */
  wanted: { room: string; showsPage: boolean } | null;
  code: string | null;
  /** The player's own. */
  colouring: number;
  /** Those who are drawn, and their names in the same order. */
  poses: AnglerPose[];
  names: string[];
  /** The stand of everyone else, drawn or not. */
  standing: { stand: Stand }[];
  /** Added to the soundscape. */
  sounds: Layer[];
}

export function createCompany(poses: AnglerPose[] = []): Company {
  return { wanted: null, code: null, colouring: 0, poses, names: [], standing: [], sounds: [] };
}

/** Whether nobody, the player included, is on it. */
export function isFree({ anglers }: Game, others: Company['standing'], stand: Stand): boolean {
  return !isTaken(anglers, stand) && !isTaken(others, stand);
}
