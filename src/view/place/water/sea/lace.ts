import { createRandom, uniform } from '../../../../math/random';
import { square, TAU, wrap } from '../../../../math/scalar';
import type { Tile } from '../tile';

const SIZE = 256;
/** Holes along a side, in the open lace and in the fine one within it. */
const HOLES = [7, 19];
const FINE_SHARE = 0.42;
/** How much some parts of the tile whiten before others. */
const PATCHINESS = 0.2;

/** A tile of foam. Each texel is how much foam it takes to whiten it, and every level from 0 to 1 is as common as any other. */
export function paintLace(): Tile {
  const [open, fine] = HOLES.map(holes);
  const lace = Float32Array.from({ length: SIZE * SIZE }, (_, texel) => {
    const [x, z] = [(TAU * (texel % SIZE)) / SIZE, (TAU * Math.floor(texel / SIZE)) / SIZE];
    const [u, v] = [x + 0.09 * Math.sin(5 * z + 2 * x), z + 0.09 * Math.sin(4 * x - 3 * z)].map((angle) => angle / TAU);
    const patch = Math.sin(x + 2 * z + 1.5 * Math.sin(2 * x - z)) * Math.cos(2 * x - z + Math.sin(3 * z));
    return open(u, v) + FINE_SHARE * fine(u, v) + PATCHINESS * patch;
  });
  const bytes = new Uint8Array(lace.length);
  Uint32Array.from(lace.keys())
    .sort((a, b) => lace[a] - lace[b])
    .forEach((texel, rank) => (bytes[texel] = (256 * rank) / lace.length));
  return { size: SIZE, bytes };
}

/** Returns how far into its hole a place is: 0 on the thread between two, and about 1 in the middle. Corners are rounded. */
function holes(count: number): (u: number, v: number) => number {
  const random = createRandom(count);
  const middles = Array.from({ length: 2 * count * count }, () => uniform(random, 0.1, 0.9));
  return (u, v) => {
    let nearest = 0;
    let crowd = 0;
    for (let i = 0; i < 9; i++) {
      const column = Math.floor(u * count) + (i % 3) - 1;
      const row = Math.floor(v * count) + Math.floor(i / 3) - 1;
      const at = 2 * (wrap(row, count) * count + wrap(column, count));
      const gap = Math.sqrt(square(column + middles[at] - u * count) + square(row + middles[at + 1] - v * count));
      const pull = Math.exp(-7 * gap);
      nearest = Math.max(nearest, pull);
      crowd += pull;
    }
    return Math.log(nearest / (crowd - nearest)) / 7;
  };
}
