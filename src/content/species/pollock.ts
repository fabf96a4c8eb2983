import type { Fin, Look } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#3c5034', '#222e24'];
const BENEATH: Fin['colours'] = ['#b4bca8', '#4c5c4c'];

/** A sleek cod in bottle green, with a straight white line down its side, a jutting lower jaw and a forked tail. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 88,
    back:      [0,  1.8,  4.2,  7.4,  10.4,  11.0,  8.6,  5.2,  3.1,  2.7],
    belly:     [0, -2.6, -4.8, -7.8, -11.0, -11.8, -9.0, -5.2, -3.1, -2.7],
    halfWidth: [0,  1.9,  3.7,  5.6,   6.9,   6.8,  5.1,  3.0,  1.6,  0.2],
  },
  mouth: { x: 7.4, y: -2.5, lips: 0.6 },
  eye: { x: 8.4, y: 1.5, radius: 1.9, iris: '#d8d8b0' },
  gill: 22.5,
  fins: [
    { kind: 'dorsal', base: [28, 38], rake: [60, 22], lengths: [9, 9.4, 7, 4.6, 2.4], rays: 13, colours: FIN },
    { kind: 'dorsal', base: [41, 60], rake: [56, 20], lengths: [8, 7.8, 6, 4.2, 2.4], rays: 20, colours: FIN },
    { kind: 'dorsal', base: [64, 77], rake: [52, 18], lengths: [6.4, 6.2, 4.8, 3.4, 2], rays: 18, colours: FIN },
    { kind: 'anal', base: [38, 61], rake: [-56, -20], lengths: [6.6, 7.8, 6.2, 4.4, 2.4], rays: 24, colours: BENEATH },
    { kind: 'anal', base: [65, 77], rake: [-52, -18], lengths: [6, 5.8, 4.6, 3.2, 2], rays: 17, colours: BENEATH },
    { kind: 'tail', base: [0.95, -0.95], rake: [31, -31], lengths: [18.2, 16.6, 12.4, 10, 12.4, 16.6, 18.2], rays: 22, colours: FIN },
    { kind: 'pelvic', base: [20, 21.6], rake: [-38, -14], lengths: [5.6, 5.4, 4.2, 3], rays: 6, colours: ['#f4e8e0', '#e0b8ac'] },
    { kind: 'pectoral', base: [0, -0.26], rake: [6, -34], lengths: [11.6, 11.4, 9.2, 6.8, 4.4], rays: 15, colours: FIN },
  ],
  skin: ['#182c20', '#34502c', '#748850', '#c4ccb4', '#f2f4ec'],
  scales: { size: 1, contrast: 0.3 },
  markings: [
    { kind: 'wash', at: [46, -0.12], radii: [32, 4], colour: '#c0a84c66' },
    { kind: 'wash', at: [1, -0.2], radii: [5, 3], colour: '#20281ccc' },
    { kind: 'line', points: [[21, 0.48], [36, 0.42], [58, 0.14], [72, 0.04], [85, 0]], width: 0.75, colour: '#f8f8e4' },
  ],
};

export const POLLOCK: Species = {
  id: 'pollock',
  name: 'Pollock',
  latin: 'Pollachius virens',
  weightLaw: { a: 0.0072443, b: 3.1151 },
  lengths: { small: 0.3, good: 0.48, trophy: 0.85 },
  waterDepth: [2, 12],
  level: 0.24,
  cover: ['rocks', 'posts'],
  feeds: ['dawn', 'day', 'dusk'],
  tide: 'run',
  tastes: { spoon: 0.95, jig: 0.8, spinner: 0.5, streamer: 0.5, minnow: 0.5, ragworm: 0.3, squid: 0.2, worm: 0.15 },
  sign: 'none',
  boils: true,
  shoal: 3,
  burstSpeed: 9,
  manner: {
    pull: 1.3,
    stamina: 8.5,
    ploys: { cover: 2, run: 2, sulk: 1 },
    runSeconds: 3,
    leaps: 0,
    flurries: 0,
    bolts: 1,
    level: 0.9,
  },
  habits:
    'Hangs over weed and rock, and comes up to drive bait. Let a spoon sink a moment, and wind. Hooked, it dives straight for the bottom.',
  look: LOOK,
};
