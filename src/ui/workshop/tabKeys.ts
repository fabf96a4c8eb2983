import { PLACES } from '../../content/places';
import type { Place } from '../../content/places/place';
import type { Outfit } from '../../content/rigs/rig';
import { keysIn, PREFERENCE_KEYS } from '../../params/groups';
import { blankKeys } from '../../params/outfitKeys';
import type { ParamKey, Params } from '../../params/table';

/** The parameters of each tab of the workshop, by group, so that a new one finds its own place. */
const SPINNING = {
  rod: keysIn('rod'),
  line: keysIn('line', 'rig'),
  reel: keysIn('reel', 'cast'),
  fly: keysIn('fly'),
  waves: keysIn('waves', 'wave1', 'wave2', 'wave3', 'wave4', 'water', 'river', 'sea'),
  weather: keysIn('wind', 'world'),
  player: PREFERENCE_KEYS,
};

export type TabName = keyof typeof SPINNING;

const FLY_ROD: ParamKey[] = Object.values(blankKeys('fly'));
const ANY_LINE = SPINNING.line.filter((key) => key !== 'line.material' && key !== 'line.diameter');

/** The tabs of tackle are those of the outfit in hand, and leave out what would do nothing to it. */
export const TAB_KEYS: Record<Outfit, Record<TabName, readonly ParamKey[]>> = {
  spinning: SPINNING,
  fly: {
    ...SPINNING,
    rod: FLY_ROD,
    line: ANY_LINE,
    reel: ['fly.drag', 'reel.speed'],
    fly: SPINNING.fly.filter((key) => key !== 'fly.drag' && !FLY_ROD.includes(key)),
  },
  surf: {
    ...SPINNING,
    rod: Object.values(blankKeys('surf')),
    line: ['surf.material', 'surf.diameter', ...ANY_LINE],
    reel: ['surf.drag', 'surf.speed', ...keysIn('cast')],
  },
};

const SEAS = new Map(PLACES.flatMap((place) => (place.water.swell ? place.spots.map(({ id }) => [id, place]) : [])));

/** The place of the spot that is chosen, if it has a swell. */
export function seaOf(params: Params): Place | undefined {
  return SEAS.get(params['world.spot']);
}

const AT_SEA = keysIn('sea');
const INLAND = SPINNING.waves.filter((key) => !AT_SEA.includes(key));

/** The Waves tab shows only those of the water that is being fished. */
export function waveKeysOf(params: Params): readonly ParamKey[] {
  return seaOf(params) ? AT_SEA : INLAND;
}
