import type { Params } from '../../params/table';
import type { CoverKind } from '../lake/cover';
import type { SpeciesId } from './speciesNames';

/** What a fish can be offered: a bait under the float, or a lure. */
export type Offering = Params['rig.bait'] | Exclude<Params['rig.kind'], 'float'>;

export type TimeOfDay = 'dawn' | 'day' | 'dusk' | 'night';

/** How a species fights. Each trait runs from 0 to 1. */
export interface Manner {
  /** The hardest pull of a fresh fish, in its own weights. */
  pull: number;
  /** Seconds of flat-out swimming in a fish of one kilogram. */
  stamina: number;
  jumps: number;
  shakes: number;
  /** Bores down and makes for cover. */
  dives: number;
}

export interface Species {
  name: string;
  latin: string;
  /** Standard weight: grams = a · centimetres^b. */
  weightLaw: { a: number; b: number };
  /** Metres: the smallest worth keeping a record of, a good one, and a trophy. */
  lengths: { small: number; good: number; trophy: number };
  /** The depth of water that it lives over, in metres. */
  waterDepth: readonly [min: number, max: number];
  /** Where it holds, from 0 at the surface to 1 on the bed. */
  level: number;
  /** Where it makes its home; with none, it roams open water. */
  cover: readonly CoverKind[];
  feeds: readonly TimeOfDay[];
  /** How much it wants each offering, from 0 to 1; what is not listed, it hardly wants. */
  tastes: Partial<Record<Offering, number>>;
  /** How many swim together. */
  shoal: number;
  /** Top speed of a fish 30 cm long, in its own lengths a second. */
  burstSpeed: number;
  manner: Manner;
  /** For the journal. */
  habits: string;
}

/**
 * Weight laws and length classes are the standard-weight equations and Gabelhouse's categories, as collected by the
 * fishR project's FSA package (docs/fishing.md lists the papers). Habits and manners are estimates, tuned for play.
 */
