import { vec3 } from '../../../math/vec3';
import { defineSpot, type Spot } from '../spot';
import { CATTAILS, LONE_PINE, RED_FISH } from './flags';

// prettier-ignore
export const DOCK = defineSpot({
  id: 'dock', label: 'The dock', floor: vec3(0, 0.5, 0), yaw: 0,
  flag: RED_FISH, pole: [-1.9, 2, 1.7],
  others: [[4.6, -1.2, 0], [-4.6, -1.2, 0], [11.4, 0, -6], [-13, 2.5, -38], [16, 0.6, 8], [-16.8, 5.6, -60], [20, 3, 26]],
});

// prettier-ignore
export const BAY = defineSpot({
  id: 'bay', label: 'Reed bay', floor: vec3(-84, 0.4, -16), yaw: -0.3,
  flag: CATTAILS, pole: [2.15, 2.3, 1.25],
  others: [[4.2, -0.6, 0], [-4.2, -0.6, 0], [13, 4, 30], [-12.6, 2.6, -26], [16.6, 6.8, 46], [-17, 3.4, -46], [20, 10, 60]],
});

// prettier-ignore
export const POINT = defineSpot({
  id: 'point', label: 'Rocky point', floor: vec3(68, 0.55, -65.1), yaw: 0.65,
  flag: LONE_PINE, pole: [-2.05, 1.7, 1.55],
  others: [[4.7, -1.1, 0], [-4.7, -1.1, 0], [11, -2, -22], [-11, -1.8, 20], [15.9, -2.3, -20], [-15.7, -2.4, 24], [20.5, -3.3, -28]],
});

export const LAKE_SPOTS: readonly Spot[] = [DOCK, BAY, POINT];
