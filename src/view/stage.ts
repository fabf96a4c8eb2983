import type { Scene } from '@babylonjs/core/scene';
import { Atmosphere } from './atmosphere';
import { Renderer } from './renderer';
import type { Stage } from './view';

export function createStage(scene: Scene): Stage {
  // glTF, WebXR and the simulation then share one frame.
  scene.useRightHandedSystem = true;
  const atmosphere = new Atmosphere();
  return { scene, atmosphere, renderer: new Renderer(scene, atmosphere) };
}
