import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { ShaderMaterial, type IShaderMaterialOptions } from '@babylonjs/core/Materials/shaderMaterial';
import lighting from '../../shaders/lighting.glsl?raw';
import { ATMOSPHERE_UNIFORMS } from './atmosphere';
import type { Stage } from './view';

ShaderStore.IncludesShadersStore.lighting = lighting;

/**
 * A material from one file of shaders/, which holds both stages under `#ifdef VERTEX` and `#ifdef FRAGMENT` and may
 * `#include<lighting>`. `world`, `viewProjection` and the atmosphere are bound for it.
 */
export function createLitMaterial(
  stage: Stage,
  name: string,
  source: string,
  options: Partial<IShaderMaterialOptions>,
): ShaderMaterial {
  const stages = { vertexSource: keepStage(source, 'VERTEX'), fragmentSource: keepStage(source, 'FRAGMENT') };
  const uniforms = ['world', 'viewProjection', ...ATMOSPHERE_UNIFORMS, ...(options.uniforms ?? [])];
  const material = new ShaderMaterial(name, stage.scene, stages, { ...options, uniforms });
  material.onBindObservable.add(() => stage.atmosphere.bind(material.getEffect()));
  return material;
}

/** Settles the stage's conditions before Babylon's preprocessor sees them, since it defines neither name. */
function keepStage(source: string, kept: 'VERTEX' | 'FRAGMENT'): string {
  return source.replace(/#ifdef (VERTEX|FRAGMENT)\b/g, (_, stage) => (stage === kept ? '#if 1 > 0' : '#if 1 < 0'));
}
