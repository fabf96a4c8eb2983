import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import { Wildlife } from '../sim/wildlife/wildlife';
import { Atmosphere } from './atmosphere';
import type { Build } from './building/jobs';
import { Renderer } from './renderer';
import type { Stage } from './view';

export function createStage(scene: Scene, build: Build): Stage {
  // glTF, WebXR and the simulation then share one frame.
  scene.useRightHandedSystem = true;
  // A headset's GPU clears fast only to black or white, and pays for anisotropic filtering with several reads.
  scene.clearColor.set(0, 0, 0, 1);
  BaseTexture.DEFAULT_ANISOTROPIC_FILTERING_LEVEL = 1;
  const atmosphere = new Atmosphere();
  return { scene, atmosphere, wildlife: new Wildlife(), build, breathe, renderer: new Renderer(scene, atmosphere) };
}

function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
