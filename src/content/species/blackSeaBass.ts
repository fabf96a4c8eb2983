import type { Colour, Fin, Look, Marking } from './look';
import type { Species } from './species';

const FIN: Fin['colours'] = ['#161c2a', '#283850'];

/** Across a fin, that share of the way from root to edge. */
function band(along: number, colour: Colour = '#c4d8e8bb'): Marking {
  return {
    kind: 'line',
    points: [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1].map((across) => [across, along]),
    width: 0.7,
    colour,
  };
}

const RIM = band(0.985, '#ffffff');

/** Ink black in rows of pale scales, with a bright blue hump, white tabs and bands on a tall dorsal, and a streamer to its tail. */
// prettier-ignore
const LOOK: Look = {
  body: {
    end: 80,
    back:      [0,  2.8,  6.4, 12.2,  16.2,  15.6,  12.6,  8.2,  5.6,  5.4],
    belly:     [0, -3.0, -5.6, -9.0, -12.4, -13.6, -11.8, -7.8, -5.4, -5.2],
    halfWidth: [0,  2.4,  4.3,  6.1,   7.2,   7.0,   5.5,  3.3,  1.8,  0.2],
  },
  mouth: { x: 9.6, y: -3, lips: 0.95 },
  eye: { x: 9.6, y: 3.4, radius: 1.85, iris: '#68a8b8' },
  gill: 26.5,
  fins: [
    { kind: 'dorsal', base: [26, 50], rake: [72, 46], lengths: [6, 12.6, 12, 10.4, 9.6], rays: 10, spiny: true, colours: FIN,
      markings: [band(0.35), band(0.56), { kind: 'line', points: [[0, 0.96], [0.2, 0.96], [0.4, 0.96], [0.7, 0.96], [1, 0.96]], width: 2.6, colour: '#ffffff' }] },
    { kind: 'dorsal', base: [50, 67], rake: [54, 14], lengths: [9, 11.4, 13.4, 13, 6], rays: 12, colours: FIN, markings: [band(0.32), band(0.54), band(0.76), RIM] },
    { kind: 'anal', base: [55, 66], rake: [-58, -14], lengths: [7, 12, 14, 11.6, 5.6], rays: 9, colours: FIN, markings: [RIM] },
    { kind: 'tail', base: [0.95, -0.95], rake: [23, -24], lengths: [25.4, 17.6, 17.4, 19, 19.4, 18, 17.4, 16], rays: 17, colours: FIN,
      markings: [{ kind: 'spots', count: 26, from: [0.1, 0.3], to: [0.9, 0.85], radii: [0.8, 0.25], colour: '#b4cce0aa' }, RIM] },
    { kind: 'pelvic', base: [27, 30], rake: [-52, -16], lengths: [12, 14.4, 12, 8], rays: 6, colours: ['#283448', '#4878b0'] },
    { kind: 'pectoral', base: [-0.24, -0.52], rake: [12, -42], lengths: [13, 17, 17, 14, 8.6], rays: 15, colours: ['#303c50', '#8ca0b8'] },
  ],
  skin: ['#0e121c', '#161c2a', '#202a3a', '#384658', '#788494'],
  scales: { size: 2, contrast: 0.5 },
  markings: [
    ...[0.82, 0.64, 0.46, 0.28, 0.1, -0.08, -0.26, -0.44, -0.62].map((level): Marking => (
      { kind: 'plates', count: 24, from: [28, level], to: [76, level], heights: [1.25, 0.6], colour: '#b0c8dc', rim: '#101622' })),
    { kind: 'wash', at: [18, 0.85], radii: [11, 6.4], colour: '#1c8cf0' },
    { kind: 'line', points: [[3, 0.1], [8, -0.05], [13, -0.02], [19, -0.25]], width: 0.55, colour: '#48c0f8cc' },
    { kind: 'wash', at: [9.6, 0.42], radii: [4.4, 3.6], colour: '#38b0f0bb' },
  ],
};

export const BLACK_SEA_BASS: Species = {
  id: 'black-sea-bass',
  name: 'Black sea bass',
  latin: 'Centropristis striata',
  weightLaw: { a: 0.013397, b: 3.0225 },
  lengths: { small: 0.25, good: 0.36, trophy: 0.56 },
  waterDepth: [2, 12],
  level: 0.92,
  cover: ['rocks', 'posts'],
  feeds: ['dawn', 'day', 'dusk'],
  tide: 'ebb',
  tastes: { squid: 1, jig: 0.9, spoon: 0.7, crab: 0.6, minnow: 0.6, ragworm: 0.4, worm: 0.2, spinner: 0.2 },
  sign: 'none',
  shoal: 1,
  burstSpeed: 8,
  manner: {
    pull: 1.3,
    stamina: 5,
    ploys: { cover: 2, run: 1 },
    runSeconds: 1.4,
    leaps: 0,
    flurries: 0.4,
    bolts: 0,
    level: 0.7,
  },
  habits:
    'Guards a rock or a pile by day, and grabs squid or a spoon that has been let sink. It jabs, and bolts for its hole.',
  look: LOOK,
};
