import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';

/** A square picture that repeats without a seam. Each texel is one byte or four. */
export interface Tile {
  size: number;
  bytes: Uint8Array;
}

export function createTileTexture(scene: Scene, { size, bytes }: Tile): RawTexture {
  const format = bytes.length === size * size ? Constants.TEXTUREFORMAT_R : Constants.TEXTUREFORMAT_RGBA;
  const texture = new RawTexture(bytes, size, size, format, scene);
  texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
  return texture;
}
