import type { Colour, Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#8c7044', '#b09460'];

const speckled = (count: number): Marking[] => [
  { kind: 'spots', count, from: [0.02, 0.25], to: [0.98, 0.9], radii: [0.6, 0.55], colour: '#3c2c1499' },
];

// prettier-ignore
export const eyeSpots = (ring: Colour, middle: Colour): Marking[] => ([[43, 0.6], [43, -0.6], [55, 0], [66, 0.56], [66, -0.56]] as const).flatMap((at): Marking[] => [
  { kind: 'wash', at, radii: [3.1, 3.1], colour: ring, sharp: true },
  { kind: 'wash', at, radii: [2.2, 2.2], colour: middle, sharp: true },
]);

/** Flat and sandy, fringed all round with fin, with both eyes on its left side, a big toothed mouth and five ringed spots like those of a die. */
// prettier-ignore
const LOOK: Look = {
  plan: 'flatfish',
  body: {
    end: 85,
    back:      [0,  2.6,  6.8,  12.6,  18.0,  19.8,  16.6,  10.0,  4.8,  4.4],
    belly:     [0, -3.2, -6.6, -11.6, -17.2, -19.4, -16.4, -10.0, -4.8, -4.4],
    halfWidth: [0,  1.4,  2.4,   3.2,   3.7,   3.7,   3.0,   2.0,  1.2,  0.2],
  },
  mouth: { x: 9, y: -4, lips: 0.65, teeth: 8 },
  eye: { x: 8.4, y: 0.9, radius: 1.7, iris: '#d8bc64', other: [10, 4.7] },
  gill: 22,
  fins: [
    { kind: 'dorsal', base: [7, 77], rake: [104, 26], lengths: [3.4, 6, 7.6, 9, 9.8, 8.6, 3.6], rays: 60, colours: FIN, markings: speckled(70) },
    { kind: 'anal', base: [24, 77], rake: [-84, -26], lengths: [4.6, 7.6, 9, 9.8, 8.6, 3.6], rays: 46, colours: FIN, markings: speckled(54) },
    { kind: 'tail', base: [0.95, -0.95], rake: [24, -24], lengths: [15.4, 16.6, 17.6, 18.6, 17.6, 16.6, 15.4], rays: 17, colours: FIN, markings: speckled(30) },
  ],
  skin: ['#7c6038', '#94784a', '#9c8050', '#94784a', '#7c6038'],
  underside: '#d0c8bc',
  scales: { size: 1.1, contrast: 0.25 },
  markings: [
    { kind: 'spots', count: 70, from: [6, -1.1], to: [83, 1.1], radii: [2.2, 1.9], colour: '#54401e55' },
    { kind: 'spots', count: 420, from: [3, -1.15], to: [84, 1.15], radii: [0.34, 0.32], colour: '#3c2c14aa' },
    { kind: 'spots', count: 170, from: [3, -1.15], to: [84, 1.15], radii: [0.42, 0.4], colour: '#f0e0b4cc' },
    { kind: 'line', points: [[21, 0.12], [27, 0.34], [34, 0.26], [39, 0], [60, 0], [83, 0]], width: 0.35, colour: '#3c2c14aa' },
    ...eyeSpots('#f4e4b8', '#201408'),
    // Its pectoral fin lies flat.
    { kind: 'outline', corners: [[22.5, -0.08], [22.5, -0.08], [32, 0.1], [35, -0.1], [31, -0.3], [22.5, -0.24], [22.5, -0.24]], colour: '#b49860dd', rim: '#3c2c1466' },
  ],
};

export const SUMMER_FLOUNDER: Species = {
  id: 'summer-flounder',
  name: 'Summer flounder',
  latin: 'Paralichthys dentatus',
  weightLaw: { a: 0.0046247, b: 3.2156 },
  lengths: { small: 0.33, good: 0.48, trophy: 0.76 },
  waterDepth: [1.2, 9],
  level: 1,
  cover: [],
  feeds: ['dawn', 'day', 'dusk'],
  tide: 'ebb',
  tastes: {
    squid: 1,
    minnow: 0.9,
    jig: 0.9,
    spoon: 0.8,
    ragworm: 0.4,
    streamer: 0.3,
    spinner: 0.2,
    worm: 0.2,
    crab: 0.1,
  },
  sign: 'none',
  shoal: 1,
  burstSpeed: 8,
  manner: {
    pull: 1,
    stamina: 9,
    ploys: { sulk: 2, run: 2 },
    runSeconds: 1.5,
    leaps: 0,
    flurries: 0.5,
    bolts: 2,
    level: 1,
  },
  habits:
    'Lies on the sand by day, and darts up at what passes. Ledger squid, or let a spoon sink. It planes against the pull, and flaps.',
  look: LOOK,
};
