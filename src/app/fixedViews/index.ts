import { ACTION_VIEWS } from './action';
import type { FixedView } from './fixedView';
import { FLY_CAST_VIEW } from './flyCast';
import { NETTING_VIEW } from './netting';
import { PLACE_VIEWS } from './places';
import { SIGNS_VIEW } from './signs';
import { SKY_VIEWS } from './skies';
import { SPECIES_VIEWS } from './species';
import { TACKLE_VIEWS } from './tackle';
import { THRASH_VIEW } from './thrash';
import { TOGETHER_VIEW } from './together';

export const FIXED_VIEWS = new Map<string, FixedView>(
  Object.entries({
    ...PLACE_VIEWS,
    ...TACKLE_VIEWS,
    ...ACTION_VIEWS,
    'fly-cast': FLY_CAST_VIEW,
    thrash: THRASH_VIEW,
    signs: SIGNS_VIEW,
    ...SPECIES_VIEWS,
    ...SKY_VIEWS,
    netting: NETTING_VIEW,
    together: TOGETHER_VIEW,
    // The workshop is opened over a fight, so that the rod that it describes is bent.
    workshop: ACTION_VIEWS.fight,
  }),
);
