import '@babylonjs/core/Engines/Extensions/engine.alphaToCoverage';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { webGlEngineOf } from './webGlEngine';

/**
 * Makes an opaque mesh's alpha the share of each pixel's antialiasing samples that it covers. Blending would have to be
 * sorted against the water, which one mesh can be both under and over.
 */
export function useAlphaAsCoverage(mesh: Mesh): void {
  const engine = webGlEngineOf(mesh.getScene());
  mesh.onBeforeDrawObservable.add(() => engine.setAlphaToCoverage(true));
  mesh.onAfterRenderObservable.add(() => engine.setAlphaToCoverage(false));
}
