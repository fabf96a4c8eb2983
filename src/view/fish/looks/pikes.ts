import type { Look, Marking } from '../look';

const DARK_BLOTCHES: Marking[] = [
  { kind: 'spots', count: 20, from: [0.05, 0.25], to: [0.95, 0.9], radii: [1.15, 0.55], colour: '#26291acc' },
];

/** A duck's bill, fins set far back like an arrow's, and rows of pale beans on dark green. */
// prettier-ignore
export const NORTHERN_PIKE: Look = {
  body: {
    end: 88,
    back:      [0,  1.3,  2.4,  4.8,  7.1,  7.9,  7.6,  5.6,  3.1,  3.0],
    belly:     [0, -1.8, -3.0, -5.2, -7.8, -9.2, -8.5, -5.9, -3.4, -3.3],
    halfWidth: [0,  2.1,  2.9,  4.0,  4.9,  5.2,  4.8,  3.3,  1.7,  0.2],
  },
  mouth: { x: 12, y: -1.5, lips: 0.5 },
  eye: { x: 12.4, y: 1.6, radius: 1.35, iris: '#e0b52e' },
  gill: 25,
  fins: [
    { kind: 'dorsal', base: [65, 76], rake: [56, 14], lengths: [5, 9.6, 10, 8.4, 4], rays: 14, colours: ['#6c6c2c', '#a06c34'], markings: DARK_BLOTCHES },
    { kind: 'anal', base: [68, 77], rake: [-56, -14], lengths: [5, 9.2, 9.6, 8, 4], rays: 12, colours: ['#a39a4c', '#bd6a2c'], markings: DARK_BLOTCHES },
    { kind: 'tail', base: [0.95, -0.95], rake: [29, -29], lengths: [14, 16.8, 14.2, 10.4, 14.2, 16.8, 14], rays: 17, colours: ['#6c6c2c', '#9e6232'], markings: DARK_BLOTCHES },
    { kind: 'pelvic', base: [48, 51], rake: [-46, -12], lengths: [7.5, 10, 9, 6], rays: 9, colours: ['#cbb768', '#c47434'] },
    { kind: 'pectoral', base: [-0.58, -0.8], rake: [-8, -48], lengths: [8, 10, 9.6, 8, 5], rays: 11, colours: ['#b9a652', '#c67a36'] },
  ],
  skin: ['#1f3320', '#38582c', '#587c3a', '#a9b874', '#f5f2d8'],
  scales: { size: 1.05, contrast: 0.4 },
  markings: [
    { kind: 'spots', count: 120, from: [26, -0.62], to: [86, 0.72], radii: [1.15, 0.5], colour: '#ebe8a2' },
    { kind: 'spots', count: 130, from: [14, 0.7], to: [84, 1.15], radii: [0.55, 0.22], colour: '#c0c870aa' },
    { kind: 'spots', count: 20, from: [13.5, -0.55], to: [23, 0.4], radii: [0.9, 0.3], colour: '#dcdc90bb' },
  ],
};

const DARK_DOTS: Marking[] = [
  { kind: 'spots', count: 24, from: [0.05, 0.25], to: [0.95, 0.88], radii: [0.5, 0.45], colour: '#2e2618cc' },
];

/** The pike's shape with its colours reversed: dark, broken bars on a pale flank, and pointed fins. */
// prettier-ignore
export const MUSKELLUNGE: Look = {
  body: {
    end: 88,
    back:      [0,  1.4,  2.5,  4.9,  7.3,   8.2,  7.8,  5.8,  3.1,  2.9],
    belly:     [0, -2.0, -3.3, -5.7, -8.4, -10.0, -9.2, -6.3, -3.4, -3.2],
    halfWidth: [0,  2.2,  3.1,  4.4,  5.4,   5.7,  5.1,  3.6,  1.7,  0.2],
  },
  mouth: { x: 11.6, y: -1.7, lips: 0.5 },
  eye: { x: 11.8, y: 1.5, radius: 1.2, iris: '#d8b848' },
  gill: 24,
  fins: [
    { kind: 'dorsal', base: [66, 76], rake: [54, 18], lengths: [7, 10.6, 8.6, 6.2, 3.4], rays: 14, colours: ['#73693a', '#96532f'], markings: DARK_DOTS },
    { kind: 'anal', base: [68.5, 77], rake: [-54, -18], lengths: [7, 10.2, 8.2, 6, 3.4], rays: 12, colours: ['#ab9a64', '#a3512c'], markings: DARK_DOTS },
    { kind: 'tail', base: [0.95, -0.95], rake: [28, -28], lengths: [17.6, 15.4, 11.8, 9, 11.8, 15.4, 17.6], rays: 17, colours: ['#80743f', '#9c4a2a'], markings: DARK_DOTS },
    { kind: 'pelvic', base: [49, 52], rake: [-44, -12], lengths: [10, 9.4, 7.4, 5], rays: 9, colours: ['#cdbb88', '#b0603a'] },
    { kind: 'pectoral', base: [-0.58, -0.8], rake: [-10, -48], lengths: [10.4, 10, 8.4, 6.6, 4.6], rays: 11, colours: ['#bfae78', '#b0643a'] },
  ],
  skin: ['#3d4528', '#8a9058', '#bfc294', '#dcdcbc', '#f6f3e4'],
  scales: { size: 1, contrast: 0.4 },
  markings: [
    { kind: 'wash', at: [19, 0], radii: [7, 4], colour: '#8fb49a88' },
    { kind: 'bars', count: 15, from: [28, 0.9], to: [85, -0.66], widths: [2, 1.6], slant: -2, ragged: 0.6, colour: '#37401fee' },
    { kind: 'spots', count: 50, from: [13, -0.7], to: [86, 0.3], radii: [0.45, 0.45], colour: '#3c4222aa' },
  ],
};