export const SPECIES: Record<SpeciesId, Species> = {
  'largemouth-bass': {
    name: 'Largemouth bass',
    latin: 'Micropterus salmoides',
    weightLaw: { a: 0.005559, b: 3.273 },
    lengths: { small: 0.3, good: 0.38, trophy: 0.63 },
    waterDepth: [0.8, 4],
    level: 0.4,
    cover: ['lilies', 'timber', 'reeds'],
    feeds: ['dawn', 'dusk'],
    tastes: { popper: 1, minnow: 0.6, spinner: 0.5, jig: 0.3, worm: 0.15 },
    shoal: 1,
    burstSpeed: 6.5,
    manner: { pull: 1.2, stamina: 6, jumps: 0.8, shakes: 0.7, dives: 0.7 },
    habits:
      'Lurks under lilies and timber. At dawn and dusk it smashes a popper twitched past its lair, then jumps and dives for cover.',
  },
  'smallmouth-bass': {
    name: 'Smallmouth bass',
    latin: 'Micropterus dolomieu',
    weightLaw: { a: 0.0074302, b: 3.2 },
    lengths: { small: 0.28, good: 0.35, trophy: 0.51 },
    waterDepth: [1.5, 7],
    level: 0.85,
    cover: ['rocks'],
    feeds: ['dawn', 'day', 'dusk'],
    tastes: { jig: 1, spinner: 0.5, minnow: 0.5, worm: 0.2, popper: 0.2 },
    shoal: 1,
    burstSpeed: 8,
    manner: { pull: 1.4, stamina: 8, jumps: 0.9, shakes: 0.6, dives: 0.4 },
    habits: 'Hunts crayfish among the rocks. Hop a jig along the bed by day, and expect it to leap.',
  },
  bluegill: {
    name: 'Bluegill',
    latin: 'Lepomis macrochirus',
    weightLaw: { a: 0.0087498, b: 3.316 },
    lengths: { small: 0.15, good: 0.2, trophy: 0.3 },
    waterDepth: [0.8, 4],
    level: 0.3,
    cover: ['posts', 'lilies', 'reeds'],
    feeds: ['day', 'dusk'],
    tastes: { worm: 1, corn: 0.5 },
    shoal: 4,
    burstSpeed: 8,
    manner: { pull: 1.3, stamina: 6, jumps: 0, shakes: 0.3, dives: 0.3 },
    habits: 'Shoals around posts and lilies. A worm a metre under the float is pecked at all day.',
  },
  'black-crappie': {
    name: 'Black crappie',
    latin: 'Pomoxis nigromaculatus',
    weightLaw: { a: 0.0053333, b: 3.345 },
    lengths: { small: 0.2, good: 0.25, trophy: 0.38 },
    waterDepth: [1.5, 6],
    level: 0.5,
    cover: ['timber'],
    feeds: ['dusk', 'night', 'dawn'],
    tastes: { minnow: 1, jig: 0.5, worm: 0.2 },
    shoal: 3,
    burstSpeed: 6,
    manner: { pull: 0.9, stamina: 4, jumps: 0, shakes: 0.7, dives: 0.2 },
    habits: 'Hangs in shoals at mid-depth by sunken timber. Offer a minnow under the float in low light.',
  },
  'yellow-perch': {
    name: 'Yellow perch',
    latin: 'Perca flavescens',
    weightLaw: { a: 0.0069823, b: 3.23 },
    lengths: { small: 0.2, good: 0.25, trophy: 0.38 },
    waterDepth: [2.5, 7],
    level: 0.4,
    cover: [],
    feeds: ['dawn', 'day', 'dusk'],
    tastes: { worm: 1, minnow: 0.15, spinner: 0.15, jig: 0.15 },
    shoal: 4,
    burstSpeed: 8,
    manner: { pull: 1.1, stamina: 5, jumps: 0, shakes: 0.9, dives: 0.3 },
    habits: 'Roams in shoals off the weed edge while there is light. Loves a worm at mid-depth, and fights in jabs.',
  },
  walleye: {
    name: 'Walleye',
    latin: 'Sander vitreus',
    weightLaw: { a: 0.0053333, b: 3.18 },
    lengths: { small: 0.38, good: 0.51, trophy: 0.76 },
    waterDepth: [3, 12],
    level: 0.88,
    cover: [],
    feeds: ['dusk', 'night'],
    tastes: { jig: 1, minnow: 0.7 },
    shoal: 2,
    burstSpeed: 5.5,
    manner: { pull: 1, stamina: 6, jumps: 0, shakes: 0.8, dives: 0.7 },
    habits:
      'Keeps near the bed at the drop-off and feeds after sundown. Hop a jig slowly; it stays deep and shakes its head.',
  },
  'northern-pike': {
    name: 'Northern pike',
    latin: 'Esox lucius',
    weightLaw: { a: 0.0045604, b: 3.096 },
    lengths: { small: 0.53, good: 0.71, trophy: 1.12 },
    waterDepth: [0.8, 5],
    level: 0.4,
    cover: ['reeds', 'lilies'],
    feeds: ['dawn', 'day', 'dusk'],
    tastes: { spinner: 1, minnow: 0.6, popper: 0.4 },
    shoal: 1,
    burstSpeed: 8,
    manner: { pull: 1.3, stamina: 7, jumps: 0.3, shakes: 0.8, dives: 0.5 },
    habits:
      'Lies in ambush by reeds and lilies. Wind a spinner past it in daylight, and keep the drag light for its last lunge.',
  },
  muskellunge: {
    name: 'Muskellunge',
    latin: 'Esox masquinongy',
    weightLaw: { a: 0.0018155, b: 3.325 },
    lengths: { small: 0.76, good: 0.97, trophy: 1.27 },
    waterDepth: [2, 8],
    level: 0.3,
    cover: ['timber', 'reeds'],
    feeds: ['day', 'dusk'],
    tastes: { spinner: 0.6, popper: 0.3 },
    shoal: 1,
    burstSpeed: 5.5,
    manner: { pull: 1.2, stamina: 7, jumps: 0.5, shakes: 0.9, dives: 0.3 },
    habits:
      'The rarest and the largest, off timber and reeds. Follows a spinner a long way before it makes up its mind.',
  },
  'rainbow-trout': {
    name: 'Rainbow trout',
    latin: 'Oncorhynchus mykiss',
    weightLaw: { a: 0.012359, b: 2.99 },
    lengths: { small: 0.4, good: 0.5, trophy: 0.8 },
    waterDepth: [3, 12],
    level: 0.2,
    cover: [],
    feeds: ['dawn', 'dusk'],
    tastes: { spinner: 1, corn: 0.6, worm: 0.15, cheese: 0.3 },
    shoal: 2,
    burstSpeed: 8.5,
    manner: { pull: 1.4, stamina: 8, jumps: 1, shakes: 0.4, dives: 0.1 },
    habits:
      'Cruises just under the surface of open water, rising at dawn and dusk. Chases a spinner, runs fast and jumps again and again.',
  },
  'brown-trout': {
    name: 'Brown trout',
    latin: 'Salmo trutta',
    weightLaw: { a: 0.0059156, b: 3.194 },
    lengths: { small: 0.3, good: 0.4, trophy: 0.6 },
    waterDepth: [1.5, 9],
    level: 0.3,
    cover: ['rocks', 'timber'],
    feeds: ['dusk', 'night'],
    tastes: { minnow: 1, spinner: 0.7, worm: 0.4, popper: 0.3 },
    shoal: 1,
    burstSpeed: 8.5,
    manner: { pull: 1.3, stamina: 8, jumps: 0.4, shakes: 0.6, dives: 0.6 },
    habits: 'Wary, and keeps to rocks and timber until the light goes. A minnow fished shallow tempts it.',
  },
  'channel-catfish': {
    name: 'Channel catfish',
    latin: 'Ictalurus punctatus',
    weightLaw: { a: 0.0031189, b: 3.294 },
    lengths: { small: 0.41, good: 0.61, trophy: 0.91 },
    waterDepth: [2, 10],
    level: 0.95,
    cover: [],
    feeds: ['night'],
    tastes: { cheese: 1, worm: 0.4, minnow: 0.4 },
    shoal: 1,
    burstSpeed: 5.5,
    manner: { pull: 1.1, stamina: 8, jumps: 0, shakes: 0.4, dives: 1 },
    habits:
      'Noses along the bed at night. Set the float deep and lay cheese on the bottom; it bores down and will not be hurried.',
  },
  'common-carp': {
    name: 'Common carp',
    latin: 'Cyprinus carpio',
    weightLaw: { a: 0.019099, b: 2.92 },
    lengths: { small: 0.41, good: 0.53, trophy: 0.84 },
    waterDepth: [0.8, 4],
    level: 0.9,
    cover: ['reeds', 'lilies'],
    feeds: ['dawn', 'dusk'],
    tastes: { corn: 1, cheese: 0.4, worm: 0.25 },
    shoal: 2,
    burstSpeed: 5.5,
    manner: { pull: 1.2, stamina: 8.5, jumps: 0, shakes: 0.1, dives: 0.6 },
    habits: 'Grubs in the soft bed of the shallows at dawn and dusk. Corn near the bottom brings long, heavy runs.',
  },
};

/** Kilograms, for a length in metres. */
export function standardMass(species: SpeciesId, length: number): number {
  const { a, b } = SPECIES[species].weightLaw;
  return (a * (100 * length) ** b) / 1000;
}
