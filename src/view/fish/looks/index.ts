import type { SpeciesId } from '../../../sim/fish/speciesNames';
import type { Look } from '../look';
import { LARGEMOUTH_BASS, SMALLMOUTH_BASS } from './basses';
import { CHANNEL_CATFISH, COMMON_CARP } from './bottomFeeders';
import { BLACK_CRAPPIE, BLUEGILL } from './panfish';
import { WALLEYE, YELLOW_PERCH } from './perches';
import { MUSKELLUNGE, NORTHERN_PIKE } from './pikes';
import { BROWN_TROUT, RAINBOW_TROUT } from './trouts';

export const LOOKS: Record<SpeciesId, Look> = {
  'largemouth-bass': LARGEMOUTH_BASS,
  'smallmouth-bass': SMALLMOUTH_BASS,
  bluegill: BLUEGILL,
  'black-crappie': BLACK_CRAPPIE,
  'yellow-perch': YELLOW_PERCH,
  walleye: WALLEYE,
  'northern-pike': NORTHERN_PIKE,
  muskellunge: MUSKELLUNGE,
  'rainbow-trout': RAINBOW_TROUT,
  'brown-trout': BROWN_TROUT,
  'channel-catfish': CHANNEL_CATFISH,
  'common-carp': COMMON_CARP,
};
