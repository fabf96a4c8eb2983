import { formatDistance, formatMass } from '../units';
import { landing, type Challenge } from './challenge';

/** Metres. */
const LONG_CAST = 70;
const LONG_RUN = 40;
/** Kilograms: too heavy to be dragged up the sand. */
const WASHED_UP = 3;
/** m/s */
const GALE = 9;

export const SEA_FISHING: readonly Challenge[] = [
  {
    id: 'long-lead',
    title: 'Over the bar',
    lesson: (units) => `Cast ${formatDistance(LONG_CAST, units)} with the surf rod. A lead flies further than a spoon.`,
    met: ({ feats }) => feats.surfDistance >= LONG_CAST,
  },
  {
    id: 'ledger',
    title: 'Tip over',
    lesson: () => 'Land a fish on the ledger. Let the nibbles pass, and strike when the tip stays down.',
    met: landing((_, { feats }) => feats.ledgered),
  },
  {
    id: 'spoon',
    title: 'Under the gulls',
    lesson: () => 'Land a fish on the spoon. Cast where the gulls dive, and wind flat out.',
    met: landing(({ offering }) => offering === 'spoon'),
  },
  {
    id: 'beached',
    title: 'In on a wave',
    lesson: (units) => `Bring a fish of ${formatMass(WASHED_UP, units)} up the beach.`,
    met: landing(({ mass, netted }, { feats }) => feats.landing === 'wave' && !netted && mass >= WASHED_UP),
  },
  {
    id: 'screaming-reel',
    title: 'A screaming reel',
    lesson: (units) => `Land a fish that has taken ${formatDistance(LONG_RUN, units)} of line.`,
    met: landing((_, { feats }) => feats.lineGiven >= LONG_RUN),
  },
  {
    id: 'storm',
    title: 'Riding it out',
    lesson: () => 'Land a fish at the coast in a storm. The weather is on the menu’s first page.',
    met: landing((_, { feats }) => feats.seaWind >= GALE),
  },
];
