import { Material } from '@babylonjs/core/Materials/material';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { MeshData } from '../math/mesh/meshBuilder';

/** A mesh whose shader reads `position`, `normal` and a four-part `color`. */
export function meshFromData(scene: Scene, name: string, data: MeshData): Mesh {
  const mesh = createFlatMesh(scene, name);
  setMeshData(mesh, data);
  return mesh;
}

/** The same, with no triangles until `setMeshData` gives it some. */
export function createFlatMesh(scene: Scene, name: string): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.isUnIndexed = true;
  mesh.isPickable = false;
  return mesh;
}

export function setMeshData(mesh: Mesh, { positions, normals, colours }: MeshData): void {
  mesh.setVerticesData('position', positions, false, 3);
  mesh.setVerticesData('normal', normals, false, 3);
  mesh.setVerticesData('color', colours, false, 4);
}
