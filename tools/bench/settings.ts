/** The scenes that are timed. */
import { stockRow } from '../../e2e/stocking';
import type { GamePage } from '../../e2e/support/gamePage';
import { COAST } from '../../src/content/places/coast';
import { LAKE } from '../../src/content/places/lake';
import { STORM } from '../../src/params/presets';
import type { Activity } from './inPage/activities';

export interface Setting {
  params: Record<string, unknown>;
  activity: Activity;
  /** Hungry fish are added to the place's own, so that little of a run is spent in waiting for a bite. */
  stock?: (game: GamePage) => Promise<void>;
  isInRoom?: boolean;
}

const LAKE_FIGHT: Setting = {
  params: { 'rig.bait': 'minnow', 'rig.depth': 1.5 },
  activity: 'fight',
  stock: (game) => stockRow(game, LAKE, { spot: 'dock', metres: 20, species: 'northern-pike', length: 0.7 }),
};

export const SETTINGS = {
  lake: LAKE_FIGHT,
  river: { params: { 'world.spot': 'meadow', 'rig.kind': 'dry-fly' }, activity: 'flyCast' },
  storm: {
    params: { ...STORM.values, 'world.spot': 'beach', 'rig.kind': 'ledger', 'rig.bait': 'squid' },
    activity: 'fight',
    stock: (game) => stockRow(game, COAST, { spot: 'beach', metres: 28, species: 'summer-flounder', length: 0.6 }),
  },
  room: { ...LAKE_FIGHT, isInRoom: true },
} satisfies Record<string, Setting>;

export type SceneName = keyof typeof SETTINGS;

export function queryOf(params: Setting['params']): string {
  return Object.entries(params)
    .map((pair) => pair.join('='))
    .join('&');
}
