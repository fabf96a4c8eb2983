import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';

/** A scene on a canvas of its own, with a camera at head height that looks along −Z. */
export function createBlankScene(): Scene {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const scene = new Scene(new Engine(canvas, true, { xrCompatible: true }));
  scene.useRightHandedSystem = true;
  new FreeCamera('camera', new Vector3(0, 1.6, 0), scene).setTarget(new Vector3(0, 1.6, -1));
  return scene;
}
