import { createRandom, uniform } from '../../../math/random';
import { TAU } from '../../../math/scalar';
import type { Tile } from './tile';

const SIZE = 256;
const WAVELETS = 56;
/** Crests across the tile, for the longest wavelet and the shortest. */
const FEWEST_CRESTS = 4;
const MOST_CRESTS = 26;
/** Levels of a byte for one standard deviation of the slope. */
const CONTRAST = 36;

/**
 * A tile of wavelets that run every way. Each texel holds their slope along x and z at one moment, and a quarter of a
 * period later, so that one read gives it at any time.
 */
export function paintRipples(): Tile {
  const random = createRandom(11);
  const sine = Array.from({ length: SIZE }, (_, i) => Math.sin((TAU * i) / SIZE));
  const slopes = new Float32Array(4 * SIZE * SIZE).fill(127.5);
  // Each wavelet adds a variance of A²/4 along each axis.
  const amplitude = (2 * CONTRAST) / Math.sqrt(WAVELETS);

  for (let wavelet = 0; wavelet < WAVELETS; wavelet++) {
    const crests = FEWEST_CRESTS * (MOST_CRESTS / FEWEST_CRESTS) ** (wavelet / WAVELETS);
    const bearing = uniform(random, 0, TAU);
    const alongX = Math.cos(bearing);
    const alongZ = Math.sin(bearing);
    // Whole numbers of crests each way, so that the tile has no seam.
    const crestsX = Math.round(crests * alongX);
    const crestsZ = Math.round(crests * alongZ);
    const offset = Math.floor(uniform(random, 0, SIZE));
    for (let texel = 0; texel < SIZE * SIZE; texel++) {
      const angle = crestsX * texel + crestsZ * Math.floor(texel / SIZE) + offset;
      const now = amplitude * sine[angle & (SIZE - 1)];
      const later = amplitude * sine[(angle + SIZE / 4) & (SIZE - 1)];
      slopes[4 * texel] += alongX * now;
      slopes[4 * texel + 1] += alongZ * now;
      slopes[4 * texel + 2] += alongX * later;
      slopes[4 * texel + 3] += alongZ * later;
    }
  }

  return { size: SIZE, bytes: new Uint8Array(new Uint8ClampedArray(slopes).buffer) };
}
