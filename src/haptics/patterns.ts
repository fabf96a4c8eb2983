import { lerp, ramp } from '../math/scalar';
import type { EventKind } from '../sim/events';
import type { Beat } from './motor';

export interface Feeling {
  hand: 'rod' | 'other';
  pattern: readonly Beat[];
  /** Scales the pattern by the event's own strength. Without it the pattern is felt in full. */
  scale?(strength: number): number;
  /** Milliseconds on and off in turn, for a phone. Its motor is coarse and loud, so it is kept for what must not be missed. */
  phone?: number[];
}

function beats(...list: [at: number, seconds: number, strength: number][]): Beat[] {
  return list.map(([at, seconds, strength]) => ({ at, seconds, strength }));
}

/** A bite is felt as much as the line passes it on. */
const throughLine = (felt: number): number => felt;
/** Even the smallest fish is felt. */
const byMass = (mass: number): number => lerp(0.45, 1, ramp(0, 3, mass));

export const DRAG_CLICK = beats([0, 0.01, 0.3]);
export const GEAR_TOOTH = beats([0, 0.008, 0.12]);
/** A fly line comes straight. A back cast cannot be seen, so its tug is the plainer. */
export const STRAIGHT_BEHIND: Feeling = {
  hand: 'rod',
  pattern: beats([0, 0.05, 0.75], [0.05, 0.07, 0.3]),
  phone: [30],
};
export const STRAIGHT_AHEAD: Feeling = { hand: 'rod', pattern: beats([0, 0.04, 0.35]) };
export const TAIL_BEAT = beats([0, 0.13, 0.4]);

/** What each event feels like. One that no line joins to the hand is not felt. */
// prettier-ignore
export const FEELINGS: Partial<Record<EventKind, Feeling>> = {
  bailOpened: { hand: 'rod', pattern: beats([0, 0.012, 0.25]) },
  rested: { hand: 'rod', pattern: beats([0, 0.04, 0.5]) },
  bailClosed: { hand: 'rod', pattern: beats([0, 0.018, 0.45]) },
  cast: { hand: 'rod', pattern: beats([0, 0.02, 0.4]), scale: (speed) => ramp(0, 15, speed) },
  tick: { hand: 'rod', pattern: beats([0, 0.014, 0.5]), scale: (speed) => lerp(0.4, 1, ramp(0, 2, speed)) },
  pop: { hand: 'rod', pattern: beats([0, 0.035, 0.25]) },
  nibble: { hand: 'rod', pattern: beats([0, 0.018, 0.45], [0.085, 0.018, 0.35]), scale: throughLine },
  stolen: { hand: 'rod', pattern: beats([0, 0.018, 0.4], [0.14, 0.018, 0.25], [0.3, 0.018, 0.12]) },
  take: { hand: 'rod', pattern: beats([0, 0.11, 0.95], [0.11, 0.2, 0.45]), scale: throughLine, phone: [120] },
  hooked: { hand: 'rod', pattern: beats([0, 0.09, 1]) },
  run: { hand: 'rod', pattern: beats([0, 0.25, 0.5]), scale: byMass },
  cover: { hand: 'rod', pattern: beats([0, 0.13, 0.6], [0.2, 0.13, 0.6], [0.4, 0.13, 0.6]), scale: byMass },
  sulk: { hand: 'rod', pattern: beats([0, 0.1, 0.7], [0.1, 0.3, 0.2]), scale: byMass },
  rush: { hand: 'rod', pattern: beats([0, 0.015, 0.45], [0.06, 0.015, 0.35], [0.12, 0.015, 0.3], [0.18, 0.015, 0.2], [0.24, 0.015, 0.15]) },
  turned: { hand: 'rod', pattern: beats([0, 0.03, 0.45], [0.11, 0.08, 0.6]) },
  gather: { hand: 'rod', pattern: beats([0, 0.06, 0.85]), scale: byMass, phone: [70, 230, 70, 170, 80, 120, 100, 80, 140, 50, 300] },
  shake: { hand: 'rod', pattern: beats([0, 0.05, 0.9], [0.11, 0.05, 0.75], [0.22, 0.05, 0.85], [0.33, 0.05, 0.7], [0.44, 0.05, 0.8], [0.55, 0.05, 0.7], [0.66, 0.05, 0.6], [0.77, 0.05, 0.4]), scale: byMass },
  jump: { hand: 'rod', pattern: beats([0, 0.07, 0.9], [0.4, 0.01, 0.1]) },
  tear: { hand: 'rod', pattern: beats([0, 0.03, 1], [0.04, 0.015, 0.7], [0.07, 0.04, 1], [0.13, 0.015, 0.7], [0.16, 0.03, 1], [0.2, 0.25, 1]), phone: [30, 20, 30, 20, 30, 20, 400] },
  spent: { hand: 'rod', pattern: beats([0, 0.15, 0.35], [0.15, 0.2, 0.2], [0.35, 0.3, 0.08]) },
  fouled: { hand: 'rod', pattern: beats([0, 0.04, 0.8], [0.06, 0.35, 0.45]), phone: [200, 100, 200] },
  freed: { hand: 'rod', pattern: beats([0, 0.02, 0.6]) },
  kick: { hand: 'other', pattern: beats([0, 0.07, 0.9], [0.13, 0.05, 0.5]), scale: byMass },
  snap: { hand: 'rod', pattern: beats([0, 0.04, 1]), phone: [60] },
  thrown: { hand: 'rod', pattern: beats([0, 0.025, 0.5]) },
  landed: { hand: 'other', pattern: beats([0, 0.12, 0.7], [0.22, 0.06, 0.45], [0.36, 0.06, 0.3]), phone: [60, 80, 40, 80, 40] },
  released: { hand: 'other', pattern: beats([0, 0.04, 0.35], [0.1, 0.04, 0.2]) },
};
