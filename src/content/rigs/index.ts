import { BAITS } from './baits';
import { DRY_FLY, NYMPH, STREAMER } from './flies';
import { FLOAT } from './float';
import { JIG } from './jig';
import { LEDGER } from './ledger';
import { POPPER } from './popper';
import type { Offering, Rig } from './rig';
import { SPINNER } from './spinner';
import { SPOON } from './spoon';

/** The first is the default. */
export const RIGS: readonly Rig[] = [FLOAT, SPINNER, POPPER, JIG, DRY_FLY, NYMPH, STREAMER, LEDGER, SPOON];

/** All that a fish can be shown: the baits, and the rigs that need none. */
export const OFFERINGS: readonly Offering[] = [...BAITS, ...RIGS.filter(({ baited }) => !baited)];
