import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Node } from '@babylonjs/core/node';
import type { Frame, Stage } from '../view';

/** A stage, the node that all the tackle hangs from, and the frame that is being drawn. */
export interface TackleStage extends Stage {
  root: Node;
  frame: Pick<Frame, 'pixelAngle'>;
}

/** A mesh whose vertices are put in the world by its shader or its buffer, so that its bounds say nothing. */
export function createUnculledMesh({ scene, root }: Omit<TackleStage, 'frame'>, name: string): Mesh {
  const mesh = new Mesh(name, scene, root);
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = false;
  mesh.freezeWorldMatrix();
  return mesh;
}
