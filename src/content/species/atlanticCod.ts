import type { Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#a48440', '#705428'];
const BENEATH: Fin['colours'] = ['#e0d4a8', '#94784a'];

const freckled = (count: number): Marking[] => [
  { kind: 'spots', count, from: [0.04, 0.2], to: [0.94, 0.8], radii: [0.42, 0.38], colour: '#5c2c10aa' },
];

/** Big-headed and pot-bellied, freckled brown on gold, with three dorsals, a barbel on its chin and a pale line that arches over the pectoral. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 88,
    back:      [0,  2.3,  4.7,  7.7,  10.2,   9.6,  7.0,  4.3,  2.8,  2.7],
    belly:     [0, -2.4, -4.9, -8.2, -12.0, -12.0, -7.8, -4.4, -2.8, -2.7],
    halfWidth: [0,  2.5,  4.5,  6.3,   7.2,   6.4,  4.3,  2.5,  1.4,  0.2],
  },
  mouth: { x: 9.6, y: -2.7, lips: 0.8 },
  eye: { x: 9.6, y: 2.1, radius: 1.85, iris: '#e4cc84' },
  gill: 25,
  fins: [
    { kind: 'dorsal', base: [28, 39], rake: [66, 20], lengths: [8.6, 11, 9.4, 6.4, 2.8], rays: 14, colours: FIN, markings: freckled(12) },
    { kind: 'dorsal', base: [43, 60], rake: [62, 20], lengths: [7.6, 9, 7.6, 5.6, 2.8], rays: 19, colours: FIN, markings: freckled(16) },
    { kind: 'dorsal', base: [64.5, 77], rake: [58, 18], lengths: [7, 8.2, 6.6, 4.6, 2.4], rays: 17, colours: FIN, markings: freckled(11) },
    { kind: 'anal', base: [45, 60], rake: [-60, -20], lengths: [7, 8.6, 7.2, 5, 2.6], rays: 19, colours: BENEATH },
    { kind: 'anal', base: [65, 76.5], rake: [-56, -18], lengths: [6.4, 7.4, 6, 4.2, 2.2], rays: 16, colours: BENEATH },
    { kind: 'tail', base: [0.95, -0.95], rake: [24, -24], lengths: [16, 16.4, 15.4, 15, 15.4, 16.4, 16], rays: 24, colours: FIN, markings: freckled(20) },
    { kind: 'pelvic', base: [21, 22.8], rake: [-44, -16], lengths: [10, 7.6, 5.4, 3.6], rays: 6, colours: ['#f4ecd8', '#d0c098'] },
    { kind: 'pectoral', base: [0, -0.28], rake: [10, -38], lengths: [10, 11.8, 10.6, 8.4, 5.4], rays: 16, colours: ['#b08c44', '#94702c'] },
  ],
  barbels: [{ root: [3, -1], reach: [1.4, -5.4, 0], radius: 0.7, colour: '#f0e4c4' }],
  skin: ['#64481c', '#a88438', '#d0b464', '#ece2c0', '#fcf9f0'],
  markings: [
    { kind: 'spots', count: 330, from: [20, -0.32], to: [86, 1.15], radii: [0.52, 0.44], colour: '#6c3410dd' },
    { kind: 'spots', count: 70, from: [2, -0.1], to: [21, 1.15], radii: [0.42, 0.36], colour: '#6c3410cc' },
    { kind: 'line', points: [[22, 0.5], [32, 0.66], [46, 0.56], [56, 0.02], [68, 0], [85, 0]], width: 0.85, colour: '#fcf8e8' },
  ],
};

export const ATLANTIC_COD: Species = {
  id: 'atlantic-cod',
  name: 'Atlantic cod',
  latin: 'Gadus morhua',
  weightLaw: { a: 0.0061936, b: 3.1262 },
  lengths: { small: 0.4, good: 0.62, trophy: 1.05 },
  waterDepth: [3, 14],
  level: 0.93,
  cover: [],
  feeds: ['dusk', 'night', 'dawn'],
  tide: 'flood',
  tastes: { squid: 1, ragworm: 0.7, crab: 0.6, jig: 0.5, minnow: 0.5, worm: 0.3, spoon: 0.15 },
  sign: 'none',
  shoal: 1,
  burstSpeed: 6,
  manner: {
    pull: 0.8,
    stamina: 7.5,
    ploys: { sulk: 2, run: 2 },
    runSeconds: 2.5,
    leaps: 0,
    flurries: 0.35,
    bolts: 0,
    level: 0.8,
  },
  habits:
    'Noses along the bed in deep water, mostly after dark. Ledger squid a long way out. It comes in heavily, nodding its great head.',
  look: LOOK,
};
