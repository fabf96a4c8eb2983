import { Constants } from '@babylonjs/core/Engines/constants';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import fadeSource from '../../../shaders/fade.glsl?raw';
import haloSource from '../../../shaders/halo.glsl?raw';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { smoothstep } from '../../math/scalar';
import { vec3 } from '../../math/vec3';
import { createLitMaterial } from '../litMaterial';
import { meshFromData } from '../meshFromData';
import { darknessAt } from '../sky/palette';
import { BLEND_ORDER, type Stage, type View } from '../view';
import { CREAM } from './palette';

/** The frame that builds a new spot is a long one, and would otherwise use up most of the fade. */
const MOST_LIFT_A_FRAME = 0.08;

/** The glow around the lantern after dark, and the veil of `game.fade`. Each is drawn only while it shows. */
export async function createOverlays(stage: Stage): Promise<View> {
  const halo = await createSquare(stage, 'halo', haloSource, BLEND_ORDER.air);
  halo.material.alphaMode = Constants.ALPHA_ADD;
  const veil = await createSquare(stage, 'fade', fadeSource, BLEND_ORDER.fade);
  veil.material.depthFunction = Constants.ALWAYS;

  let veiled = 0;
  return {
    update({ fade, weather }) {
      veiled = Math.max(fade, veiled - MOST_LIFT_A_FRAME);
      veil.material.setFloat('opacity', smoothstep(0, 1, veiled));
      veil.mesh.setEnabled(veiled > 0);
      halo.mesh.setEnabled(darknessAt(weather.hour) > 0);
    },
  };
}

/** A hidden square from −1 to 1, which its shader places. It is compiled now, so that showing it causes no stall. */
async function createSquare(
  stage: Stage,
  name: string,
  source: string,
  blendOrder: number,
): Promise<{ mesh: Mesh; material: ShaderMaterial }> {
  const square = new MeshBuilder();
  square.polygon([vec3(-1, -1, 0), vec3(1, -1, 0), vec3(1, 1, 0), vec3(-1, 1, 0)], CREAM);
  const mesh = meshFromData(stage.scene, name, square.build());
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.alphaIndex = blendOrder;
  mesh.setEnabled(false);
  const material = createLitMaterial(stage, name, source, {
    attributes: ['position'],
    uniforms: ['opacity'],
    needAlphaBlending: true,
  });
  mesh.material = material;
  await material.forceCompilationAsync(mesh);
  return { mesh, material };
}
