import type { Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#b02c1c', '#e87830'];

const RAG = { radius: 1.1, colour: '#e0a040' } as const;

const BARRED = [0.4, 0.68].map((along): Marking => ({
  kind: 'line',
  points: [0, 0.2, 0.4, 0.6, 0.8, 1].map((across) => [across, along]),
  width: 1.5,
  colour: '#580c10aa',
}));

/** Blood red and nearly all head, hung with rags of skin, with a tattered dorsal, a wide mouth and pectorals like fans. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 85,
    back:      [0,  3.8,  8.4,  11.6,  13.6,  12.0,  8.4,  5.2,  3.5,  3.3],
    belly:     [0, -4.4, -7.8, -11.6, -15.6, -15.0, -8.8, -5.0, -3.4, -3.2],
    halfWidth: [0,  4.8,  8.0,  10.4,  11.0,   9.2,  5.4,  2.9,  1.6,  0.2],
  },
  mouth: { x: 12, y: -4, lips: 1.1, teeth: 9 },
  eye: { x: 10.4, y: 5, radius: 2.1, iris: '#f4c030' },
  gill: 28,
  fins: [
    { kind: 'dorsal', base: [21, 53], rake: [88, 42], lengths: [19, 15, 9.6, 12.4, 11.6, 7], rays: 12, spiny: true, web: 0.36, colours: ['#a02418', '#f08838'] },
    { kind: 'dorsal', base: [56, 75], rake: [60, 20], lengths: [8, 11, 11.4, 10, 5.4], rays: 12, spiny: true, web: 0.8, colours: FIN, markings: BARRED },
    { kind: 'anal', base: [53, 75], rake: [-58, -22], lengths: [6, 8.6, 9.4, 8.8, 5.4], rays: 13, spiny: true, colours: FIN, markings: BARRED },
    { kind: 'tail', base: [0.95, -0.95], rake: [25, -25], lengths: [15.4, 17.6, 18.2, 18.4, 18.2, 17.6, 15.4], rays: 12, colours: FIN, markings: BARRED },
    { kind: 'pectoral', base: [-0.05, -0.8], rake: [26, -66], lengths: [16, 21, 21, 17.6, 12], rays: 15, spiny: true, web: 0.86, colours: ['#c03820', '#f8b040'], markings: BARRED },
  ],
  barbels: [
    { root: [1.6, -0.9], reach: [-0.6, -5, 0.8], ...RAG },
    { root: [5, -0.85], reach: [0.8, -6, 1.4], ...RAG },
    { root: [9, -0.85], reach: [1.8, -6, 1.6], ...RAG },
    { root: [14, -0.8], reach: [2.4, -5.6, 2], ...RAG },
    { root: [3.4, 0.8], reach: [-1.4, 4.2, 0.8], ...RAG },
    { root: [9, 0.88], reach: [-0.6, 5.6, 1], ...RAG },
    { root: [13, 0.88], reach: [1.6, 5, 1.2], ...RAG },
  ],
  skin: ['#681410', '#a82418', '#cc4420', '#e88c30', '#f8d060'],
  markings: [
    { kind: 'spots', count: 26, from: [14, -0.5], to: [82, 1.1], radii: [3, 2.4], colour: '#480c10aa' },
    { kind: 'worms', count: 70, from: [4, -0.6], to: [82, 1.1], radii: [1.3, 0.34], colour: '#f8c888aa' },
    { kind: 'spots', count: 260, from: [2, -0.9], to: [84, 1.15], radii: [0.26, 0.26], colour: '#ffdca8aa' },
  ],
};

export const SEA_RAVEN: Species = {
  id: 'sea-raven',
  name: 'Sea raven',
  latin: 'Hemitripterus americanus',
  weightLaw: { a: 0.010129, b: 3.1822 },
  lengths: { small: 0.22, good: 0.35, trophy: 0.55 },
  waterDepth: [2.5, 14],
  level: 0.97,
  cover: ['rocks'],
  feeds: ['day', 'dusk', 'night'],
  tide: 'slack',
  tastes: { crab: 0.9, squid: 0.8, minnow: 0.6, ragworm: 0.5, jig: 0.4, worm: 0.3, spoon: 0.05 },
  sign: 'none',
  shoal: 1,
  burstSpeed: 4.5,
  manner: {
    pull: 0.6,
    stamina: 8,
    ploys: { sulk: 3, cover: 1 },
    runSeconds: 0.8,
    leaps: 0,
    flurries: 0.1,
    bolts: 1,
    level: 0.9,
  },
  habits:
    'Sits among weedy stones, and gulps any bait that comes to rest there. It swells up with water, and comes in like a bucket.',
  look: LOOK,
};
