import type { Look, Marking } from '../look';

/** As deep as a plate, with a black ear flap, a blue chin and an orange breast. */
// prettier-ignore
export const BLUEGILL: Look = {
  body: {
    end: 82,
    back:      [0,  2.9,  7.4,  14.4,  20.6,  22.4,  18.6,  10.4,  5.4,  5.4],
    belly:     [0, -3.1, -6.8, -12.8, -19.0, -21.8, -18.4, -10.4, -5.8, -5.8],
    halfWidth: [0,  1.9,  4.0,   6.4,   8.0,   7.9,   5.8,   3.3,  1.7,  0.2],
  },
  mouth: { x: 4.4, y: -1.9, lips: 0.6 },
  eye: { x: 9.4, y: 3.2, radius: 2.6, iris: '#8a4a22' },
  gill: 24.5,
  fins: [
    { kind: 'dorsal', base: [27, 53], rake: [72, 48], lengths: [5, 9, 10.6, 11, 11.4], rays: 10, spiny: true, colours: ['#3d5244', '#70866f'] },
    { kind: 'dorsal', base: [52.5, 69], rake: [50, 6], lengths: [10, 14, 15, 12, 5], rays: 12, colours: ['#3d5244', '#5d7468'],
      markings: [{ kind: 'wash', at: [0.68, 0.42], radii: [4.4, 3.6], colour: '#0d1418' }] },
    { kind: 'anal', base: [49, 69], rake: [-56, -6], lengths: [7, 13, 14.6, 12, 5], rays: 13, colours: ['#55664c', '#3c4f52'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [29, -29], lengths: [17, 22.6, 21, 18.4, 21, 22.6, 17], rays: 17, colours: ['#56694e', '#42585a'] },
    { kind: 'pelvic', base: [28, 31.5], rake: [-48, -16], lengths: [14, 13, 10.5, 7], rays: 6, colours: ['#a8803a', '#46504a'] },
    { kind: 'pectoral', base: [-0.16, -0.32], rake: [16, -30], lengths: [20, 21, 15, 10, 6], rays: 11, colours: ['#7f8a52', '#bdb06a'] },
  ],
  skin: ['#27402f', '#4a7058', '#7f9a68', '#c7b455', '#ecc65a'],
  scales: { size: 2.2, contrast: 0.6 },
  markings: [
    { kind: 'wash', at: [46, 0.25], radii: [30, 12], colour: '#6d72b066' },
    { kind: 'bars', count: 7, from: [31, 0.92], to: [75, -0.5], widths: [4, 2.4], slant: -1, ragged: 0.2, colour: '#1e303199' },
    { kind: 'wash', at: [25, -0.72], radii: [21, 13], colour: '#f0741c' },
    { kind: 'wash', at: [11, -0.5], radii: [11, 5.5], colour: '#5aa5cfdd' },
    { kind: 'wash', at: [19, -0.33], radii: [6.5, 5], colour: '#6aa6c8aa' },
    { kind: 'wash', at: [25.4, 0.1], radii: [3.9, 3], colour: '#0b1022', sharp: true },
  ],
};

const PALE_SPECKLES: Marking[] = [
  { kind: 'spots', count: 42, from: [0.05, 0.2], to: [0.95, 0.92], radii: [0.75, 0.65], colour: '#c9d2b477' },
];

/** Silver, freckled all over with black, with a dished forehead and an anal fin as large as the dorsal. */
// prettier-ignore
export const BLACK_CRAPPIE: Look = {
  body: {
    end: 82,
    back:      [0,  1.4,  3.2,   8.2,  15.4,  17.8,  13.6,   6.4,  2.7,  2.8],
    belly:     [0, -4.2, -8.0, -12.8, -18.0, -20.6, -16.8, -10.4, -7.2, -7.3],
    halfWidth: [0,  2.0,  3.6,   5.4,   6.7,   6.7,   5.1,   3.0,  1.6,  0.2],
  },
  mouth: { x: 7.6, y: -5.6, lips: 0.75 },
  eye: { x: 9.2, y: 0.4, radius: 2.5, iris: '#b9a35c' },
  gill: 26,
  fins: [
    { kind: 'dorsal', base: [36, 50], rake: [66, 54], lengths: [3.5, 7.5, 11, 14], rays: 7, spiny: true, colours: ['#39473a', '#66735c'] },
    { kind: 'dorsal', base: [49.5, 68], rake: [55, 12], lengths: [13, 16, 16, 13, 5], rays: 15, colours: ['#39473a', '#3a443c'], markings: PALE_SPECKLES },
    { kind: 'anal', base: [43, 68], rake: [-60, -12], lengths: [5, 12.5, 16, 14, 5], rays: 20, colours: ['#5c6a56', '#3a443c'], markings: PALE_SPECKLES },
    { kind: 'tail', base: [0.95, -0.95], rake: [28, -28], lengths: [18, 22.6, 21, 18.8, 21, 22.6, 18], rays: 17, colours: ['#4e5c48', '#39423a'], markings: PALE_SPECKLES },
    { kind: 'pelvic', base: [27, 30], rake: [-50, -18], lengths: [12, 13.5, 11, 7], rays: 6, colours: ['#c9cdb4', '#666f5e'] },
    { kind: 'pectoral', base: [-0.2, -0.38], rake: [14, -34], lengths: [13, 15.5, 13, 9.5, 6], rays: 11, colours: ['#adb48e', '#cdd0ae'] },
  ],
  skin: ['#283a2c', '#7b9468', '#c6d2ac', '#e2e6cc', '#f5f3e4'],
  scales: { size: 1.9, contrast: 0.45 },
  markings: [
    { kind: 'wash', at: [19, -0.1], radii: [8, 8], colour: '#7fbfae88' },
    { kind: 'spots', count: 110, from: [24, -0.45], to: [81, 1], radii: [1.4, 1.05], colour: '#16221ad0' },
    { kind: 'spots', count: 330, from: [13, -0.85], to: [81, 1], radii: [0.6, 0.55], colour: '#16221abb' },
    { kind: 'wash', at: [24.6, 0.12], radii: [2.2, 2.2], colour: '#121a18' },
  ],
};
