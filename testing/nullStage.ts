/** A scene that draws nothing, to test views in Node. */
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import type { AnglerStage } from '../src/view/angler/anglerStage';
import { buildHere } from '../src/view/building/jobs';
import { createStage } from '../src/view/stage';
import type { Stage } from '../src/view/view';

// Each engine would announce itself.
Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;

/** Its camera is at the origin, and looks along +Z. */
export function nullStage(): Stage & AnglerStage {
  const engine = new NullEngine();
  // NullEngine has no uniform buffers.
  Object.assign(engine, { createDynamicUniformBuffer() {}, updateUniformBuffer() {}, bindUniformBufferBase() {} });
  // Nor has it textures of three dimensions.
  engine.createRawTexture3D = () =>
    Object.assign(engine.createRawTexture(null, 1, 1, 0, false, false, 0), { isReady: true });
  // Nor can it change a part of a texture.
  engine.updateTextureData = () => {};
  const stage = createStage(new Scene(engine), buildHere);
  new FreeCamera('eye', Vector3.Zero(), stage.scene).setTarget(new Vector3(0, 0, 1));
  return { ...stage, root: new TransformNode('angler', stage.scene) };
}
