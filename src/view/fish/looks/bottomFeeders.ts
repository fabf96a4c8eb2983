import type { Look } from '../look';

/** Scaleless slate, with a broad flat head, eight barbels, a few black freckles and a deeply forked tail. */
// prettier-ignore
export const CHANNEL_CATFISH: Look = {
  body: {
    end: 84,
    back:      [0,  2.0,  3.7,  6.9, 10.6,  10.3,  8.2,  6.0,  4.5,  4.4],
    belly:     [0, -2.0, -3.2, -5.6, -9.1, -10.8, -8.2, -5.0, -3.4, -3.4],
    halfWidth: [0,  4.0,  5.8,  7.3,  7.6,   6.5,  4.4,  2.8,  1.6,  0.2],
  },
  mouth: { x: 4.8, y: -0.9, lips: 0.55 },
  eye: { x: 9, y: 1.4, radius: 1.2, iris: '#c8c29c' },
  gill: 21,
  fins: [
    { kind: 'dorsal', base: [27, 34], rake: [64, 22], lengths: [13, 13, 10, 7, 4.6], rays: 7, colours: ['#48565f', '#39434c'] },
    { kind: 'dorsal', base: [64, 70], rake: [36, 10], lengths: [2, 5.6, 6.6, 4], rays: 0, colours: ['#46545d', '#3c4750'] },
    { kind: 'anal', base: [53, 72], rake: [-58, -18], lengths: [5, 9, 9, 7.6, 4], rays: 24, colours: ['#a9a6a0', '#4b545c'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [27, -27], lengths: [22, 20, 14, 9.4, 14, 19.4, 21], rays: 19, colours: ['#657380', '#333c46'] },
    { kind: 'pelvic', base: [43, 46], rake: [-44, -12], lengths: [8, 9.6, 8.4, 6], rays: 8, colours: ['#cfc0b8', '#7a7a7e'] },
    { kind: 'pectoral', base: [-0.45, -0.68], rake: [-8, -46], lengths: [13, 12.4, 10, 7.6, 5], rays: 9, colours: ['#7a838a', '#444e58'] },
  ],
  barbels: [
    { root: [3.6, 0.05], reach: [14, -7.5, 9], radius: 0.55, colour: '#252c34' },
    { root: [3.2, 0.8], reach: [3.4, 4, 1.2], radius: 0.26, colour: '#252c34' },
    { root: [5.4, -0.75], reach: [4.4, -7, 2.4], radius: 0.3, colour: '#8d8d8e' },
    { root: [4.9, -0.95], reach: [0.8, -5.4, 0.8], radius: 0.27, colour: '#cfc8c0' },
  ],
  skin: ['#2e3b46', '#586d7c', '#95a6ae', '#dcdcd6', '#faf4ec'],
  markings: [
    { kind: 'wash', at: [46, 0.05], radii: [30, 4], colour: '#b3ab7866' },
    { kind: 'streak', from: [22, 0.3], to: [83, 0], widths: [0.4, 0.3], ragged: 0, colour: '#c9d2d066' },
    { kind: 'spots', count: 30, from: [25, -0.35], to: [80, 0.7], radii: [0.42, 0.4], colour: '#141a20dd' },
  ],
};

/** Hump-backed and brassy, in a net of large scales, with thick lips, four barbels and one long dorsal. */
// prettier-ignore
export const COMMON_CARP: Look = {
  body: {
    end: 84,
    back:      [0,  3.8,  7.0, 12.2,  17.6,  18.8, 15.2,  9.8,  7.2,  7.3],
    belly:     [0, -2.0, -3.6, -6.6, -10.4, -12.0, -9.9, -5.6, -3.4, -3.5],
    halfWidth: [0,  2.3,  4.1,  6.0,   7.6,   7.6,  5.8,  3.4,  1.9,  0.2],
  },
  mouth: { x: 3.8, y: -1.2, lips: 0.9 },
  eye: { x: 8.8, y: 3.7, radius: 1.5, iris: '#e0b64c' },
  gill: 22.5,
  fins: [
    { kind: 'dorsal', base: [37, 69], rake: [62, 24], lengths: [12, 9, 6.8, 6.2, 5.8, 5.4, 4.4], rays: 20, colours: ['#5d4d28', '#55503c'] },
    { kind: 'anal', base: [63, 70], rake: [-56, -20], lengths: [11, 11, 8.4, 6, 4], rays: 7, colours: ['#cf9a42', '#c25a28'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [28, -28], lengths: [19.6, 20.8, 16.2, 12, 16.2, 20.8, 19.6], rays: 19, colours: ['#7d6230', '#62503a'],
      markings: [{ kind: 'wash', at: [0.88, 0.8], radii: [12, 8], colour: '#cf5a26dd' }] },
    { kind: 'pelvic', base: [39, 42.5], rake: [-50, -14], lengths: [11, 12, 10, 7], rays: 8, colours: ['#d6a44a', '#bd6630'] },
    { kind: 'pectoral', base: [-0.58, -0.78], rake: [-6, -48], lengths: [12, 13.4, 12, 9, 6], rays: 13, colours: ['#c49640', '#ad6a34'] },
  ],
  barbels: [
    { root: [3.8, -0.62], reach: [1.6, -4, 1.2], radius: 0.34, colour: '#e0b565' },
    { root: [2, -0.2], reach: [0.2, -2.2, 1.4], radius: 0.24, colour: '#c79c50' },
  ],
  skin: ['#3f3a1e', '#8b6d28', '#cc9c38', '#e8c262', '#f6e6b0'],
  scales: { size: 3.7, contrast: 1 },
  markings: [
    { kind: 'wash', at: [17, -0.15], radii: [6.5, 6.5], colour: '#ecc25caa' },
    { kind: 'wash', at: [1, -0.2], radii: [4, 3], colour: '#eab072' },
  ],
};
