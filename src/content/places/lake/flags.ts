import type { Design } from '../../keepsakes/keepsake';
import { CREAM, disc, RED, TAPE } from '../../keepsakes/pennants';

/** A fish that swims into the wind. */
export const RED_FISH: Design = {
  field: RED,
  charges: [
    [CREAM, `${TAPE}M18 32q19-19 38-1l11-8-3 9 3 9-11-8q-19 18-38-1z`],
    [RED, disc(27, 31, 1.7)],
  ],
};

/** Three cattails. */
export const CATTAILS: Design = {
  field: '#F2C23E',
  charges: [
    [
      '#2C5A4C',
      `${TAPE}M19 54V20h2v34zM31 52V14h2v38zM43 50V22h2v28zM33 52q3-13 7-20-2 11-4 20zM45 50q8-14 20-19-11 8-17 19z`,
    ],
    [
      '#6E3A28',
      'M17 21a3 3 0 0 1 6 0v12a3 3 0 0 1-6 0zM29 16a3 3 0 0 1 6 0v13a3 3 0 0 1-6 0zM41 23a3 3 0 0 1 6 0v10a3 3 0 0 1-6 0z',
    ],
  ],
};

/** A pine on a rock. */
export const LONE_PINE: Design = {
  field: '#2F7FC0',
  charges: [[CREAM, `${TAPE}M33 10l8 12h-4l8 10h-5l8 10H35v4h9l7 6H15l6-6h10v-4H18l8-10h-5l8-10h-4z`]],
};
