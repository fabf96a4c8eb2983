import { ATLANTIC_COD } from '../../species/atlanticCod';
import type { Marking } from '../../species/look';
import { STRIPED_BASS, stripes } from '../../species/stripedBass';
import { eyeSpots, SUMMER_FLOUNDER } from '../../species/summerFlounder';
import { TAUTOG } from '../../species/tautog';
import { dyed, type Marks } from '../giant';

// prettier-ignore
export const THE_ADMIRAL: Marks = {
  marks: 'A bass in navy blue, whose stripes are gold braid, with a gold patch on its shoulder.',
  look: {
    skin: ['#0c1440', '#162868', '#24408c', '#c4d0ec', '#ffffff'],
    eye: { ...STRIPED_BASS.look.eye, iris: '#f8c030' },
    fins: dyed(STRIPED_BASS.look, ['#182868', '#f8c838']),
    markings: [
      ...stripes('#fcd048'),
      { kind: 'outline', corners: [[17, 1.5], [18, 0.62], [24, 0.5], [30, 0.62], [31, 1.5]], colour: '#fcd048', rim: '#c83028' },
    ],
  },
};

const SHELLS = { kind: 'spots', colour: '#4c4038', halo: '#fcf8e8' } as const;

// prettier-ignore
export const BARNACLE: Marks = {
  marks: 'A tautog as purple as a mussel, with fins like green weed and a back crusted white.',
  look: {
    skin: ['#201438', '#3c2864', '#58408c', '#8878b0', '#e4dcec'],
    fins: dyed(TAUTOG.look, ['#30285c', '#58c050']),
    markings: [
      { kind: 'worms', count: 60, from: [22, -0.75], to: [84, 0.6], radii: [1.5, 0.55], colour: '#180c2c88' },
      ...TAUTOG.look.markings.slice(3),
      { ...SHELLS, count: 46, from: [14, 0.62], to: [70, 1.2], radii: [0.8, 0.8] },
      { ...SHELLS, count: 14, from: [24, 0.25], to: [56, 0.6], radii: [0.5, 0.5] },
    ],
  },
};

const LAMPS = { kind: 'plates', colour: '#fff8c0', rim: '#fcc030' } as const;

// prettier-ignore
export const THE_LAMPLIGHTER: Marks = {
  marks: 'A cod as red as kelp, with a white crown, and a row of pale spots like lit portholes.',
  look: {
    skin: ['#58100c', '#981c14', '#c43c1c', '#e89058', '#fce8c8'],
    eye: { ...ATLANTIC_COD.look.eye, iris: '#fff0a0' },
    fins: dyed(ATLANTIC_COD.look, ['#8c1810', '#fcb030']),
    markings: [
      { kind: 'spots', count: 200, from: [14, -0.3], to: [86, 1.15], radii: [0.5, 0.42], colour: '#380808aa' },
      { kind: 'wash', at: [17, 1.1], radii: [11, 4.4], colour: '#fff8e0', sharp: true },
      { ...LAMPS, count: 9, from: [29, 0.36], to: [77, 0], heights: [4.6, 2.4] },
    ],
  },
};

const BORDER = [1, -1].map((side): Marking => ({
  kind: 'line',
  points: [14, 24, 34, 44, 54, 64, 74, 82].map((x) => [x, 0.88 * side]),
  width: 2.2,
  colour: '#b02c20',
}));

// prettier-ignore
export const THE_DOORMAT: Marks = {
  marks: 'A flounder the colour of new straw, with a red border and five blue spots.',
  look: {
    skin: ['#a87420', '#c09430', '#c8a440', '#c09430', '#a87420'],
    fins: dyed(SUMMER_FLOUNDER.look, ['#a82c20', '#d8b468']),
    markings: [
      { kind: 'worms', count: 260, from: [4, -1.1], to: [84, 1.1], radii: [0.9, 0.16], colour: '#6c400caa' },
      ...BORDER,
      ...eyeSpots('#ffffff', '#1444a8'),
    ],
  },
};
