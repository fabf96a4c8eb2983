import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { LitMaterial } from '../../view/litMaterial';
import { createMesh } from '../../view/meshes';

/**
 * A hidden mesh of `count` two-sided quads, for a vertex shader to place. A position holds its corner, from −1 to 1, in
 * x and y, and the number of its quad in z.
 */
export function createQuads(material: LitMaterial, count: number, drawOrder: number): Mesh {
  const quads = Array.from({ length: count }, (_, quad) => quad);
  const corners = quads.flatMap((quad) => [-1, -1, quad, 1, -1, quad, 1, 1, quad, -1, 1, quad]);
  const mesh = createMesh(material, drawOrder);
  mesh.setVerticesData('position', corners);
  mesh.setIndices(quads.flatMap((quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)));
  material.backFaceCulling = false;
  mesh.isVisible = false;
  return mesh;
}
