import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import { smoothstep } from '../../../math/scalar';
import { createTileTexture } from './tile';

const SIZE = 64;
/** How nearly flat a facet is shaded, and the share of its side over which that eases in from an edge. */
const FLATNESS = 0.8;
const SOFT_EDGE = 0.06;

/**
 * One cell of a lattice of equilateral triangles, whose axes are 60° apart. Each texel holds the way toward the middle
 * of its triangle along x and z, in sides, plus a half. The smaller mipmaps average that away, so far facets fade out.
 */
export function createFacetTexture(scene: Scene): RawTexture {
  const bytes = new Uint8Array(4 * SIZE * SIZE);
  for (let texel = 0; texel < SIZE * SIZE; texel++) {
    const u = ((texel % SIZE) + 0.5) / SIZE;
    const v = (Math.floor(texel / SIZE) + 0.5) / SIZE;
    const corner = u + v > 1 ? 1 : 0;
    const fromEdge = Math.min(Math.abs(u - corner), Math.abs(v - corner), Math.abs(u + v - 1));
    const pull = FLATNESS * smoothstep(0, SOFT_EDGE, fromEdge);
    const [alongU, alongV] = [u, v].map((along) => pull * ((1 + corner) / 3 - along));
    const shift = [alongU + alongV / 2, (alongV * Math.sqrt(3)) / 2];
    bytes.set(
      shift.map((sides) => Math.round(255 * (0.5 + sides))),
      4 * texel,
    );
  }
  return createTileTexture(scene, { size: SIZE, bytes });
}
