import type { Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#8c8c9c', '#b8b4b8'];

const FLECKS: Marking[] = [
  { kind: 'spots', count: 18, from: [0.04, 0.25], to: [0.96, 0.7], radii: [0.6, 0.45], colour: '#58b8f8bb' },
];

/** A silver plate with a steep brow and a tiny mouth, flecked with blue, under one long, spiny dorsal, with a crescent of a tail. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 83,
    back:      [0,  3.4,  8.6,  16.4,  22.6,  23.2,  18.6, 11.4,  5.6,  4.8],
    belly:     [0, -2.4, -5.4, -10.4, -16.2, -18.6, -16.2, -9.2, -4.0, -3.4],
    halfWidth: [0,  2.0,  4.1,   6.4,   8.0,   8.0,   6.3,  3.6,  1.8,  0.2],
  },
  mouth: { x: 5, y: -1.2, lips: 0.7 },
  eye: { x: 12.4, y: 6.6, radius: 2.4, iris: '#e4dcb4' },
  gill: 24.5,
  fins: [
    { kind: 'dorsal', base: [25, 55], rake: [76, 42], lengths: [6.6, 13.4, 12, 10.4, 9], rays: 12, spiny: true, colours: FIN, markings: FLECKS },
    { kind: 'dorsal', base: [55, 72], rake: [44, 14], lengths: [8.4, 8.6, 8.2, 7.4, 5.4], rays: 12, colours: FIN, markings: FLECKS },
    { kind: 'anal', base: [52, 71], rake: [-56, -14], lengths: [8.6, 8.4, 7.6, 6.8, 5], rays: 14, colours: ['#d4d8dc', '#9ca0ac'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [34, -34], lengths: [24.8, 19.6, 13.4, 10.8, 13.4, 19.6, 24.8], rays: 19, colours: ['#9ca0ac', '#686878'] },
    { kind: 'pelvic', base: [28, 31], rake: [-50, -16], lengths: [14, 13, 10, 7], rays: 6, colours: ['#f4f4f4', '#98b4d8'] },
    { kind: 'pectoral', base: [-0.26, -0.42], rake: [16, -34], lengths: [24, 19, 13, 9, 6], rays: 14, colours: ['#c8c0b0', '#d8ccb0'] },
  ],
  skin: ['#545468', '#8c90a4', '#b4b8c4', '#ccd0d4', '#ecece8'],
  scales: { size: 2.3, contrast: 0.55 },
  markings: [
    { kind: 'wash', at: [44, 0.25], radii: [26, 9], colour: '#c8a0b055' },
    { kind: 'wash', at: [10, 0.6], radii: [10, 8], colour: '#8c7c6499' },
    { kind: 'bars', count: 6, from: [27, 1.1], to: [72, -0.5], widths: [3.4, 1.8], slant: 0, ragged: 0.2, colour: '#5c506030' },
    { kind: 'spots', count: 110, from: [25, -0.2], to: [76, 0.95], radii: [0.62, 0.3], colour: '#48b4f8dd' },
    { kind: 'line', points: [[22, 0.56], [36, 0.62], [58, 0.58], [72, 0.3], [80, 0.05]], width: 0.35, colour: '#48485c99' },
    { kind: 'line', points: [[7, 0.3], [10, 0.02], [14, 0.02], [17, 0.2]], width: 0.6, colour: '#58b8f8cc' },
  ],
};

export const SCUP: Species = {
  id: 'scup',
  name: 'Scup',
  latin: 'Stenotomus chrysops',
  weightLaw: { a: 0.015576, b: 3.1365 },
  lengths: { small: 0.18, good: 0.26, trophy: 0.4 },
  waterDepth: [1.4, 11],
  level: 0.92,
  cover: [],
  feeds: ['dawn', 'day', 'dusk'],
  tide: 'run',
  tastes: { ragworm: 1, worm: 0.6, squid: 0.45, crab: 0.2, spoon: 0.1, jig: 0.1 },
  sign: 'none',
  shoal: 3,
  burstSpeed: 7.5,
  manner: {
    pull: 1.6,
    stamina: 5.5,
    ploys: { run: 1 },
    runSeconds: 0.9,
    leaps: 0,
    flurries: 0.7,
    bolts: 0,
    level: 0.6,
  },
  habits:
    'Shoals peck their way over sand and shell by day. Ledger a ragworm, and strike when the rattle turns to a pull. It fights side on.',
  look: LOOK,
};
