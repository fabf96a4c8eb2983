import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';

/** The scene, and the node that all the tackle hangs from, by which it is shown and hidden together. */
export interface TackleStage {
  scene: Scene;
  root: Node;
}
