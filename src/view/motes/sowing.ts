import type { Colour } from '../../math/mesh/colour';
import { store, type Vec3 } from '../../math/vec3';

export interface Mote {
  home: Vec3;
  colour: Colour;
  radius: number;
}

/** Motes as the GPU takes them. */
export interface Sowing {
  /** x, y and z of each. */
  homes: Float32Array;
  /** Red, green, blue and radius of each. */
  looks: Float32Array;
}

export function packMotes(motes: readonly Mote[]): Sowing {
  const homes = new Float32Array(3 * motes.length);
  const looks = new Float32Array(4 * motes.length);
  for (const [index, { home, colour, radius }] of motes.entries()) {
    store(homes, index, home);
    looks.set([colour.r, colour.g, colour.b, radius], 4 * index);
  }
  return { homes, looks };
}
