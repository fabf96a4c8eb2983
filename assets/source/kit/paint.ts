import { colour, type Colour } from '../../../src/math/mesh/colour';
import { FINISH } from '../../../src/view/tackle/finish';

/** A colour whose alpha is its finish. */
export function paint(hex: number, finish: keyof typeof FINISH): Colour {
  return colour(hex, FINISH[finish]);
}

export const STEEL = paint(0xc4c8d6, 'metal');
export const BRASS = paint(0xdba548, 'metal');
export const GRAPHITE = paint(0x2b2e3e, 'satin');
export const RUBBER = paint(0x262635, 'cloth');
export const CORK = paint(0xe2b681, 'cork');
export const PINE = paint(0x1c4f48, 'lacquer');
export const CREAM = paint(0xfff5e3, 'lacquer');
