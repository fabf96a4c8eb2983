import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import spray from '../../../shaders/spray.glsl?raw';
import { createRandom, uniform } from '../../math/random';
import { createLitMaterial } from '../litMaterial';
import { BLEND_ORDER, type Stage, type View } from '../view';
import { SPLASH_COUNT } from './disturbances';
import type { Marks } from './marks';

const DROPLETS_PER_SPLASH = 56;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
const QUAD = [0, 1, 2, 0, 2, 3];

/** The droplets that splashes throw up. */
export function createSpray(stage: Stage, splashes: Marks): View {
  const random = createRandom(5);
  const droplets = Array.from({ length: SPLASH_COUNT * DROPLETS_PER_SPLASH }, () => [
    uniform(random),
    uniform(random) ** 2,
    uniform(random),
  ]);
  const mesh = new Mesh('spray', stage.scene);
  Object.assign(new VertexData(), {
    positions: droplets.flatMap((chances) => [...chances, ...chances, ...chances, ...chances]),
    uvs: droplets.flatMap(() => CORNERS),
    indices: droplets.flatMap((_, i) => QUAD.map((corner) => 4 * i + corner)),
  }).applyToMesh(mesh);
  const owners = Array.from({ length: 4 * droplets.length }, (_, i) => Math.floor(i / (4 * DROPLETS_PER_SPLASH)));
  mesh.setVerticesData('splash', owners, false, 1);

  const material = createLitMaterial(stage, 'spray', spray, {
    attributes: ['position', 'uv', 'splash'],
    uniforms: ['pixelAngle', 'splashes'],
    defines: [`#define SPLASH_COUNT ${SPLASH_COUNT}`],
    needAlphaBlending: true,
  });
  material.backFaceCulling = false;
  material.onBindObservable.add(() => material.getEffect().setFloatArray4('splashes', splashes.values));
  mesh.material = material;
  mesh.alphaIndex = BLEND_ORDER.air;
  mesh.alwaysSelectAsActiveMesh = true;

  return {
    update(_game, frame) {
      mesh.isVisible = splashes.count > 0;
      mesh.subMeshes[0].indexCount = splashes.count * DROPLETS_PER_SPLASH * QUAD.length;
      material.setFloat('pixelAngle', frame.pixelAngle);
    },
  };
}
