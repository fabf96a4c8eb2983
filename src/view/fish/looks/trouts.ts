import type { Look, Marking } from '../look';

const peppered = (count: number): Marking[] => [
  { kind: 'spots', count, from: [0.03, 0.2], to: [0.97, 0.95], radii: [0.36, 0.32], colour: '#161c18' },
];
const WHITE_TIP: Marking[] = [{ kind: 'wash', at: [0.08, 1], radii: [3, 2.6], colour: '#ffffff' }];

/** Silver, with a pink band from cheek to tail, and peppered with black right to the end of its fins. */
// prettier-ignore
export const RAINBOW_TROUT: Look = {
  body: {
    end: 88,
    back:      [0,  2.5,  4.6,  7.8,  10.8,  11.8,   9.7,  6.2,  4.2,  4.2],
    belly:     [0, -2.2, -4.1, -7.3, -10.8, -12.5, -10.2, -6.2, -4.2, -4.2],
    halfWidth: [0,  1.9,  3.4,  5.2,   6.6,   6.7,   5.3,  3.3,  1.7,  0.2],
  },
  mouth: { x: 9, y: -1.9, lips: 0.55 },
  eye: { x: 6.8, y: 1.3, radius: 1.55, iris: '#d6c280' },
  gill: 20,
  fins: [
    { kind: 'dorsal', base: [39, 51], rake: [56, 22], lengths: [10, 11, 8.8, 6.6, 4.6], rays: 11, colours: ['#5a7250', '#8b9a78'], markings: peppered(34) },
    { kind: 'dorsal', base: [70, 73.5], rake: [44, 12], lengths: [2, 4.8, 5.2, 3], rays: 0, colours: ['#546c4c', '#48583f'] },
    { kind: 'anal', base: [65, 73], rake: [-54, -20], lengths: [9.4, 9.6, 7.4, 5.4, 3.6], rays: 10, colours: ['#d5c4b8', '#b3867e'], markings: WHITE_TIP },
    { kind: 'tail', base: [0.95, -0.95], rake: [26, -26], lengths: [16.8, 16.4, 14, 12.8, 14, 16.4, 16.8], rays: 19, colours: ['#8d9683', '#6d7e6c'], markings: peppered(85) },
    { kind: 'pelvic', base: [46, 49], rake: [-44, -12], lengths: [10, 9.6, 7.8, 5.4], rays: 8, colours: ['#e0cbbd', '#c58b7e'], markings: WHITE_TIP },
    { kind: 'pectoral', base: [-0.5, -0.72], rake: [-6, -46], lengths: [11.4, 11.4, 9.6, 7.6, 5], rays: 12, colours: ['#c8a597', '#b88f80'] },
  ],
  skin: ['#2f4d3d', '#7c9a74', '#d3d2c4', '#e6e6de', '#fbf8f0'],
  scales: { size: 1, contrast: 0.28 },
  markings: [
    { kind: 'wash', at: [36, 0], radii: [26, 5], colour: '#dc5f7aaa' },
    { kind: 'wash', at: [54, 0], radii: [26, 4.4], colour: '#dc5f7a99' },
    { kind: 'wash', at: [73, 0], radii: [17, 2.8], colour: '#dc6a8288' },
    { kind: 'wash', at: [16, -0.12], radii: [6, 5.4], colour: '#d85c70cc' },
    { kind: 'spots', count: 290, from: [9, 0.2], to: [87, 1.15], radii: [0.34, 0.3], colour: '#141a16' },
    { kind: 'spots', count: 75, from: [28, -0.55], to: [87, 0.2], radii: [0.29, 0.27], colour: '#1c201ecc' },
  ],
};

/** Butter-gold, with large black and red spots in pale rings, and a square, plain tail. */
// prettier-ignore
export const BROWN_TROUT: Look = {
  body: {
    end: 88,
    back:      [0,  2.5,  4.6,  7.6,  10.7,  11.7,   9.7,  6.4,  4.4,  4.3],
    belly:     [0, -2.4, -4.3, -7.5, -10.8, -12.2, -10.2, -6.5, -4.4, -4.3],
    halfWidth: [0,  1.9,  3.5,  5.3,   6.6,   6.7,   5.5,  3.4,  1.7,  0.2],
  },
  mouth: { x: 11, y: -2.2, lips: 0.6 },
  eye: { x: 7.8, y: 1.3, radius: 1.5, iris: '#d9ab45' },
  gill: 22,
  fins: [
    { kind: 'dorsal', base: [38, 50], rake: [58, 22], lengths: [10, 11.4, 9.6, 7.4, 5], rays: 11, colours: ['#725a28', '#a08746'], markings: peppered(20) },
    { kind: 'dorsal', base: [69.5, 73.5], rake: [44, 12], lengths: [2, 5.2, 5.8, 3.2], rays: 0, colours: ['#75592a', '#d0602a'] },
    { kind: 'anal', base: [65, 72.5], rake: [-54, -20], lengths: [9.4, 10.2, 8.2, 5.8, 3.6], rays: 10, colours: ['#dbb04c', '#97742f'], markings: WHITE_TIP },
    { kind: 'tail', base: [0.95, -0.95], rake: [24, -24], lengths: [16.2, 16.2, 15.1, 14.6, 15.1, 16.2, 16.2], rays: 19, colours: ['#977630', '#6b5429'] },
    { kind: 'pelvic', base: [46, 49], rake: [-44, -12], lengths: [9.6, 10, 8.2, 5.4], rays: 8, colours: ['#e6ba50', '#b98a34'] },
    { kind: 'pectoral', base: [-0.5, -0.72], rake: [-6, -46], lengths: [11, 12, 10.4, 8, 5], rays: 12, colours: ['#dcab40', '#b98632'] },
  ],
  skin: ['#43361c', '#8e6e2c', '#d0a240', '#f0c64e', '#f9eec6'],
  scales: { size: 1, contrast: 0.28 },
  markings: [
    { kind: 'wash', at: [14, 0], radii: [4, 3.4], colour: '#6f9a9a99' },
    { kind: 'spots', count: 78, from: [13, 0.14], to: [83, 0.9], radii: [0.68, 0.64], colour: '#22160e', halo: '#f0dfa877' },
    { kind: 'spots', count: 40, from: [14, 0.92], to: [76, 1.15], radii: [0.45, 0.3], colour: '#22160e' },
    { kind: 'spots', count: 24, from: [27, -0.48], to: [83, 0.02], radii: [0.58, 0.56], colour: '#c92c1a', halo: '#eef0dcbb' },
  ],
};
