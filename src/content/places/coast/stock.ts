import { CHANNEL_CATFISH } from '../../species/channelCatfish';
import { RAINBOW_TROUT } from '../../species/rainbowTrout';
import { SMALLMOUTH_BASS } from '../../species/smallmouthBass';
import { YELLOW_PERCH } from '../../species/yellowPerch';
import type { Stock } from '../place';

/** In the order in which the journal shows them. */
export const STOCK: readonly Stock[] = [
  { species: YELLOW_PERCH, shoals: { harbour: 12, headland: 20, beach: 12 } },
  { species: SMALLMOUTH_BASS, shoals: { harbour: 10, headland: 6, beach: 14 } },
  { species: CHANNEL_CATFISH, shoals: { harbour: 8, beach: 10 } },
  { species: RAINBOW_TROUT, shoals: { harbour: 6, headland: 24 } },
];
