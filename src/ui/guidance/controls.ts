import type { Outfit } from '../../content/rigs/rig';
import type { DeviceKind } from '../../input/pointing';
import type { Phase } from '../../sim/angler/angler';

export type Action =
  | 'aim'
  | 'cast'
  | 'feather'
  | 'wind'
  | 'recall'
  | 'strike'
  | 'give'
  | 'lift'
  | 'strain'
  | 'drag'
  | 'net'
  | 'release'
  | 'move'
  | 'menu';

/** What only the fly outfit has. */
export type FlyAction = 'flyCast' | 'falseCast' | 'mend' | 'strip';

/** How one device is worked. */
export interface Controls {
  id: DeviceKind;
  name: string;
  inVr: boolean;
  /** It lacks the buttons for the menu and the drag, and is given a panel with them. */
  hasPanel?: boolean;
  /** What ends a pause on a screen. */
  resume?: string;
  /** For the help page, and for hints: each is an order, without its full stop. */
  how: Record<Action | FlyAction, string> & { rebait?: string };
  /** For the corner of a screen. A device without keys to forget has none. */
  keys?: Record<Action | FlyAction, string>;
  /** What takes a photograph, besides the button on the catch's card. */
  shutter?: string;
}

export const ACTION_NAMES: Record<Action, string> = {
  aim: 'Aim',
  cast: 'Cast',
  feather: 'Feather',
  wind: 'Wind',
  recall: 'Bring in',
  strike: 'Strike',
  give: 'Give',
  lift: 'Lift',
  strain: 'Lay over',
  drag: 'Drag',
  net: 'Net',
  release: 'Release',
  move: 'Move',
  menu: 'Menu',
};

export const FLY_ACTION_NAMES: Record<FlyAction, string> = {
  flyCast: 'Cast',
  falseCast: 'Further',
  mend: 'Mend',
  strip: 'Strip',
};

type Shown = Action | FlyAction;

const SPINNING: Record<Phase, readonly [Shown, Shown, Shown, Shown]> = {
  ready: ['aim', 'cast', 'move', 'menu'],
  flying: ['feather', 'wind', 'drag', 'menu'],
  fishing: ['wind', 'strike', 'recall', 'menu'],
  fighting: ['wind', 'give', 'strain', 'net'],
  landed: ['release', 'aim', 'drag', 'menu'],
};

/** What is worth a place on the screen. */
export const ACTIONS_BY_PHASE: Record<Outfit, typeof SPINNING> = {
  spinning: SPINNING,
  surf: SPINNING,
  fly: {
    ...SPINNING,
    ready: ['aim', 'flyCast', 'move', 'menu'],
    flying: ['flyCast', 'falseCast', 'aim', 'menu'],
    fishing: ['strike', 'mend', 'strip', 'flyCast'],
  },
};
