import { lerp, ramp } from '../math/scalar';
import type { EventKind } from '../sim/events';
import type { Beat } from './motor';

export interface Feeling {
  hand: 'rod' | 'other';
  pattern: readonly Beat[];
  /** Scales the pattern by the event's own strength. Without it the pattern is felt in full. */
  scale?(strength: number): number;
}

function beats(...list: [at: number, seconds: number, strength: number][]): Beat[] {
  return list.map(([at, seconds, strength]) => ({ at, seconds, strength }));
}

/** A bite is felt as much as the line passes it on. */
const throughLine = (felt: number): number => felt;

export const DRAG_CLICK = beats([0, 0.01, 0.3]);
export const GEAR_TOOTH = beats([0, 0.008, 0.12]);

/** What each event feels like. One that no line joins to the hand is not felt. */
// prettier-ignore
export const FEELINGS: Partial<Record<EventKind, Feeling>> = {
  bailOpened: { hand: 'rod', pattern: beats([0, 0.012, 0.25]) },
  bailClosed: { hand: 'rod', pattern: beats([0, 0.018, 0.45]) },
  cast: { hand: 'rod', pattern: beats([0, 0.02, 0.4]), scale: (speed) => ramp(0, 15, speed) },
  tick: { hand: 'rod', pattern: beats([0, 0.014, 0.5]), scale: (speed) => lerp(0.4, 1, ramp(0, 2, speed)) },
  pop: { hand: 'rod', pattern: beats([0, 0.035, 0.25]) },
  nibble: { hand: 'rod', pattern: beats([0, 0.018, 0.45], [0.085, 0.018, 0.35]), scale: throughLine },
  take: { hand: 'rod', pattern: beats([0, 0.11, 0.95], [0.11, 0.2, 0.45]), scale: throughLine },
  hooked: { hand: 'rod', pattern: beats([0, 0.09, 1]) },
  shake: { hand: 'rod', pattern: beats([0, 0.05, 0.9], [0.11, 0.05, 0.75], [0.22, 0.05, 0.85], [0.33, 0.05, 0.6], [0.44, 0.05, 0.4]), scale: (mass) => lerp(0.45, 1, ramp(0, 3, mass)) },
  snap: { hand: 'rod', pattern: beats([0, 0.04, 1]) },
  thrown: { hand: 'rod', pattern: beats([0, 0.025, 0.5]) },
  landed: { hand: 'other', pattern: beats([0, 0.12, 0.7], [0.22, 0.06, 0.45], [0.36, 0.06, 0.3]) },
  released: { hand: 'other', pattern: beats([0, 0.04, 0.35], [0.1, 0.04, 0.2]) },
};
