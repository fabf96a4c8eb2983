/** The peer for a whole frame: what Babylon's first WebXR tutorial builds, with thirty boxes. */
import '@babylonjs/core/Materials/standardMaterial';
import '@babylonjs/core/XR/motionController/webXROculusTouchMotionController';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { WebXRDefaultExperience } from '@babylonjs/core/XR/webXRDefaultExperience';
import { createBlankScene } from './blankScene';

const BOXES = 30;
const PER_ROW = 6;

/**
 * The boxes stand still and share the default material. Whatever would fetch from another origin is off, and so is
 * teleporting: each of those would only make the scene slower. Resolves once the scene draws into the headset.
 */
export async function presentStockScene(): Promise<void> {
  const scene = createBlankScene();
  new HemisphericLight('sky', Vector3.Up(), scene);
  for (let i = 0; i < BOXES; i++) {
    CreateBox('box', { size: 0.3 }, scene).position.set(
      0.5 * (i % PER_ROW) - 1.25,
      0.6 + 0.5 * Math.floor(i / PER_ROW),
      -5,
    );
  }
  scene.getEngine().runRenderLoop(() => scene.render());

  const { baseExperience, renderTarget } = await WebXRDefaultExperience.CreateAsync(scene, {
    disableDefaultUI: true,
    disableTeleportation: true,
    disableNearInteraction: true,
    disableHandTracking: true,
    inputOptions: { disableOnlineControllerRepository: true, doNotLoadControllerMeshes: true },
  });
  const painting = setInterval(() => window.harness.clock.flush(), 10);
  await baseExperience.enterXRAsync('immersive-vr', 'local-floor', renderTarget);
  await scene.whenReadyAsync();
  await new Promise((resolve) => scene.getEngine().onEndFrameObservable.addOnce(resolve));
  clearInterval(painting);
}
