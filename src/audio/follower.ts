import type { Game } from '../sim/state';

/** Keeps a sound, whose nodes are built once, in step with the game through a frame of `dt` seconds. */
export type Follower = (game: Game, dt: number) => void;
