import type { Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#526076', '#384458'];

// prettier-ignore
const SPINE: Marking[] = [{ kind: 'line', points: [[0, 0], [0, 0.55]], width: 1.1, colour: '#f4ecd8' }];

/** A slim shark in slate, with a row of white spots, a green eye, a spine before each dorsal, and no anal fin. */
// prettier-ignore
const LOOK: Look = {
  plan: 'shark',
  body: {
    end: 84,
    back:      [0,  1.2,  2.9,  4.9,  6.5,  6.4,  4.8,  3.1,  2.1,  2.9],
    belly:     [0, -1.0, -2.4, -4.2, -5.8, -6.0, -4.4, -2.4, -1.2, -0.1],
    halfWidth: [0,  1.7,  3.3,  4.4,  4.8,  4.5,  3.2,  2.0,  1.3,  0.2],
  },
  mouth: { x: 11.6, y: -2.4, lips: 0.36, sucker: true },
  eye: { x: 6.8, y: 0.7, radius: 1.15, iris: '#48d8a0' },
  gill: 20,
  fins: [
    { kind: 'dorsal', base: [31, 40], rake: [48, 10], lengths: [12.6, 9.4, 6, 4.6, 5], rays: 0, colours: FIN, markings: SPINE },
    { kind: 'dorsal', base: [61, 68], rake: [44, 8], lengths: [9.6, 7, 4.6, 3.8, 4.8], rays: 0, colours: FIN, markings: SPINE },
    { kind: 'tail', base: [0.95, -0.95], rake: [25, -46], lengths: [21.6, 19.4, 13, 9.2, 8.4, 10.6, 12.4], rays: 0, colours: FIN },
    { kind: 'pelvic', base: [51, 56], rake: [-34, -10], lengths: [6.6, 5.4, 4.6, 4.6], rays: 0, colours: FIN },
    { kind: 'pectoral', base: [-0.5, -0.55], rake: [-42, -4], lengths: [12.6, 11, 9.4, 8.4, 8.4], rays: 0, colours: ['#485468', '#6c7888'] },
  ],
  skin: ['#343c4c', '#485468', '#5c687c', '#b0b8c0', '#f0eeea'],
  markings: [
    { kind: 'spots', count: 11, from: [20, 0.3], to: [68, 0.42], radii: [0.52, 0.46], colour: '#ffffff' },
    { kind: 'spots', count: 9, from: [18, 0.72], to: [58, 0.92], radii: [0.38, 0.34], colour: '#ffffff' },
    { kind: 'line', points: [[16, 0.2], [40, 0.16], [66, 0.1], [82, 0]], width: 0.2, colour: '#c4ccd866' },
  ],
};

export const SPINY_DOGFISH: Species = {
  id: 'spiny-dogfish',
  name: 'Spiny dogfish',
  latin: 'Squalus acanthias',
  weightLaw: { a: 0.0031337, b: 3.0596 },
  lengths: { small: 0.6, good: 0.78, trophy: 1.05 },
  waterDepth: [3, 16],
  level: 0.9,
  cover: [],
  feeds: ['dusk', 'night'],
  tide: 'run',
  tastes: { squid: 1, minnow: 0.8, crab: 0.35, ragworm: 0.25, jig: 0.2, spoon: 0.1 },
  sign: 'none',
  shoal: 2,
  burstSpeed: 6,
  manner: {
    pull: 1.1,
    stamina: 8.5,
    ploys: { run: 3, rush: 1 },
    runSeconds: 3,
    leaps: 0,
    flurries: 0.3,
    bolts: 1,
    level: 0.6,
  },
  habits:
    'Packs follow a scent up the tide from dusk. Ledger squid far out. Hooked, it rolls over and over, and in the hand it curls round.',
  look: LOOK,
};
