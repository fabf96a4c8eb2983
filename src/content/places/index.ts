import type { Species } from '../species/species';
import { COAST } from './coast';
import type { Giant } from './giant';
import { LAKE } from './lake';
import type { Place } from './place';
import { RIVER } from './river';
import type { Spot } from './spot';

/** The first spot of the first is where a new player stands. */
export const PLACES: readonly Place[] = [LAKE, RIVER, COAST];

export const SPOTS: readonly Spot[] = PLACES.flatMap(({ spots }) => spots);

export const MOST_STANDS = Math.max(...SPOTS.map(({ stands }) => stands.length));

/** Every species that lives anywhere. */
export const SPECIES: readonly Species[] = [...new Set(PLACES.flatMap(({ species }) => species))];

export const GIANTS: readonly Giant[] = PLACES.flatMap(({ giants }) => giants);
