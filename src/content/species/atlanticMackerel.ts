import type { Fin, Look, Marking, Pair } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#3c6468', '#243c48'];
const PALE: Fin['colours'] = ['#e8e8e4', '#a8b8bc'];

/** Each zigzags down from the ridge of the back, a little out of step with the one before. */
const BARS = Array.from({ length: 22 }, (_, bar): Marking => {
  const points = [1.25, 1, 0.78, 0.56, 0.34, 0.1].map((level, bend): Pair => [
    20 + 2.95 * bar + 0.35 * bend + 1.35 * Math.sin(1.9 * bend + 1.1 * Math.sin(0.9 * bar)),
    level,
  ]);
  return { kind: 'line', points, width: 1.25 - 0.012 * bar, colour: '#081820' };
});

/** A spindle of green and pearl, with wavy black bars on its back, two dorsals far apart, and finlets before a small forked tail. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 89,
    back:      [0,  1.7,  4.0,  6.9,  9.3,  10.0,  8.4,  5.0,  2.6,  1.5],
    belly:     [0, -1.8, -4.1, -7.0, -9.6, -10.4, -8.8, -5.2, -2.6, -1.5],
    halfWidth: [0,  1.6,  3.5,  5.4,  6.9,   7.2,  6.0,  3.7,  2.0,  0.2],
  },
  mouth: { x: 9, y: -1.9, lips: 0.45 },
  eye: { x: 8.6, y: 1.2, radius: 1.75, iris: '#dce4dc' },
  gill: 22.5,
  fins: [
    { kind: 'dorsal', base: [29, 40], rake: [64, 24], lengths: [9.6, 9, 6.2, 3.8, 2.2], rays: 11, spiny: true, web: 0.86, colours: ['#2c5058', '#7c9ca0'] },
    { kind: 'dorsal', base: [57, 65], rake: [54, 20], lengths: [6, 5, 3.4, 2.6, 2.4], rays: 11, colours: FIN },
    { kind: 'dorsal', base: [67, 82], rake: [34, 26], lengths: [3.6, 3.4, 3], rays: 6, spiny: true, web: 0.12, colours: FIN },
    { kind: 'anal', base: [58, 65], rake: [-54, -20], lengths: [5.8, 4.8, 3.2, 2.6, 2.4], rays: 11, colours: PALE },
    { kind: 'anal', base: [67, 82], rake: [-34, -26], lengths: [3.6, 3.4, 3], rays: 6, spiny: true, web: 0.12, colours: PALE },
    { kind: 'tail', base: [0.95, -0.95], rake: [38, -38], lengths: [18.6, 14, 8.8, 6.6, 8.8, 14, 18.6], rays: 19, colours: FIN },
    { kind: 'pelvic', base: [26, 28], rake: [-38, -12], lengths: [6.6, 6.4, 5.2, 3.6], rays: 6, colours: PALE },
    { kind: 'pectoral', base: [0.1, -0.16], rake: [6, -36], lengths: [9.6, 8.6, 6.6, 5, 3.6], rays: 12, colours: ['#28383c', '#7c9094'] },
  ],
  skin: ['#0c5c84', '#20a89c', '#98ccc4', '#dcdce0', '#fdfbf8'],
  markings: [
    { kind: 'wash', at: [10, 0.95], radii: [15, 3.6], colour: '#0c3048' },
    { kind: 'wash', at: [50, -0.2], radii: [32, 2.6], colour: '#f0d08888' },
    { kind: 'wash', at: [44, -0.52], radii: [28, 2.6], colour: '#f0b4d066' },
    ...BARS,
    { kind: 'streak', from: [30, -0.14], to: [74, -0.14], widths: [0.5, 0.4], ragged: 0.9, colour: '#30485488' },
  ],
};

export const ATLANTIC_MACKEREL: Species = {
  id: 'atlantic-mackerel',
  name: 'Atlantic mackerel',
  latin: 'Scomber scombrus',
  weightLaw: { a: 0.0042161, b: 3.2615 },
  lengths: { small: 0.24, good: 0.32, trophy: 0.44 },
  waterDepth: [1.4, 14],
  level: 0.25,
  cover: [],
  feeds: ['dawn', 'day', 'dusk'],
  tide: 'flood',
  tastes: { spoon: 0.9, spinner: 0.7, streamer: 0.7, minnow: 0.3, popper: 0.15, squid: 0.1, jig: 0.1 },
  sign: 'none',
  boils: true,
  shoal: 4,
  burstSpeed: 12,
  manner: {
    pull: 2.4,
    stamina: 6,
    ploys: { run: 2, rush: 1 },
    runSeconds: 2,
    leaps: 0,
    flurries: 0.6,
    bolts: 0,
    level: 0.2,
  },
  habits:
    'Shoals race along the shore by day, and make the top boil. Any fast spoon will do. It darts every way, and shivers the rod.',
  look: LOOK,
};
