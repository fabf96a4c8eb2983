import { flock, type Creature, type Fauna } from '../../../wildlife/creature';
import { CRAB, GULL, longCall, mew, piping, SEAL, SITTING_GULL } from '../../../wildlife/shoreLife';
import { BEACH, HARBOUR, HEADLAND } from '../spots';

const gulls = (count: number): Creature[] => Array.from({ length: count }, () => GULL);

export const FAUNA: Fauna = {
  flocks: [
    flock(HARBOUR, gulls(6), 8, 30, 20),
    flock(HARBOUR, [SITTING_GULL, SITTING_GULL], -6, 9, 5),
    flock(HARBOUR, [SEAL], 10, 19, 9),

    flock(HEADLAND, gulls(9), -4, 32, 22),
    flock(HEADLAND, [SEAL], 6, 15, 9),

    flock(BEACH, gulls(7), 0, 36, 22),
    flock(BEACH, [SEAL], 6, 52, 8),
    ...[1.6, -2.4, 9, -9, -18].map((right) => flock(BEACH, [CRAB], right, 1.4, 2.4)),
  ],
  choruses: [
    { calls: [longCall, mew, mew], hours: [4.5, 20.8], gap: 7, height: 14 },
    { calls: [piping], hours: [3.5, 22.5], gap: 30, height: 2 },
  ],
};
