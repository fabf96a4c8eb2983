import type { Look } from '../look';

/** Gold, with seven dark bars that taper downward, orange lower fins and two dorsals. */
// prettier-ignore
export const YELLOW_PERCH: Look = {
  body: {
    end: 86,
    back:      [0,  2.7,  5.4,  9.9,  14.3,  14.4,  11.0,  6.5,  4.0,  3.9],
    belly:     [0, -2.4, -4.6, -8.1, -11.7, -13.0, -10.6, -6.0, -3.7, -3.7],
    halfWidth: [0,  2.1,  3.8,  5.9,   7.4,   7.4,   5.7,  3.2,  1.6,  0.2],
  },
  mouth: { x: 7.2, y: -2, lips: 0.65 },
  eye: { x: 8.2, y: 1.8, radius: 1.95, iris: '#d9a72c' },
  gill: 25,
  fins: [
    { kind: 'dorsal', base: [25, 52], rake: [72, 36], lengths: [8, 11.6, 11.2, 8.6, 3.6], rays: 13, spiny: true, colours: ['#5c6633', '#8f9468'],
      markings: [{ kind: 'wash', at: [0.88, 0.55], radii: [4.4, 3], colour: '#141810' }] },
    { kind: 'dorsal', base: [55, 71], rake: [60, 22], lengths: [6.5, 9.4, 8.6, 7, 4], rays: 13, colours: ['#717632', '#a5a358'] },
    { kind: 'anal', base: [60, 69], rake: [-58, -18], lengths: [8, 10.6, 9.4, 7, 4], rays: 9, colours: ['#f0b545', '#e8641c'] },
    { kind: 'tail', base: [0.95, -0.95], rake: [27, -27], lengths: [15.5, 18.8, 16, 13.2, 16, 18.8, 15.5], rays: 17, colours: ['#83822f', '#a8792f'] },
    { kind: 'pelvic', base: [28, 31], rake: [-52, -16], lengths: [11, 13, 11, 7], rays: 6, colours: ['#f3b84a', '#e85f1a'] },
    { kind: 'pectoral', base: [-0.24, -0.48], rake: [8, -40], lengths: [10, 13, 12, 9.5, 6], rays: 12, colours: ['#d6ae3c', '#e8bb58'] },
  ],
  skin: ['#36481f', '#8b962c', '#dcc03c', '#f0da78', '#f9f4dc'],
  scales: { size: 1.4, contrast: 0.45 },
  markings: [
    { kind: 'wash', at: [12, 0.6], radii: [14, 6], colour: '#4a5c24aa' },
    { kind: 'bars', count: 7, from: [26, 1.15], to: [79, -0.55], widths: [5.6, 1.5], slant: 1, ragged: 0.08, colour: '#22331a' },
  ],
};

/** Long and brassy, with a large clouded eye, a black patch behind the first dorsal and a white tip to the tail. */
// prettier-ignore
export const WALLEYE: Look = {
  body: {
    end: 86,
    back:      [0,  2.1,  4.1,  6.5,  9.5,  10.3,  8.7,  5.5,  3.3,  3.1],
    belly:     [0, -2.1, -3.9, -6.7, -9.7, -11.2, -9.6, -6.1, -3.8, -3.6],
    halfWidth: [0,  2.0,  3.5,  5.4,  6.7,   6.8,  5.5,  3.4,  1.7,  0.2],
  },
  mouth: { x: 10.2, y: -2.3, lips: 0.65 },
  eye: { x: 8.8, y: 1.2, radius: 1.9, iris: '#cdb56a', pupil: '#66787c' },
  gill: 24.5,
  fins: [
    { kind: 'dorsal', base: [26, 50], rake: [70, 36], lengths: [8, 11, 10.8, 8.6, 3.6], rays: 13, spiny: true, colours: ['#5c552b', '#77734f'],
      markings: [{ kind: 'wash', at: [0.9, 0.5], radii: [4.2, 3], colour: '#0f100c', sharp: true }] },
    { kind: 'dorsal', base: [53, 72], rake: [60, 24], lengths: [6.5, 9, 8.2, 6.8, 4], rays: 18, colours: ['#857a38', '#b0a468'],
      markings: [{ kind: 'spots', count: 50, from: [0, 0.2], to: [1, 0.9], radii: [0.45, 0.35], colour: '#35301acc' }] },
    { kind: 'anal', base: [60, 70], rake: [-58, -20], lengths: [7, 9.6, 8.4, 6.4, 4], rays: 12, colours: ['#d8c47c', '#b9a865'],
      markings: [{ kind: 'wash', at: [0.22, 1], radii: [3.6, 3], colour: '#ffffff' }] },
    { kind: 'tail', base: [0.95, -0.95], rake: [26, -26], lengths: [16.5, 18.8, 15.4, 12.2, 15.4, 18.8, 16.5], rays: 17, colours: ['#8a7c36', '#5c552f'],
      markings: [
        { kind: 'spots', count: 50, from: [0, 0.3], to: [0.8, 0.95], radii: [0.4, 0.55], colour: '#2b2715aa' },
        { kind: 'wash', at: [0.94, 0.95], radii: [4.6, 2.9], colour: '#ffffff', sharp: true },
      ] },
    { kind: 'pelvic', base: [28, 31], rake: [-48, -14], lengths: [10, 12, 10, 7], rays: 6, colours: ['#e3d497', '#efe8cc'] },
    { kind: 'pectoral', base: [-0.24, -0.52], rake: [6, -38], lengths: [9.5, 12, 11, 9, 6], rays: 12, colours: ['#b69d48', '#d2bd72'] },
  ],
  skin: ['#35351c', '#7c722c', '#c2a542', '#e6d9a4', '#faf7ea'],
  scales: { size: 1.2, contrast: 0.55 },
  markings: [
    { kind: 'bars', count: 6, from: [27, 1.15], to: [77, 0.1], widths: [6.5, 3], slant: -2, ragged: 0.3, colour: '#26271488' },
    { kind: 'spots', count: 260, from: [10, -0.35], to: [85, 0.9], radii: [0.55, 0.35], colour: '#35321877' },
    { kind: 'spots', count: 200, from: [14, -0.3], to: [85, 0.8], radii: [0.45, 0.32], colour: '#f5d765aa' },
  ],
};
