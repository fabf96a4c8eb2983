import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { View } from '../../view';

/** What sets a lake's, a river's or a sea's water apart. It is the view of whatever else that water has. */
export interface WaterVariant extends View {
  /** By the names of their blocks. The water disposes of them. */
  textures: Record<string, Texture>;
  createMaterial(): Promise<NodeMaterial>;
}
