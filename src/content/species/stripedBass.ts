import type { Colour, Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#66766e', '#465450'];

/** By the level of each, and where it begins and ends. */
// prettier-ignore
export const stripes = (colour: Colour): Marking[] => [[0.92, 24, 62], [0.72, 23, 76], [0.5, 24, 83], [0.26, 26, 84], [0.02, 26.5, 84], [-0.22, 27, 79], [-0.45, 30, 66]].map(
  ([level, from, to]): Marking => ({ kind: 'line', points: [[from, level], [(2 * from + to) / 3, level], [(from + 2 * to) / 3, level], [to, level]], width: 0.95, colour }),
);

/** Silver under an olive back, with seven black stripes from gill to tail, and two dorsals that stand apart. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 86,
    back:      [0,  2.0,  4.5,  8.0,  11.8,  12.4,  10.2,  6.5,  4.5,  4.3],
    belly:     [0, -2.7, -5.0, -8.4, -11.8, -12.9, -11.0, -6.8, -4.5, -4.3],
    halfWidth: [0,  2.2,  4.0,  5.9,   7.2,   7.2,   5.7,  3.4,  1.8,  0.2],
  },
  mouth: { x: 9, y: -2.4, lips: 0.75 },
  eye: { x: 8.2, y: 1.7, radius: 1.55, iris: '#e0d08c' },
  gill: 25.5,
  fins: [
    { kind: 'dorsal', base: [31, 49], rake: [66, 30], lengths: [4.6, 11.4, 10.4, 7, 2.8], rays: 9, spiny: true, colours: ['#4c5c58', '#93a2a0'] },
    { kind: 'dorsal', base: [53, 69], rake: [58, 20], lengths: [9.6, 9.4, 7, 5.4, 4.2], rays: 13, colours: FIN },
    { kind: 'anal', base: [59, 70], rake: [-56, -20], lengths: [9, 10, 7.6, 5.4, 4], rays: 11, colours: ['#d8dcd4', '#84928e'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [29, -29], lengths: [19.6, 18.8, 15, 12.6, 15, 18.8, 19.6], rays: 19, colours: FIN },
    { kind: 'pelvic', base: [30, 33], rake: [-48, -14], lengths: [11, 11.4, 9.4, 6.4], rays: 6, colours: ['#fbf8f0', '#d4d0c8'] },
    { kind: 'pectoral', base: [-0.3, -0.52], rake: [0, -44], lengths: [11.4, 11.6, 9.8, 7.6, 5], rays: 13, colours: ['#c0c4a8', '#a4ac98'] },
  ],
  skin: ['#34483c', '#8ea08a', '#d4dcd4', '#eef0ec', '#fdfbf6'],
  scales: { size: 1.6, contrast: 0.4 },
  markings: [
    { kind: 'wash', at: [12, 0.75], radii: [15, 5], colour: '#4c603ccc' },
    { kind: 'wash', at: [19, -0.1], radii: [6, 5], colour: '#d8c87c77' },
    { kind: 'wash', at: [52, 0.2], radii: [30, 5], colour: '#b4a4dc44' },
    ...stripes('#181c22'),
  ],
};

export const STRIPED_BASS: Species = {
  id: 'striped-bass',
  name: 'Striped bass',
  latin: 'Morone saxatilis',
  weightLaw: { a: 0.0075354, b: 3.1383 },
  lengths: { small: 0.51, good: 0.76, trophy: 1.14 },
  waterDepth: [1.2, 11],
  level: 0.28,
  cover: [],
  feeds: ['dawn', 'day', 'dusk', 'night'],
  tide: 'flood',
  tastes: {
    spoon: 1,
    popper: 0.8,
    squid: 0.6,
    streamer: 0.6,
    minnow: 0.5,
    jig: 0.4,
    ragworm: 0.35,
    spinner: 0.3,
    crab: 0.2,
  },
  sign: 'none',
  boils: true,
  shoal: 2,
  burstSpeed: 8,
  manner: {
    pull: 1.1,
    stamina: 7.5,
    ploys: { run: 1 },
    runSeconds: 3,
    sprint: 11,
    leaps: 0,
    flurries: 0.1,
    bolts: 1,
    level: 0.4,
  },
  habits:
    'Hunts behind the surf and round the rocks, at any hour. Wind a spoon there, and let it have its first long run.',
  look: LOOK,
};
