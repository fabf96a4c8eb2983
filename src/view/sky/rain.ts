import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import rain from '../../../shaders/rain.glsl?raw';
import { createRandom, uniform } from '../../math/random';
import { lerp } from '../../math/scalar';
import { createLitMaterial } from '../litMaterial';
import { BLEND_ORDER, type Stage, type View } from '../view';

const MOST_STREAKS = 3000;
/** Each streak is one triangle: two corners at its head and one at its tail. */
const CORNERS = [-1, 0, 1, 0, 0, 1];

/** Falling rain. The shader moves it; a lighter shower draws only the first of the streaks. */
export function createRain(stage: Stage): View {
  const random = createRandom(3);
  const drops = Array.from({ length: MOST_STREAKS }, () => [uniform(random), uniform(random), uniform(random)]);
  const mesh = new Mesh('rain', stage.scene);
  Object.assign(new VertexData(), {
    positions: drops.flatMap((drop) => [...drop, ...drop, ...drop]),
    uvs: drops.flatMap(() => CORNERS),
    indices: Array.from({ length: 3 * MOST_STREAKS }, (_, i) => i),
  }).applyToMesh(mesh);

  const material = createLitMaterial(stage, 'rain', rain, {
    attributes: ['position', 'uv'],
    uniforms: ['pixelAngle'],
    needAlphaBlending: true,
  });
  material.backFaceCulling = false;
  mesh.material = material;
  mesh.alphaIndex = BLEND_ORDER.air;
  mesh.alwaysSelectAsActiveMesh = true;

  return {
    update({ weather }, frame) {
      const streaks = Math.floor(MOST_STREAKS * weather.rain * lerp(0.4, 1, frame.detail));
      mesh.isVisible = streaks > 0;
      mesh.subMeshes[0].indexCount = 3 * streaks;
      material.setFloat('pixelAngle', frame.pixelAngle);
    },
  };
}
