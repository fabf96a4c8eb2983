import { uniform } from '../../math/random';
import { rasp, times, whistle, type Call } from './call';
import type { Creature } from './creature';

const twitter: Call = (random) =>
  times(random, 4, 9, (i) => {
    const hz = uniform(random, 3200, 5000);
    return whistle(0.085 * i + uniform(random, 0, 0.03), [hz, hz * uniform(random, 0.7, 1.35)], 0.045, 0.03);
  });

// prettier-ignore
export const SWALLOW: Creature = {
  id: 'swallow',
  habit: 'hawking',
  hours: [5, 19.6],
  speed: 6,
  topSpeed: 8,
  wingbeats: 6.5,
  growth: 1.8,
  figure: {
    limbs: [{ sides: 4, knots: [[-6, 0, 0.5, 0x1c3478, 0xffe8c8], [1, 0, 2.3], [5, 0.3, 1.8, 0x1c3478, 0xd05828], [8, 0.2, 0]] }],
    vanes: [
      { up: 0.8, ribs: [[1, 4, -1.5, 0x1c3478], [7.5, 5, -0.6, 0x18244c], [19, -5, -5]], angles: { flying: [8, -8], up: [50, 35], down: [-30, -55] } },
      { up: 0, ribs: [[0, -4, -8, 0x18244c], [4, -15, -15]] },
    ],
  },
  chatter: { gap: 45, call: twitter },
};

// prettier-ignore
export const BAT: Creature = {
  id: 'bat',
  habit: 'hawking',
  hours: [19.6, 4.8],
  speed: 3.6,
  topSpeed: 5,
  wingbeats: 8,
  growth: 1.8,
  figure: {
    limbs: [{ sides: 4, knots: [[-5, 0, 0, 0x8c6c5c], [0.5, 0, 2.2], [5, 0.5, 0]] }],
    vanes: [{ up: 0.5, ribs: [[1, 2.5, -5, 0x7c6478], [7, 5.5, -2], [11, 4.5, -3.5], [17, 0, 0]], angles: { flying: [15, -10], up: [55, 30], down: [-30, -60] } }],
  },
};

/** Kee-arr. */
const screech: Call = (random) => {
  const hz = uniform(random, 1000, 1120);
  return [
    ...rasp(0, [hz, 1.1 * hz], 3200, 0.14, 0.04),
    ...rasp(0.17, [1.05 * hz, 0.9 * hz, 0.72 * hz], 3000, 0.5, 0.045),
  ];
};

// prettier-ignore
export const TERN: Creature = {
  id: 'tern',
  habit: 'diving',
  hours: [5, 20.2],
  hardy: true,
  speed: 5,
  topSpeed: 11,
  wingbeats: 3,
  sated: 22,
  growth: 1,
  figure: {
    limbs: [{ sides: 4, knots: [[-14, 0, 1, 0xffffff], [0, 0, 5], [9, 0.6, 3.4, 0x14182c, 0xffffff], [13, 0.6, 3.2], [17, -0.2, 1.1, 0xf04028], [24, -1.8, 0]] }],
    vanes: [
      { up: 2, ribs: [[2, 6, -6, 0xf4f8ff], [18, 10, -2], [34, 3, -5, 0x8898b8], [47, -10, -10]], angles: { flying: [18, -10], up: [55, 35], down: [-18, -45] } },
      { up: 0, ribs: [[0, -10, -18, 0xffffff], [8, -30, -30]] },
    ],
  },
  cry: screech,
};

// prettier-ignore
function dragonfly(id: string, bright: number, dark: number): Creature {
  return {
    id,
    habit: 'darting',
    hours: [7.5, 19],
    speed: 1.2,
    topSpeed: 3.5,
    wingbeats: 17,
    growth: 2,
    figure: {
      limbs: [{ sides: 4, knots: [[-6.5, 1, 0.22, bright], [-0.6, 0.8, 0.34, dark], [0.8, 0.8, 0.7, bright], [2.1, 0.9, 0.55], [2.6, 0.8, 0]] }],
      vanes: [
        { up: 1.3, ribs: [[0, 1, 0.7, 0xe4f4fa], [3.8, 2, 0.7, dark], [5.2, 1.7, 1.7]], angles: { flying: [4, 4], up: [24, 24], down: [-16, -16] } },
        { up: 1.3, ribs: [[0, 0.4, -0.1, 0xe4f4fa], [3.6, 0.1, -1.4, dark], [5, -0.7, -0.7]], angles: { flying: [0, 0], up: [-16, -16], down: [24, 24] } },
      ],
    },
  };
}

export const BLUE_DRAGONFLY = dragonfly('blue-dragonfly', 0x28a8ff, 0x1c5878);
export const RED_DRAGONFLY = dragonfly('red-dragonfly', 0xf83820, 0x882818);
