import { DEGREE } from '../../../math/scalar';
import { vec3 } from '../../../math/vec3';
import { defineSpot, type Spot } from '../spot';
import { ANCHOR, BEACON, BREAKER } from './flags';

/** Along the inner edge of the wall, whose arm runs out on the left. */
// prettier-ignore
export const HARBOUR = defineSpot({
  id: 'harbour', label: 'The harbour', floor: vec3(-104, 1.4, -62), yaw: -56 * DEGREE,
  landing: 'long-net', flag: ANCHOR, pole: [2.05, 2.2, 0.45],
  others: [[5, 0, 0], [-5, 0, 0], [10, 0, 0], [15, 0, 0], [-10, 0, 0], [20, 0, 0], [25, 0, 0]],
});

// prettier-ignore
export const HEADLAND = defineSpot({
  id: 'headland', label: 'The headland', floor: vec3(72, 1.7, -78), yaw: 25 * DEGREE,
  landing: 'long-net', flag: BEACON, pole: [-2.15, 1.9, 0.6],
  others: [[5.2, -0.5, 0], [-5.2, -0.4, 3], [10.4, 0.2, 2], [-10.4, 0.2, 6], [15.6, -0.4, 5], [-15.6, -0.5, 10], [-20.8, 0, 15]],
});

/** On the berm, just above the swash. */
// prettier-ignore
export const BEACH = defineSpot({
  id: 'beach', label: 'The beach', floor: vec3(0, 0.55, 4.5), yaw: 0,
  landing: 'wave', flag: BREAKER, pole: [-2.2, 2.1, 0.8],
  others: [[5.5, 0, 0], [-5.5, 0, 0], [11, 0, 0], [-11, 0, 0], [16.5, 0, 0], [-16.5, 0, 0], [-22, 0, 0]],
});

export const COAST_SPOTS: readonly Spot[] = [HARBOUR, HEADLAND, BEACH];
