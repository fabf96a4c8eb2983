import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import { webGlEngineOf } from './webGlEngine';

const { TEXTURE_NEAREST_SAMPLINGMODE, TEXTURETYPE_FLOAT, TEXTUREFORMAT_RGBA } = Constants;

/** Numbers for a shader to fetch, four to a texel. */
export class FloatTable extends RawTexture {
  constructor(
    scene: Scene,
    private readonly floats: Float32Array,
    private readonly columns: number,
  ) {
    const rows = floats.length / 4 / columns;
    super(
      floats,
      columns,
      rows,
      TEXTUREFORMAT_RGBA,
      scene,
      false,
      false,
      TEXTURE_NEAREST_SAMPLINGMODE,
      TEXTURETYPE_FLOAT,
    );
  }

  /** Sends the first so many rows again. Babylon's own `update` would make the texture afresh. */
  send(rows: number): void {
    webGlEngineOf(this.getScene()!).updateTextureData(
      this.getInternalTexture()!,
      this.floats,
      0,
      0,
      this.columns,
      rows,
    );
  }
}
