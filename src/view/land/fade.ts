import { Constants } from '@babylonjs/core/Engines/constants';
import fadeSource from '../../../shaders/fade.glsl?raw';
import { colour } from '../../math/mesh/colour';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { smoothstep } from '../../math/scalar';
import { vec3 } from '../../math/vec3';
import { createLitMaterial } from '../litMaterial';
import { meshFromData } from '../meshFromData';
import { BLEND_ORDER, type Stage, type View } from '../view';

/** Darkens both eyes by `game.fade`, on the way between spots. While that is 0 it is not drawn. */
export async function createFade(stage: Stage): Promise<View> {
  const cover = new MeshBuilder();
  cover.triangle(vec3(-1, -1, 0), vec3(3, -1, 0), vec3(-1, 3, 0), colour(0));
  const veil = meshFromData(stage.scene, 'fade', cover.build());
  veil.alwaysSelectAsActiveMesh = true;
  veil.alphaIndex = BLEND_ORDER.fade;
  veil.setEnabled(false);

  const material = createLitMaterial(stage, 'fade', fadeSource, {
    attributes: ['position'],
    uniforms: ['opacity'],
    needAlphaBlending: true,
  });
  material.depthFunction = Constants.ALWAYS;
  material.backFaceCulling = false;
  veil.material = material;
  await material.forceCompilationAsync(veil);

  return {
    update({ fade }) {
      veil.setEnabled(fade > 0);
      if (fade > 0) material.setFloat('opacity', smoothstep(0, 1, fade));
    },
  };
}
