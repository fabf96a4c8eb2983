import { lerp } from '../scalar';

/** Display values from 0 to 1. What `a` means is up to the shader: gloss, glow or sway, but seldom opacity. */
export interface Colour {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

/** From 0xRRGGBB. */
export function colour(hex: number, a = 0): Colour {
  return { r: (hex >> 16) / 255, g: ((hex >> 8) & 0xff) / 255, b: (hex & 0xff) / 255, a };
}

export function blend(from: Colour, to: Colour, t: number): Colour {
  return { r: lerp(from.r, to.r, t), g: lerp(from.g, to.g, t), b: lerp(from.b, to.b, t), a: lerp(from.a, to.a, t) };
}

/** Darker below 1, lighter above. */
export function brighten({ r, g, b, a }: Colour, factor: number): Colour {
  return { r: r * factor, g: g * factor, b: b * factor, a };
}

export function withAlpha({ r, g, b }: Colour, a: number): Colour {
  return { r, g, b, a };
}
