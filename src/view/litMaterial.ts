import type { Effect } from '@babylonjs/core/Materials/effect';
import { Material } from '@babylonjs/core/Materials/material';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import { createShader, type ShaderInputs } from './shader';

export interface LitMaterialOptions extends Omit<ShaderInputs, 'samplers' | 'feedback'> {
  /** By the names of their samplers. They are disposed of with the material. */
  textures?: Record<string, BaseTexture>;
  /** One of Babylon's alpha modes. With none the material is opaque. */
  blend?: number;
  /**
   * Alpha is the share of each pixel's antialiasing samples that is covered. Blending would have to be sorted against
   * the water, which one mesh can be both under and over.
   */
  alphaIsCoverage?: boolean;
  twoSided?: boolean;
  /** Sets the uniforms. It is called once a frame for each mesh that shows. */
  bind?: (effect: Effect) => void;
}

/** A material from one file of shaders/. It has one program, which is compiled at once, so none is compiled in play. */
export class LitMaterial extends Material {
  readonly effect: Effect;
  readonly alphaIsCoverage: boolean;
  private readonly blends: boolean;
  private readonly samplers: string[];
  private readonly textures: BaseTexture[];
  private readonly bindUniforms: LitMaterialOptions['bind'];

  constructor(scene: Scene, name: string, source: string, options: LitMaterialOptions) {
    super(name, scene);
    const { textures = {}, blend, alphaIsCoverage = false, twoSided = false, bind, ...inputs } = options;
    this.samplers = Object.keys(textures);
    this.textures = Object.values(textures);
    this.effect = this._drawWrapper.effect = createShader(scene, source, { ...inputs, samplers: this.samplers });
    this.blends = blend !== undefined;
    this.alphaMode = blend ?? this.alphaMode;
    this.alphaIsCoverage = alphaIsCoverage;
    this.backFaceCulling = !twoSided;
    this.bindUniforms = bind;
  }

  override needAlphaBlending(): boolean {
    return this.blends;
  }

  override isReady(): boolean {
    for (let i = 0; i < this.textures.length; i++) if (!this.textures[i].isReady()) return false;
    return this.effect.isReady();
  }

  override isReadyForSubMesh(): boolean {
    return this.isReady();
  }

  override bind(): void {
    for (let i = 0; i < this.textures.length; i++) this.effect.setTexture(this.samplers[i], this.textures[i]);
    this.bindUniforms?.(this.effect);
  }

  override bindForSubMesh(): void {
    this.bind();
  }

  override dispose(): void {
    for (const texture of this.textures) texture.dispose();
    super.dispose();
  }
}
