import type { Look, Marking } from './look';
import type { Species } from './species';

/** From its spine to its edge, at each station: snout, wing, pelvic lobe and tail. */
const SPAN = [0, 2.6, 9, 15, 20.6, 26.6, 29.8, 30.2, 28, 23.4, 16.4, 10.4, 11, 8.2, 3.2, 2.3, 1.8, 1.3, 0.5];

const THORNS = { kind: 'plates', keeled: true, colour: '#f0e0c0', rim: '#48301c' } as const;

/** A rounded kite of spotted brown, with a thorny tail as long again, and a pale face on its underside. */
// prettier-ignore
const LOOK: Look = {
  plan: 'skate',
  body: {
    end: 100,
    stations:  [0, 0.015, 0.05, 0.1, 0.155, 0.21, 0.26, 0.305, 0.35, 0.395, 0.435, 0.46, 0.495, 0.545, 0.58, 0.63, 0.74, 0.87, 1],
    back:      SPAN,
    belly:     SPAN.map((half) => -half),
    halfWidth: [0, 0.7, 1.5, 2.6, 3.5, 3.8, 3.8, 3.7, 3.5, 3.2, 2.9, 2.7, 2.5, 2.2, 1.9, 1.7, 1.4, 1, 0.3],
  },
  mouth: { x: 11, y: 0, lips: 0.7 },
  eye: { x: 12, y: -2.9, radius: 1.35, iris: '#d0b468', other: [12, 2.9] },
  gill: 22,
  fins: [],
  skin: ['#b89468', '#94704c', '#7c5a3c', '#94704c', '#b89468'],
  underside: '#d4c8c4',
  markings: [
    { kind: 'wash', at: [3, 0], radii: [6.4, 7], colour: '#e0c4a0cc' },
    ...[-1, 1].flatMap((side): Marking[] => [
      { kind: 'spots', count: 14, from: [16, 0.2 * side], to: [42, 0.85 * side], radii: [2, 2], colour: '#d8bc8c44' },
      { kind: 'spots', count: 74, from: [9, 0.1 * side], to: [44, 0.94 * side], radii: [0.8, 0.8], colour: '#34200fdd' },
      { kind: 'spots', count: 7, from: [47, 0.3 * side], to: [55, 0.85 * side], radii: [0.6, 0.6], colour: '#34200fcc' },
      { kind: 'line', points: [[45.6, side], [44.6, 0.6 * side], [42, 0.3 * side]], width: 0.6, colour: '#34200f99' },
      { kind: 'wash', at: [15.2, 0.16 * side], radii: [0.9, 1.2], colour: '#201208', sharp: true },
      { ...THORNS, count: 9, from: [24, 0.07 * side], to: [44, 0.1 * side], heights: [1, 1.1] },
      { ...THORNS, count: 5, from: [48, 0.13 * side], to: [56, 0.2 * side], heights: [1.1, 1.1] },
      { ...THORNS, count: 12, from: [60, 0.42 * side], to: [86, 0.42 * side], heights: [1.1, 0.8] },
    ]),
    { kind: 'wash', at: [90, 0], radii: [2, 1], colour: '#34200f', sharp: true },
    { kind: 'wash', at: [95, 0], radii: [2, 0.9], colour: '#34200f', sharp: true },
  ],
};

export const LITTLE_SKATE: Species = {
  id: 'little-skate',
  name: 'Little skate',
  latin: 'Leucoraja erinacea',
  weightLaw: { a: 0.0033653, b: 3.1567 },
  lengths: { small: 0.32, good: 0.43, trophy: 0.54 },
  waterDepth: [1.4, 14],
  level: 1,
  cover: [],
  feeds: ['day', 'dusk', 'night'],
  tide: 'slack',
  tastes: { squid: 0.8, crab: 0.8, ragworm: 0.7, minnow: 0.4, worm: 0.3, spoon: 0 },
  sign: 'none',
  shoal: 1,
  burstSpeed: 4,
  manner: { pull: 1.2, stamina: 5, ploys: { sulk: 1 }, runSeconds: 1, leaps: 0, flurries: 0, bolts: 0, level: 1 },
  habits:
    'Lies on open sand, and glides up a scent to settle on the bait. Ledger anything, and wait. It clamps to the bed: lift it with a high rod.',
  look: LOOK,
};
