import type { Fin, Look } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#3c7484', '#24485c'];

/** Sea blue over silver, with a blunt head, a jaw full of teeth, a yellow eye, a black spot at the pectoral and a deeply forked tail. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 83,
    back:      [0,  3.0,  6.2,  9.8,  12.6,  13.0,  10.8,  6.8,  3.8,  3.2],
    belly:     [0, -3.4, -6.0, -9.2, -12.2, -13.2, -11.6, -7.2, -3.8, -3.2],
    halfWidth: [0,  2.3,  4.1,  5.8,   6.8,   6.8,   5.4,  3.2,  1.7,  0.2],
  },
  mouth: { x: 10.4, y: -3.2, lips: 0.62, teeth: 10 },
  eye: { x: 8, y: 2.2, radius: 1.5, iris: '#f4d028' },
  gill: 24.5,
  fins: [
    { kind: 'dorsal', base: [29, 42], rake: [54, 30], lengths: [3.4, 5.8, 5.6, 4.4, 2.6], rays: 8, spiny: true, colours: ['#2c5c74', '#6c98a4'] },
    { kind: 'dorsal', base: [44, 73], rake: [52, 18], lengths: [11.4, 7.8, 5, 4, 3.6, 3.8], rays: 24, colours: FIN },
    { kind: 'anal', base: [48, 73], rake: [-52, -18], lengths: [10.4, 7.2, 4.6, 3.8, 3.4, 3.8], rays: 24, colours: ['#c4d8d8', '#7c9c9c'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [33, -33], lengths: [24.6, 20, 13, 9.6, 13, 20, 24.6], rays: 21, colours: FIN },
    { kind: 'pelvic', base: [27, 29.5], rake: [-42, -12], lengths: [8, 8.2, 6.8, 4.6], rays: 6, colours: ['#f8f8f0', '#ccd8d4'] },
    { kind: 'pectoral', base: [-0.24, -0.46], rake: [6, -40], lengths: [13.6, 12, 9, 6.6, 4.6], rays: 13, colours: ['#587c78', '#a4b478'],
      markings: [{ kind: 'wash', at: [0.4, 0.05], radii: [3, 2.6], colour: '#0c1420', sharp: true }] },
  ],
  skin: ['#10385c', '#20709c', '#74b0c0', '#c8d8dc', '#f4f6f4'],
  scales: { size: 1.2, contrast: 0.3 },
  markings: [
    { kind: 'wash', at: [46, 0.5], radii: [30, 4.5], colour: '#28a89c77' },
    { kind: 'wash', at: [25.2, -0.32], radii: [2.2, 2.2], colour: '#0c1420', sharp: true },
    { kind: 'line', points: [[23, 0.5], [36, 0.4], [54, 0.08], [80, 0]], width: 0.28, colour: '#14446888' },
  ],
};

export const BLUEFISH: Species = {
  id: 'bluefish',
  name: 'Bluefish',
  latin: 'Pomatomus saltatrix',
  weightLaw: { a: 0.010869, b: 3.0548 },
  lengths: { small: 0.35, good: 0.55, trophy: 0.85 },
  waterDepth: [1.4, 12],
  level: 0.25,
  cover: [],
  feeds: ['dawn', 'day', 'dusk'],
  tide: 'ebb',
  tastes: { spoon: 1, popper: 0.9, spinner: 0.5, streamer: 0.5, minnow: 0.5, squid: 0.25, jig: 0.2 },
  sign: 'none',
  boils: true,
  shoal: 3,
  burstSpeed: 10,
  manner: {
    pull: 1.5,
    stamina: 7.5,
    ploys: { run: 3, rush: 1 },
    runSeconds: 2.5,
    sprint: 11,
    leaps: 0.75,
    flurries: 0.2,
    bolts: 1,
    level: 0.1,
  },
  habits:
    'Packs of them chop through bait under the gulls. Throw a spoon into the boil and wind fast. It runs hard, and leaps with its jaws wide.',
  look: LOOK,
};
