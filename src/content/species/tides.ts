/** When in the tide a sea fish feeds best. */
import { ramp } from '../../math/scalar';
import { tideFlow } from '../places/tide';

export type FeedingTide = 'flood' | 'ebb' | 'run' | 'slack';

/** How to say "then". */
export const FEEDING_TIDES: Record<FeedingTide, string> = {
  flood: 'on the flood',
  ebb: 'on the ebb',
  run: 'while the tide runs',
  slack: 'near slack water',
};

/** Shares of the strongest stream: from the first the tide is running, and up to the second it is near slack. */
const RUNNING = 0.38;
const NEAR_SLACK = 0.6;

/** From 0 to 1: how nearly the tide at an hour is that one. */
export function tideFit(tide: FeedingTide, hour: number): number {
  const flow = tideFlow(hour);
  if (tide === 'slack') return ramp(1, NEAR_SLACK, Math.abs(flow));
  if (tide === 'run') return ramp(0, RUNNING, Math.abs(flow));
  return ramp(-RUNNING, RUNNING, tide === 'flood' ? flow : -flow);
}
