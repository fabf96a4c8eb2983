import type { Pose } from '../math/pose';
import type { Vec3 } from '../math/vec3';
import type { Params } from '../params/table';
import type { Cloths } from './cloth/cloths';
import type { EventList } from './events';
import type { Fish } from './fish/fish';
import type { Offering } from './fish/species';
import type { SpeciesId } from './fish/speciesNames';
import type { InputRecord } from './inputRecord';
import type { SpotName } from './lake/spots';
import type { Chain } from './tackle/chain';
import type { Wave } from './water/waves';
import type { Weather } from './weather';

export type Phase = 'ready' | 'flying' | 'fishing' | 'fighting' | 'landed';

export interface Reel {
  bailOpen: boolean;
  /** The finger holds the line, ready to cast. */
  fingerOn: boolean;
  /** Radians, from 0 to 2π. */
  crankAngle: number;
  /** Turns a second. */
  crankRate: number;
  /** Line leaving the spool, in m/s: over its lip if the bail is open, against the drag if it is shut. */
  payOutSpeed: number;
}

export interface Tackle {
  chain: Chain;
  /** The grip as of the last step, which can trail `game.input.grip` by up to one step. */
  grip: Pose;
  reel: Reel;
  /** What is tied on now. A change of `rig.kind` waits until no fish is on. */
  rig: Params['rig.kind'];
  /** The float, or the lure. */
  lure: Vec3;
  /** The hook. With a float and no fish it hangs beyond the chain's end; otherwise it is the chain's end. */
  hook: Vec3;
  /** Metres beyond the tip. */
  lineOut: number;
  /** Newtons at the tip. */
  tension: number;
  /** The pull, in newtons, that would break the line now at its weakest point. */
  strength: number;
  /** The line is rubbing on a post, a rock or timber. */
  rubbing: boolean;
}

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
  | { cause: 'shaken' | 'weakStrike' | 'missed' | 'snagged' };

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
  phase: Phase;
  /** Where the player stands. Follows `world.spot` once `fade` has reached 1. */
  spot: SpotName;
  /** From 0 (clear) to 1 (dark), on the way between spots. */
  fade: number;
  /** The newest input. */
  input: InputRecord;
  events: EventList;
  weather: Weather;
  waves: Wave[];
  tackle: Tackle;
  cloths: Cloths;
  /** Every fish in the lake. The array never changes length. */
  fishes: Fish[];
  /** The one that has the hook in its mouth, or has been landed; else null. */
  fishOn: Fish | null;
  /** What the other hand holds. While the phase is 'landed' and it holds the net, the fish lies in the bag. */
  holding: 'nothing' | 'net' | 'fish';
  cast: Cast;
  catches: number;
  lastCatch: Catch | null;
  /** Set with the events 'snap', 'thrown' and 'spat', and when a snag is pulled free. */
  loss: Loss | null;
}
