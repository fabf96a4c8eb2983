import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import source from '../../../shaders/tackle.glsl?raw';
import { createLitMaterial } from '../litMaterial';
import type { Joints } from './joints';
import { createUnculledMesh, type TackleStage } from './tackleStage';

const ATTRIBUTES = ['position', 'normal', 'color', 'matricesIndices', 'matricesWeights'];

/** A mesh that follows `joints`. All those without a texture share one shader program. */
export function createSkinnedMesh(
  stage: TackleStage,
  name: string,
  vertices: VertexData,
  joints: Joints,
  texture?: BaseTexture,
): Mesh {
  const material = createLitMaterial(stage, name, source, {
    attributes: texture ? [...ATTRIBUTES, 'uv'] : [...ATTRIBUTES],
    uniforms: ['joints', 'pixelAngle'],
    samplers: texture ? ['albedoMap'] : [],
    defines: texture ? ['#define TEXTURED'] : [],
  });
  if (texture) material.setTexture('albedoMap', texture);
  // A left hand is a right one mirrored, which turns its triangles over.
  material.backFaceCulling = false;
  material.onBindObservable.add(() => {
    material.getEffect().setFloatArray4('joints', joints.rows).setFloat('pixelAngle', stage.frame.pixelAngle);
  });

  const mesh = createUnculledMesh(stage, name);
  vertices.applyToMesh(mesh);
  mesh.material = material;
  return mesh;
}
