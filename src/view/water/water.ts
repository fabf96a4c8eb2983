import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { copy, vec3 } from '../../math/vec3';
import { SPOTS, type SpotName } from '../../sim/lake/spots';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { Disturbances } from './disturbances';
import { Mirror } from './mirror';
import { createRippleTexture } from './rippleTexture';
import { createSpray } from './spray';
import { buildSurfaceGrid } from './surfaceGrid';
import { createWaterMaterial } from './waterMaterial';

/** The lake's surface, with its rings and splashes. It mirrors the land and the sky, so they are made first. */
export async function createWater(stage: Stage): Promise<View> {
  const mirror = new Mirror(stage);
  const ripples = createRippleTexture(stage.scene);
  const disturbances = new Disturbances();
  const spray = createSpray(stage, disturbances.splashes);
  const material = await createWaterMaterial(stage);

  const mesh = new Mesh('water', stage.scene);
  mesh.material = material;
  material.freeze();
  mesh.alphaIndex = DRAW_ORDER.water;

  let laidOutFor: SpotName | null = null;
  const layOut = (spot: SpotName): void => {
    const { grid, bed, indices } = buildSurfaceGrid(SPOTS[spot].floor);
    Object.assign(new VertexData(), { positions: grid, normals: bed, indices }).applyToMesh(mesh);
    laidOutFor = spot;
  };
  // A material is compiled only for a mesh that has vertices.
  layOut('dock');

  let mirrorOf: SpotName | null = null;
  stage.scene.getEngine().onContextRestoredObservable.add(() => (mirrorOf = null));

  const lure = vec3();
  material.onBindObservable.add(() => {
    const effect = material.getEffect()!;
    effect.setTexture('ripples', ripples);
    effect.setTexture('mirror', mirror.texture);
    effect.setVector3('mirrorCentre', mirror.centre);
    effect.setFloatArray4('rings', disturbances.rings.values);
    effect.setInt('liveRings', disturbances.rings.count);
    effect.setFloat2('lure', lure.x, lure.z);
  });

  return {
    update(game, frame) {
      if (laidOutFor !== game.spot) layOut(game.spot);
      if (mirrorOf !== game.spot && mirror.capture(SPOTS[game.spot].floor)) mirrorOf = game.spot;
      copy(lure, game.tackle.lure);
      disturbances.update(game, frame.dt);
      spray.update(game, frame);
    },
  };
}
