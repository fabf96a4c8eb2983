import { ATLANTIC_COD } from '../../species/atlanticCod';
import { ATLANTIC_MACKEREL } from '../../species/atlanticMackerel';
import { BLACK_SEA_BASS } from '../../species/blackSeaBass';
import { BLUEFISH } from '../../species/bluefish';
import { LITTLE_SKATE } from '../../species/littleSkate';
import { POLLOCK } from '../../species/pollock';
import { SCUP } from '../../species/scup';
import { SEA_RAVEN } from '../../species/seaRaven';
import { SPINY_DOGFISH } from '../../species/spinyDogfish';
import { STRIPED_BASS } from '../../species/stripedBass';
import { SUMMER_FLOUNDER } from '../../species/summerFlounder';
import { TAUTOG } from '../../species/tautog';
import type { Stock } from '../place';

/** In the order in which the journal shows them. */
// prettier-ignore
export const STOCK: readonly Stock[] = [
  { species: STRIPED_BASS,      shoals: { harbour: 6, headland: 7, beach: 8 }, far: { beach: 3 } },
  { species: BLUEFISH,          shoals: { harbour: 4, headland: 4, beach: 5 } },
  { species: ATLANTIC_MACKEREL, shoals: { harbour: 4, headland: 4, beach: 5 } },
  { species: POLLOCK,           shoals: { harbour: 2, headland: 2 }, roaming: { harbour: 3, headland: 5 } },
  { species: ATLANTIC_COD,      shoals: { headland: 3 }, far: { harbour: 5, headland: 11, beach: 3 } },
  { species: BLACK_SEA_BASS,    shoals: { harbour: 5, headland: 4 }, roaming: { harbour: 5, headland: 6 }, far: { harbour: 4, headland: 8 } },
  { species: SCUP,              shoals: { harbour: 2, beach: 8 }, far: { harbour: 4, headland: 4, beach: 5 } },
  { species: TAUTOG,            shoals: { harbour: 7, headland: 6 }, far: { harbour: 2, headland: 2 } },
  { species: SUMMER_FLOUNDER,   shoals: { harbour: 2, beach: 16 }, far: { harbour: 6, beach: 9 } },
  { species: SEA_RAVEN,         shoals: { harbour: 2, headland: 3 }, far: { harbour: 2, headland: 7 } },
  { species: SPINY_DOGFISH,     shoals: { headland: 1 }, far: { harbour: 2, headland: 4, beach: 3 } },
  { species: LITTLE_SKATE,      shoals: { harbour: 2, beach: 7 }, far: { harbour: 5, beach: 8 } },
];
