import { RIGS } from '../content/rigs';
import type { Outfit, Rig } from '../content/rigs/rig';
import { interned } from '../math/boxing';
import type { Params } from './table';

/** The parameters of each outfit's rod, reel and line. A change of outfit rewrites none. */
const KEYS = {
  spinning: {
    ...blankKeys('rod'),
    drag: 'reel.drag',
    speed: 'reel.speed',
    levelLine: { material: 'line.material', diameter: 'line.diameter' },
  },
  fly: { ...blankKeys('fly'), drag: 'fly.drag', speed: 'reel.speed', levelLine: null },
  surf: {
    ...blankKeys('surf'),
    drag: 'surf.drag',
    speed: 'surf.speed',
    levelLine: { material: 'surf.material', diameter: 'surf.diameter' },
  },
} as const satisfies Record<Outfit, object>;

export type OutfitKeys = (typeof KEYS)[Outfit];
export type LevelLineKeys = NonNullable<OutfitKeys['levelLine']>;

type BlankKeys<Group extends string> = {
  [Name in 'length' | 'eiButt' | 'eiTip' | 'mass' | 'damping']: `${Group}.${Name}`;
};

export function blankKeys<Group extends string>(group: Group): BlankKeys<Group> {
  return {
    length: interned(`${group}.length`),
    eiButt: interned(`${group}.eiButt`),
    eiTip: interned(`${group}.eiTip`),
    mass: interned(`${group}.mass`),
    damping: interned(`${group}.damping`),
  };
}

export const SPINNING_KEYS: OutfitKeys = KEYS.spinning;

export function keysOf({ outfit }: Pick<Rig, 'outfit'>): OutfitKeys {
  return KEYS[outfit];
}

const OUTFITS = new Map(RIGS.map(({ id, outfit }) => [id, outfit]));

/** That of the rig which is chosen. It is in hand, unless a fish is still on the last. */
export function outfitOf(params: Params): Outfit {
  return OUTFITS.get(params['rig.kind'])!;
}
