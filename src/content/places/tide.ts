/** The tide, which is a function of the hour alone. It moves the water along the shore, and never changes its level. */
import { TAU, wrap } from '../../math/scalar';

export type TideState = 'flood' | 'high-slack' | 'ebb' | 'low-slack';

export const TIDE_NAMES: Record<TideState, string> = {
  flood: 'Flood tide',
  'high-slack': 'High water',
  ebb: 'Ebb tide',
  'low-slack': 'Low water',
};

/** Hours. A real tide takes 12.42; this one fits the day twice, so that an hour always has the same tide. */
const PERIOD = 12;
const LOW_WATER = 1;
/** The water is called slack for so many hours to either side of a turn. */
const SLACK = 0.75;

/** The stream as a share of its strongest: 1 at the height of the flood, −1 at that of the ebb, and 0 at each turn. */
export function tideFlow(hour: number): number {
  return Math.sin((TAU * (hour - LOW_WATER)) / PERIOD);
}

export function tideAt(hour: number): TideState {
  const sinceLowSlack = wrap(hour - LOW_WATER + SLACK, PERIOD);
  const isSlack = sinceLowSlack % (PERIOD / 2) < 2 * SLACK;
  if (sinceLowSlack < PERIOD / 2) return isSlack ? 'low-slack' : 'flood';
  return isSlack ? 'high-slack' : 'ebb';
}
