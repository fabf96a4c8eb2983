import '@babylonjs/core/Engines/Extensions/engine.alphaToCoverage';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Effect } from '@babylonjs/core/Materials/effect';
import { Material } from '@babylonjs/core/Materials/material';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { giveEffect } from './babylonInternals';
import { createShader, type ShaderInputs } from './shader';
import { sharedShallows } from './sharedShallows';
import { DRAW_ORDER } from './view';
import { webGlEngineOf } from './webGlEngine';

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
  /** Sets the uniforms. It is called before each mesh is drawn: by the fast pass, once for both eyes. */
  bind?: (effect: Effect) => void;
}

/**
 * A material from one file of shaders/, for a `GameMesh`. It has one program, which is compiled at once, so none is
 * compiled in play. Materials of the same file and defines share it, and the last to be disposed of deletes it.
 */
export class LitMaterial extends Material {
  readonly effect: Effect;
  private readonly engine: Engine;
  private readonly alphaIsCoverage: boolean;
  private readonly blends: boolean;
  private readonly samplers: string[];
  private readonly textures: BaseTexture[];
  private readonly bindUniforms: LitMaterialOptions['bind'];

  constructor(scene: Scene, name: string, source: string, options: LitMaterialOptions) {
    super(name, scene);
    const { textures = {}, blend, alphaIsCoverage = false, twoSided = false, bind, ...inputs } = options;
    this.samplers = Object.keys(textures);
    this.textures = Object.values(textures);
    this.engine = webGlEngineOf(scene);
    this.effect = createShader(scene, source, { ...inputs, samplers: this.samplers });
    giveEffect(this, this.effect);
    this.blends = blend !== undefined;
    this.alphaMode = blend ?? Constants.ALPHA_DISABLE;
    this.alphaIsCoverage = alphaIsCoverage;
    this.backFaceCulling = !twoSided;
    this.bindUniforms = bind;
  }

  override needAlphaBlending(): boolean {
    return this.blends;
  }

  /** Babylon's pass draws all that is opaque first, so an opaque mesh that is to follow the water joins what blends. */
  override needAlphaBlendingForMesh(mesh: AbstractMesh): boolean {
    return this.blends || mesh.alphaIndex > DRAW_ORDER.water;
  }

  override isReady(): boolean {
    for (let i = 0; i < this.textures.length; i++) if (!this.textures[i].isReady()) return false;
    return this.effect.isReady();
  }

  override isReadyForSubMesh(): boolean {
    return this.isReady();
  }

  override bind(): void {
    // Otherwise the last of Babylon's materials would take its textures to be still bound.
    this.getScene().resetCachedMaterial();
    if (this.depthFunction) this.engine.setDepthFunction(this.depthFunction);
    if (this.alphaIsCoverage) this.engine.setAlphaToCoverage(true);
    for (let i = 0; i < this.textures.length; i++) this.effect.setTexture(this.samplers[i], this.textures[i]);
    const shallows = sharedShallows.get(this.getScene());
    if (shallows) this.effect.setTexture('shallows', shallows);
    this.bindUniforms?.(this.effect);
  }

  override bindForSubMesh(): void {
    this.bind();
  }

  override unbind(): void {
    if (this.depthFunction) this.engine.setDepthFunction(Constants.LEQUAL);
    if (this.alphaIsCoverage) this.engine.setAlphaToCoverage(false);
  }

  override dispose(): void {
    for (const texture of this.textures) texture.dispose();
    super.dispose();
  }
}
