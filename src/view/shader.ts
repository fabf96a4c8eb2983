import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { Scene } from '@babylonjs/core/scene';
import frame from '../../shaders/frame.glsl?raw';
import hash from '../../shaders/hash.glsl?raw';
import lighting from '../../shaders/lighting.glsl?raw';
import onWater from '../../shaders/onWater.glsl?raw';
import surf from '../../shaders/surf.glsl?raw';
import turning from '../../shaders/turning.glsl?raw';
import veil from '../../shaders/veil.glsl?raw';
import waves from '../../shaders/waves.glsl?raw';

Object.assign(ShaderStore.IncludesShadersStore, { frame, hash, lighting, onWater, surf, turning, veil, waves });

/** What a file of shaders/ declares, beyond the block of frame.glsl. */
export interface ShaderInputs {
  attributes: string[];
  uniforms?: string[];
  samplers?: string[];
  /** Each is a name, or a name and its value. */
  defines?: string[];
  /** Outputs of the vertex stage that are written to a buffer. */
  feedback?: string[];
}

/**
 * Compiles a file of shaders/, which holds both stages under `#ifdef VERTEX` and `#ifdef FRAGMENT`, and may
 * `#include<veil>` or `<onWater>`, or just `<lighting>`, `<waves>` or `<frame>`. The same file and defines give the same program.
 */
export function createShader(scene: Scene, source: string, inputs: ShaderInputs): Effect {
  const { attributes, uniforms = [], samplers = [], defines = [], feedback } = inputs;
  const engine = scene.getEngine();
  const stages = { vertexSource: `#define VERTEX\n${source}`, fragmentSource: `#define FRAGMENT\n${source}` };
  const options = {
    attributes,
    uniformsNames: uniforms,
    // First, so that where nothing is bound to it, it shares its texture unit with no sampler of another type.
    samplers: ['shallows', ...samplers],
    defines: defines.map((define) => `#define ${define}`).join('\n'),
    transformFeedbackVaryings: feedback,
    fallbacks: null,
    onCompiled: null,
    onError: null,
  };
  return engine.createEffect(stages, options, engine);
}
