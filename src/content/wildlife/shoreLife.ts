import { uniform } from '../../math/random';
import { rasp, times, whistle, type Call } from './call';
import type { Creature } from './creature';

/** A herring gull's long call: one drawn-out note, and a run of yelps that slows and falls. */
export const longCall: Call = (random) => {
  const hz = uniform(random, 760, 900);
  const yelps = times(random, 4, 7, (i) => {
    const pitch = hz * (1.12 - 0.035 * i);
    return rasp(0.5 + 0.21 * i + 0.008 * i * i, [0.8 * pitch, pitch, 0.85 * pitch], 2200, 0.13, 0.045 - 0.003 * i);
  });
  return [...rasp(0, [0.7 * hz, 1.2 * hz, 1.1 * hz, 0.8 * hz], 2300, 0.36, 0.05), ...yelps.flat()];
};

/** Kyow. */
export const mew: Call = (random) => {
  const hz = uniform(random, 700, 920);
  return times(random, 1, 2, (i) => rasp(0.5 * i, [0.85 * hz, 1.15 * hz, hz, 0.7 * hz], 2100, 0.32, 0.05)).flat();
};

/** An oystercatcher's kleep. */
export const piping: Call = (random) => {
  const hz = uniform(random, 2700, 3100);
  return times(random, 3, 7, (i) => whistle(0.19 * i, [0.8 * hz, hz, 1.03 * hz], 0.09, 0.03));
};

const [WHITE, MANTLE, BLACK, BILL] = [0xffffff, 0xb4c2dc, 0x22243c, 0xffc830];

// prettier-ignore
export const GULL: Creature = {
  id: 'gull',
  habit: 'diving',
  hours: [4.5, 20.8],
  hardy: true,
  speed: 5.5,
  topSpeed: 12,
  wingbeats: 2.4,
  sated: 0,
  growth: 0.9,
  figure: {
    limbs: [{ sides: 4, knots: [[-20, 0, 2, WHITE], [0, 0, 8], [14, 1, 4.8], [20, 1.6, 4.6], [25, 0.6, 1.7, BILL], [32, -1, 0]] }],
    vanes: [
      { up: 3, ribs: [[3, 10, -12, WHITE], [28, 16, -8], [57, 4, -10, BLACK], [70, -10, -10]], angles: { flying: [20, -12], up: [48, 26], down: [-12, -40] } },
      { up: 0, ribs: [[0, -14, -33, WHITE], [8, -30, -31]] },
    ],
  },
  chatter: { gap: 70, call: longCall },
  cry: mew,
};

/** One that sits on the water. */
// prettier-ignore
export const SITTING_GULL: Creature = {
  id: 'sitting-gull',
  habit: 'paddling',
  hours: [0, 24],
  speed: 0.25,
  topSpeed: 1.1,
  shyness: 4,
  growth: 0.6,
  figure: {
    nape: 4,
    limbs: [
      { sides: 5, knots: [[-27, 11, 0, WHITE], [-12, 5, 7], [3, 3, 9.5], [12, 8, 6.4], [14, 17, 4.2], [17, 22, 4.8], [23, 21.6, 1.7, BILL], [30, 20, 0]] },
      { sides: 3, out: 5.4, knots: [[-35, 15, 0, BLACK], [-22, 10.5, 2.8, MANTLE], [-5, 8, 5.6], [10, 8, 0]] },
    ],
  },
  cry: mew,
};

const blow: Call = (random) => [
  { hz: [uniform(random, 800, 1000), 420], q: 1.4, level: 0.1, attack: 0.04, hold: 0.15, decay: 0.45 },
];

const [PELT, PALE_PELT] = [0x6c7090, 0xc4bcc0];

/** A grey seal, which swims with its head up to look about, and stays under for long. */
// prettier-ignore
export const SEAL: Creature = {
  id: 'seal',
  habit: 'paddling',
  hours: [0, 24],
  hardy: true,
  speed: 0.5,
  topSpeed: 1.8,
  shyness: 7,
  breath: 16,
  growth: 0.6,
  figure: {
    nape: 4,
    limbs: [
      {
        sides: 7,
        knots: [[-115, -22, 3, PELT], [-70, -15, 21], [-25, -13, 27], [4, -1, 21, PELT, PALE_PELT], [12, 19, 15.5], [19, 32, 15], [33, 35, 10.5, PALE_PELT], [43, 34, 7], [48, 34, 4.4, BLACK], [50, 34, 0]],
        feeding: [[10, -8], [30, -8], [44, -11], [57, -15], [66, -19], [70, -21], [72, -22]],
      },
      // Its eyes.
      { sides: 4, out: 7.6, onHead: true, knots: [[28, 41.5, 0, BLACK], [31.5, 41, 3.2], [35, 40.5, 0]], feeding: [[55, -8], [58, -9], [61, -10]] },
    ],
  },
  chatter: { gap: 40, call: blow },
};

const [SHELL, LEG] = [0xe8582c, 0xf08c4c];
/** A leg's two joints, as it reaches and as it pushes. */
const STRIDES = [
  [48, -40],
  [14, -85],
] as const;

/** It is on the move while it is `flying`, and its legs beat as wings do. */
// prettier-ignore
export const CRAB: Creature = {
  id: 'crab',
  habit: 'scuttling',
  hours: [0, 24],
  speed: 0.28,
  topSpeed: 0.8,
  wingbeats: 7,
  shyness: 3,
  growth: 1.6,
  figure: {
    limbs: [
      { sides: 6, breadth: 2.3, knots: [[-4.6, 4, 0, SHELL, 0xffdcb0], [-2.6, 4.2, 2.3], [2.4, 4.6, 2.9], [4.6, 4.6, 0]] },
      { sides: 3, out: 5, knots: [[2, 3.6, 0.7, LEG], [6, 3, 1, SHELL], [8.6, 4.4, 2, 0xffe8d0], [12, 5.6, 0]], feeding: [[6, 6], [7, 9], [7, 13]] },
      { sides: 3, out: 1.6, knots: [[3.6, 6, 0.35, BLACK], [4, 8.2, 0.7]] },
    ],
    vanes: [1.6, -0.6, -2.8].map((ahead, i) => ({
      up: 3.6,
      ribs: [[4, ahead + 0.7, ahead - 0.7, LEG], [8.4, 1.5 * ahead + 0.7, 1.5 * ahead - 0.7], [14.6, 2 * ahead, 2 * ahead]],
      angles: { flying: [28, -66], up: STRIDES[i % 2], down: STRIDES[1 - (i % 2)] },
    })),
  },
};
