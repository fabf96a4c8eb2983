import { ARCTIC_GRAYLING } from '../../species/arcticGrayling';
import { BROOK_TROUT } from '../../species/brookTrout';
import { BULL_TROUT } from '../../species/bullTrout';
import { BURBOT } from '../../species/burbot';
import { CHINOOK_SALMON } from '../../species/chinookSalmon';
import { CUTTHROAT_TROUT } from '../../species/cutthroatTrout';
import { GOLDEN_TROUT } from '../../species/goldenTrout';
import { KOKANEE } from '../../species/kokanee';
import { MOUNTAIN_WHITEFISH } from '../../species/mountainWhitefish';
import { WHITE_STURGEON } from '../../species/whiteSturgeon';
import type { Stock } from '../place';

/** In the order in which the journal shows them, and in which they have their pick of the lies. */
export const STOCK: readonly Stock[] = [
  { species: BROOK_TROUT, shoals: { meadow: 13, falls: 12, gorge: 20 } },
  { species: CUTTHROAT_TROUT, shoals: { meadow: 15, falls: 15, gorge: 18 } },
  { species: GOLDEN_TROUT, shoals: { falls: 12 } },
  { species: BULL_TROUT, shoals: { meadow: 2, falls: 6, gorge: 4 } },
  { species: ARCTIC_GRAYLING, shoals: { meadow: 8, falls: 3, gorge: 9 } },
  { species: MOUNTAIN_WHITEFISH, shoals: { meadow: 10, falls: 7, gorge: 9 } },
  { species: KOKANEE, shoals: { meadow: 2, falls: 3, gorge: 3 } },
  { species: CHINOOK_SALMON, shoals: { falls: 3, gorge: 6 } },
  { species: BURBOT, shoals: { falls: 3, gorge: 6 } },
  { species: WHITE_STURGEON, shoals: { gorge: 5 } },
];
