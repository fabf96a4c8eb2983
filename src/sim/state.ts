import type { Random } from '../math/random';
import type { Params } from '../params/table';
import type { Cloths } from './cloth/cloths';
import type { EventList } from './events';
import type { Bait } from './fish/bait';
import type { Fish } from './fish/fish';
import type { Offering } from './fish/species';
import type { SpeciesId } from './fish/speciesNames';
import type { InputRecord } from './inputRecord';
import type { SpotName } from './lake/spots';
import type { Fight } from './rules/fight';
import type { Landing } from './rules/landing';
import type { ReleaseAssist } from './rules/releaseAssist';
import type { Tackle } from './tackle/tackle';
import type { Wave } from './water/waves';
import type { Weather } from './weather';

export type { Reel } from './tackle/reel';
export type { Tackle };

export type Phase = 'ready' | 'flying' | 'fishing' | 'fighting' | 'landed';

/** A fish that has been landed. */
export interface Catch {
  species: SpeciesId;
  /** Metres. */
  length: number;
  /** Kilograms. */
  mass: number;
  spot: SpotName;
  hour: number;
  rain: number;
  offering: Offering;
  /** The rod's `rod.eiButt`. */
  rodStiffness: number;
  line: Params['line.material'];
  /** Metres from the angler when it was hooked. */
  hookedAt: number;
  fightSeconds: number;
  jumps: number;
  netted: boolean;
}

/** Why a fish, or the rig, was lost. Forces are in newtons. */
export type Loss =
  | { cause: 'knot' | 'frayed' | 'spooled'; tension: number; drag: number }
  | { cause: 'slack'; seconds: number }
  /** The fish let go unhooked, with this many metres of slack in the line. */
  | { cause: 'missed'; slack: number }
  | { cause: 'shaken' | 'weakStrike' | 'snagged' };

/** The latest cast. */
export interface Cast {
  /** Metres over the water from the angler to where the lure is, or came down. */
  distance: number;
  /** The rod tip's top speed in the swing, in m/s. */
  tipSpeed: number;
  /** How long after the best moment the finger let go, in seconds: negative if before. Null if it was no swing. */
  lateBy: number | null;
}

/** The whole state of play, as plain data: `structuredClone` copies it. */
export interface Game {
  /** Live: a change takes effect at the next step. The drag knob writes `reel.drag` here. */
  params: Params;
  /** Seconds simulated. */
  time: number;
  steps: number;
  /** Seconds that frames have brought and no step has yet used. */
  unspent: number;
  random: Random;
  phase: Phase;
  /** The time at which the phase began. */
  phaseBegan: number;
  /** Where the player stands. Follows `world.spot` once `fade` has reached 1. */
  spot: SpotName;
  /** From 0 (clear) to 1 (dark), on the way between spots. */
  fade: number;
  /** The newest input. */
  input: InputRecord;
  /** The input's finger as of the last step. */
  finger: number;
  events: EventList;
  weather: Weather;
  waves: Wave[];
  tackle: Tackle;
  assist: ReleaseAssist;
  /** Seconds for which the line has been torn, or a snag has held against winding. */
  troubleSeconds: number;
  cloths: Cloths;
  bait: Bait;
  /** Every fish in the lake. The array never changes length. */
  fishes: Fish[];
  /** The one that has the hook in its mouth, or has been landed; else null. */
  fishOn: Fish | null;
  /** These two mean something only while there is a fish on. */
  fight: Fight;
  landing: Landing;
  /** What the other hand holds. While the phase is 'landed' and it holds the net, the fish lies in the bag. */
  holding: 'nothing' | 'net' | 'fish';
  cast: Cast;
  catches: number;
  lastCatch: Catch | null;
  /** Set with the events 'snap', 'thrown' and 'spat', and when a snag is pulled free. */
  loss: Loss | null;
}
