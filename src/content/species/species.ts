import type { CoverKind } from '../places/cover';
import type { Offering } from '../rigs/rig';
import type { Look } from './look';
import type { FeedingTide } from './tides';
import type { TimeOfDay } from './timesOfDay';

/** What a feeding fish shows at the surface: a ring, bubbles from the bed, or fry that it has scattered. */
export type Sign = 'rise' | 'bubbles' | 'fry';

/** What a hooked fish may try between thrashes: a run, a run for cover, hugging the bed, or racing at the angler. */
export type Ploy = 'run' | 'cover' | 'sulk' | 'rush';

/** The kinds of water in which a river's fish hold. `sim/world/lies.ts` says how each is known. */
export type Lie = 'riffle' | 'run' | 'seam' | 'eddy' | 'tail' | 'hole' | 'bank';

/** How a species fights. */
export interface Manner {
  /** The hardest pull of a fresh fish, in its own weights. */
  pull: number;
  /** How long it lasts, from about 4 to 9. */
  stamina: number;
  /** How often it tries each, against the others. */
  ploys: Partial<Record<Ploy, number>>;
  /** Seconds that a big one keeps up a run. */
  runSeconds: number;
  /** With the open sea to run into: the seconds that a very big one adds to its first run, which is a sprint. */
  sprint?: number;
  /** The share of its thrashes that are leaps. The rest are shakes of the head. */
  leaps: number;
  /** The share of its thrashes that it follows at once with another. */
  flurries: number;
  /** How many times it finds new strength at the sight of the net. */
  bolts: number;
  /** Where it fights, from 0 at the surface to 1 on the bed. */
  level: number;
  /** In a current: the share of its runs that go downstream, and of its rests in which it sets its flank to the flow. */
  downstream?: number;
  broadside?: number;
}

/**
 * Weight laws and length classes are the standard-weight equations and Gabelhouse's categories, as collected by the
 * fishR project's FSA package. docs/fishing.md lists the papers, and the sea's sources. Habits and manners are
 * estimates, tuned for play.
 */
export interface Species {
  /** Its name in lower case with hyphens. It is stored in journals: never rename one. */
  id: string;
  name: string;
  latin: string;
  /** Standard weight: grams = a · centimetres^b. */
  weightLaw: { a: number; b: number };
  /** Metres: the smallest worth keeping a record of, a good one, and a trophy. */
  lengths: { small: number; good: number; trophy: number };
  /** In a river, the kind of water that it makes its home in. */
  lie?: Lie;
  /** The depth of water that it lives over, in metres. */
  waterDepth: readonly [min: number, max: number];
  /** Where it holds, from 0 at the surface to 1 on the bed. */
  level: number;
  /** Where it makes its home; with none, it roams open water. */
  cover: readonly CoverKind[];
  feeds: readonly TimeOfDay[];
  /** In the sea, when it feeds best. */
  tide?: FeedingTide;
  /** How much it wants each bait and lure, by its id, from 0 to 1; what is not listed, it hardly wants. */
  tastes: Partial<Record<string, number>>;
  /** Left out, it rises if it holds near the surface, and sends up bubbles if it holds near the bed. */
  sign?: Sign | 'none';
  /** Its shoals drive bait to the top. */
  boils?: boolean;
  /** About how many times even a small one comes to a fitting bait and turns away, before it takes. A common fish has none. */
  wariness?: number;
  /** How many swim together. */
  shoal: number;
  /** Top speed of a fish 30 cm long, in its own lengths a second. */
  burstSpeed: number;
  manner: Manner;
  /** For the journal. */
  habits: string;
  look: Look;
}

/** How much a fish wants something that is not on its list. */
const DISTASTE = 0.01;
const PROPER_NAMES = /^(Arctic|Atlantic|Chinook) /;

/** Its name as it stands within a sentence: "brown trout", but "Atlantic cod". */
export function nameInSentence({ name }: Pick<Species, 'name'>): string {
  return PROPER_NAMES.test(name) ? name : name.toLowerCase();
}

/** Kilograms, for a length in metres. */
export function standardMass({ weightLaw: { a, b } }: Species, length: number): number {
  return (a * (100 * length) ** b) / 1000;
}

/** How much a species wants an offering, from 0 to 1. One that it has no taste for passes for what that `resembles`. */
export function tasteFor({ tastes }: Species, { id, resembles = id }: Offering): number {
  return tastes[id] ?? tastes[resembles] ?? DISTASTE;
}

export function signOf({ sign, level }: Species): Sign | 'none' {
  return sign ?? (level < 0.7 ? 'rise' : 'bubbles');
}

/** The height at which a species holds over ground at `bed`. */
export function holdingHeight(species: Species, bed: number): number {
  return Math.min(-0.25, species.level * bed);
}
