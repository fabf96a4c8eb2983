import type { Design } from '../../keepsakes/keepsake';
import { CREAM, TAPE } from '../../keepsakes/pennants';

export const ANCHOR: Design = {
  field: '#2F62C8',
  charges: [
    [
      CREAM,
      `${TAPE}M30 11h8v7h-2v3h7v4h-7v21q7-1 9-8l-4-1 9-6 1 10-3-1q-3 11-14 13-11-2-14-13l-3 1 1-10 9 6-4 1q2 7 9 8V25h-7v-4h7v-3h-2z`,
    ],
  ],
};

/** A lighthouse, and its beam. */
export const BEACON: Design = {
  field: '#E2483D',
  charges: [
    [CREAM, `${TAPE}M15 54l4-28h10l4 28zM18 24v-7l6-6 6 6v7z`],
    ['#FFD83C', 'M32 20l40 3v14z'],
  ],
};

/** A wave that curls over. */
export const BREAKER: Design = {
  field: '#F2B234',
  charges: [[CREAM, `${TAPE}M12 50q4-34 26-34 13 0 15 12-9-6-14 1-4 12 30 12l-6 5z`]],
};
