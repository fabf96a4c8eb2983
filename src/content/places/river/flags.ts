import type { Design } from '../../keepsakes/keepsake';
import { CREAM, TAPE } from '../../keepsakes/pennants';

/** A mayfly, with its wing up and its three tails. */
export const MAYFLY: Design = {
  field: '#8A62D8',
  charges: [
    [
      CREAM,
      `${TAPE}M15 40q2-6 8-4 16 5 29-2-6 12-29 9-6 2-8-3zM25 36q-2-20 14-25 6 16-10 26zM51 35l24-12-21 12 24-3-24 5 20 4z`,
    ],
  ],
};

/** Three streams of a fall. */
export const CASCADE: Design = {
  field: '#F0742F',
  charges: [
    [
      CREAM,
      `${TAPE}${[18, 29, 40].map((x) => `M${x} 14q8 0 8 12v18h-6V26q0-8-2-12z`).join('')}M14 51q5-9 11-4 6-6 12 0 8-5 15 4z`,
    ],
  ],
};

/** Two walls, and the river between. */
export const CANYON: Design = {
  field: '#2FA89A',
  charges: [[CREAM, `${TAPE}M13 14h12l2 12 4 2 2 22H13zM58 18H47l-2 10-4 3-2 19h19z`]],
};
