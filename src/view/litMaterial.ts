import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial, type IShaderMaterialOptions } from '@babylonjs/core/Materials/shaderMaterial';
import hash from '../../shaders/hash.glsl?raw';
import lighting from '../../shaders/lighting.glsl?raw';
import waves from '../../shaders/waves.glsl?raw';
import { ATMOSPHERE_UNIFORMS } from './atmosphere';
import type { Stage } from './view';

Object.assign(ShaderStore.IncludesShadersStore, { hash, lighting, waves });

/**
 * A material from one file of shaders/, which holds both stages under `#ifdef VERTEX` and `#ifdef FRAGMENT` and may
 * `#include<lighting>` or just `#include<waves>`. `world`, `viewProjection` and the atmosphere are bound for it.
 */
export function createLitMaterial(
  stage: Stage,
  name: string,
  source: string,
  options: Partial<IShaderMaterialOptions>,
): ShaderMaterial {
  const uniforms = ['world', 'viewProjection', ...ATMOSPHERE_UNIFORMS, ...(options.uniforms ?? [])];
  const material = new ShaderMaterial(name, stage.scene, shaderStages(source), { ...options, uniforms });
  bindAtmosphere(stage, material);
  return material;
}

/** Feeds the atmosphere's uniforms to a material each time that it is drawn. */
export function bindAtmosphere({ scene, atmosphere }: Stage, material: Material): void {
  material.onBindObservable.add(() => atmosphere.bind(material.getEffect()!, scene.activeCamera!.globalPosition));
}

/** Splits a file of shaders/ into its two stages. */
export function shaderStages(source: string): { vertexSource: string; fragmentSource: string } {
  return { vertexSource: keepStage(source, 'VERTEX'), fragmentSource: keepStage(source, 'FRAGMENT') };
}

/** Settles the stage's conditions before Babylon's preprocessor sees them, since it defines neither name. */
function keepStage(source: string, kept: 'VERTEX' | 'FRAGMENT'): string {
  return source.replace(/#ifdef (VERTEX|FRAGMENT)\b/g, (_, stage) => (stage === kept ? '#if 1 > 0' : '#if 1 < 0'));
}
