import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Stage } from '../../view/view';

/**
 * A hidden mesh of `count` two-sided quads, for a vertex shader to place. A position holds its corner, from −1 to 1, in
 * x and y, and the number of its quad in z.
 */
export function createQuads({ scene }: Stage, material: ShaderMaterial, count: number, blendOrder: number): Mesh {
  const quads = Array.from({ length: count }, (_, quad) => quad);
  const corners = quads.flatMap((quad) => [-1, -1, quad, 1, -1, quad, 1, 1, quad, -1, 1, quad]);
  const mesh = new Mesh(material.name, scene);
  mesh.setVerticesData('position', corners);
  mesh.setIndices(quads.flatMap((quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)));
  material.backFaceCulling = false;
  mesh.material = material;
  mesh.alphaIndex = blendOrder;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isVisible = false;
  return mesh;
}
