import type { Vec3 } from '../../math/vec3';
import { nearSpot, type Spot } from '../places/spot';
import type { Call } from './call';
import type { Figure } from './figure';

/**
 * How a creature lives. src/sim/wildlife/ has a file for each:
 *
 * - `paddling`: it swims in file with its flock, feeds, and makes off from a splash
 * - `stalking`: it stands on a rock or a trunk, or in the shallows and stabs, and flies to another place when it is disturbed
 * - `hawking`: it sweeps low over the water, and dips to drink
 * - `darting`: it hovers near the player, and settles on a rod that is held still
 * - `diving`: it circles high up, and plunges where fry have fled from a fish, or a shoal has driven bait to the top
 * - `grazing`: it crops the grass of a bank, a step at a time, and looks up at a splash
 * - `scuttling`: it runs sideways over the sand in short dashes, and waves its claws
 */
export type Habit = 'paddling' | 'stalking' | 'hawking' | 'darting' | 'diving' | 'grazing' | 'scuttling';

/** From the first hour until the second, which may be past midnight. */
export type Hours = readonly [from: number, until: number];

export interface Creature {
  id: string;
  habit: Habit;
  hours: Hours;
  /** It stays out in heavy rain and strong wind. */
  hardy?: boolean;
  /** In m/s: at its ease, and in a hurry. */
  speed: number;
  topSpeed: number;
  /** A second. */
  wingbeats?: number;
  /** Metres within which a splash puts it to flight. */
  shyness?: number;
  /** Seconds for which one that paddles stays under. Without this it feeds by tipping up. */
  breath?: number;
  /** Seconds after a dive for which one that dives takes no notice of more fry. */
  sated?: number;
  /** Of one that stalks: the deepest water that it stands in and how high it flies, in metres; and seconds that it keeps still. */
  wades?: number;
  altitude?: number;
  patience?: number;
  figure: Figure;
  /** Far off it would be a few pixels, so there it is drawn larger by this share. */
  growth: number;
  /** What it says, about once in so many seconds, and what it says when it is startled or about to dive. */
  chatter?: { call: Call; gap: number };
  cry?: Call;
}

/** Animals that keep together, to a round part of the water off one spot. The first leads. */
export interface Flock {
  spot: string;
  members: readonly Creature[];
  home: Vec3;
  /** In metres. */
  range: number;
}

/** Voices from the surroundings, of which one at a time is heard, from so many metres up. */
interface Chorus {
  calls: readonly Call[];
  hours: Hours;
  /** Mean seconds of quiet between them. */
  gap: number;
  height: number;
}

/** All that lives at a place but its fish. */
export interface Fauna {
  flocks: readonly Flock[];
  choruses: readonly Chorus[];
  /** When crickets sing, if there are any. */
  crickets?: Hours;
}

export const NO_FAUNA: Fauna = { flocks: [], choruses: [] };

/** Its home is so many metres to the right of a spot, and ahead of it. */
export function flock(spot: Spot, members: readonly Creature[], right: number, ahead: number, range: number): Flock {
  return { spot: spot.id, members, home: nearSpot(spot, right, -spot.floor.y, ahead), range };
}
