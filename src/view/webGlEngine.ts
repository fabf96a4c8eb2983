import { Engine } from '@babylonjs/core/Engines/engine';
import type { Scene } from '@babylonjs/core/scene';

/** A scene knows its engine only by what WebGL and WebGPU have in common. */
export function webGlEngineOf(scene: Scene): Engine {
  const engine = scene.getEngine();
  if (!(engine instanceof Engine)) throw new Error('The lake can only be drawn with WebGL2.');
  return engine;
}
