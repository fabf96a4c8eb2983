import type { Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#483e30', '#2a2622'];

const blotched = (count: number): Marking[] => [
  { kind: 'spots', count, from: [0.04, 0.2], to: [0.96, 0.7], radii: [1.3, 1.1], colour: '#9c8c6866' },
];

/** Stout and blunt, blotched like wet rock, with a white chin, thick lips, buck teeth, one long dorsal and a broad, round tail. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 86,
    back:      [0,  4.6,  9.2,  13.6,  16.6,  16.8,  14.2,  10.0,  7.6,  7.4],
    belly:     [0, -3.8, -7.0, -10.6, -14.0, -15.2, -13.2,  -9.2, -7.0, -6.8],
    halfWidth: [0,  3.0,  5.2,   7.1,   8.3,   8.0,   6.3,   3.9,  2.2,  0.2],
  },
  mouth: { x: 5.6, y: -1.1, lips: 1.35 },
  eye: { x: 11, y: 5, radius: 1.5, iris: '#c89c4c' },
  gill: 25,
  fins: [
    { kind: 'dorsal', base: [24, 62], rake: [62, 44], lengths: [5.4, 7.4, 7.6, 7.8, 8], rays: 17, spiny: true, web: 0.82, colours: FIN, markings: blotched(14) },
    { kind: 'dorsal', base: [62, 74], rake: [50, 10], lengths: [7.6, 10.8, 12, 10.4, 5], rays: 11, colours: FIN, markings: blotched(6) },
    { kind: 'anal', base: [57, 73], rake: [-56, -10], lengths: [6, 10, 12.4, 11.4, 5.4], rays: 11, colours: FIN, markings: blotched(6) },
    { kind: 'tail', base: [0.95, -0.95], rake: [20, -20], lengths: [14.4, 17, 17.4, 17.5, 17.4, 17, 14.4], rays: 15, colours: FIN },
    { kind: 'pelvic', base: [29, 32], rake: [-50, -16], lengths: [10, 12, 10.6, 7.4], rays: 6, colours: FIN },
    { kind: 'pectoral', base: [-0.12, -0.46], rake: [22, -46], lengths: [11.6, 14.4, 14.4, 12.6, 8.6], rays: 15, colours: ['#4c4034', '#8c7c64'] },
  ],
  skin: ['#30281e', '#5c4e38', '#847454', '#a89c7c', '#e0dac8'],
  scales: { size: 1.4, contrast: 0.3 },
  markings: [
    { kind: 'bars', count: 6, from: [29, 1.15], to: [79, -0.8], widths: [7, 4], slant: -1.5, ragged: 0.7, colour: '#1e1814' },
    { kind: 'worms', count: 70, from: [22, -0.75], to: [84, 1.1], radii: [1.5, 0.55], colour: '#1e181499' },
    { kind: 'wash', at: [12, 0.6], radii: [15, 10], colour: '#2c2824ee' },
    { kind: 'outline', corners: [[0, -0.4], [6, -0.3], [13, -0.36], [20, -0.7], [22, -1.5], [0, -2.5]], colour: '#f8f4e8', rim: '#f8f4e866' },
    { kind: 'wash', at: [46, 0.05], radii: [2.2, 2], colour: '#f4f0e0' },
    { kind: 'line', points: [[0.2, 0.5], [2.4, 0.16], [5.4, -0.16]], width: 1.9, colour: '#b8a494' },
    { kind: 'outline', corners: [[0.5, 0.2], [1.6, 0.1], [1.5, -0.6], [0.6, -0.9]], colour: '#ffffff', rim: '#30281e55' },
  ],
};

export const TAUTOG: Species = {
  id: 'tautog',
  name: 'Tautog',
  latin: 'Tautoga onitis',
  weightLaw: { a: 0.017298, b: 3.0443 },
  lengths: { small: 0.28, good: 0.42, trophy: 0.68 },
  waterDepth: [1.8, 11],
  level: 0.94,
  cover: ['rocks', 'posts'],
  feeds: ['day'],
  tide: 'slack',
  tastes: { crab: 1, ragworm: 0.3, worm: 0.15, squid: 0.05, spoon: 0 },
  sign: 'none',
  shoal: 1,
  burstSpeed: 6,
  manner: {
    pull: 1.4,
    stamina: 9,
    ploys: { cover: 4, sulk: 1 },
    runSeconds: 1.8,
    leaps: 0,
    flurries: 0.35,
    bolts: 2,
    level: 0.9,
  },
  habits:
    'Crunches shellfish off rocks and walls in broad day. Put a crab close in to the stone. It makes straight for its hole: turn it at once.',
  look: LOOK,
};
