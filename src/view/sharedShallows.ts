/** While a sea is shown, every `LitMaterial` of its scene is given the chart of its shallows, for shaders/waves.glsl. */
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';

export const sharedShallows = new WeakMap<Scene, BaseTexture>();
