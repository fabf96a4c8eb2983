import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Vec3 } from '../../../math/vec3';
import type { View } from '../../view';
import type { GridLayout } from './surfaceGrid';

/** What sets a lake's, a river's or a sea's water apart. It is the view of whatever else that water has. */
export interface WaterVariant extends View {
  /** By the names of their blocks. The water disposes of them. */
  textures: Record<string, Texture>;
  createMaterial(): Promise<NodeMaterial>;
  layout?: GridLayout;
  /** How much the waves wash against something at a vertex, from 0 to 1. */
  washAt?: (point: Vec3) => number;
}
