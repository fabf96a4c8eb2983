import { Constants } from '@babylonjs/core/Engines/constants';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import fadeSource from '../../../shaders/fade.glsl?raw';
import haloSource from '../../../shaders/halo.glsl?raw';
import { MeshBuilder } from '../../math/mesh/meshBuilder';
import { smoothstep } from '../../math/scalar';
import { vec3 } from '../../math/vec3';
import { LitMaterial } from '../litMaterial';
import { meshFromData } from '../meshes';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { CREAM } from './palette';

/** The frame that builds a new spot is a long one, and would otherwise use up most of the fade. */
const MOST_LIFT_A_FRAME = 0.08;

/** The glow around the lantern after dark, and the veil of `game.fade`. Each is drawn only while it shows. */
export function createOverlays({ scene, atmosphere }: Stage): View {
  let veiled = 0;
  const glow = new LitMaterial(scene, 'halo', haloSource, { attributes: ['position'], blend: Constants.ALPHA_ADD });
  const dark = new LitMaterial(scene, 'fade', fadeSource, {
    attributes: ['position'],
    uniforms: ['opacity'],
    blend: Constants.ALPHA_COMBINE,
    bind: (effect) => effect.setFloat('opacity', smoothstep(0, 1, veiled)),
  });
  dark.depthFunction = Constants.ALWAYS;
  const halo = createSquare(glow, DRAW_ORDER.air);
  const veil = createSquare(dark, DRAW_ORDER.fade);

  return {
    update({ fade }) {
      veiled = Math.max(fade, veiled - MOST_LIFT_A_FRAME);
      veil.isVisible = veiled > 0;
      halo.isVisible = atmosphere.darkness > 0;
    },
  };
}

/** From −1 to 1, for its shader to place. */
function createSquare(material: LitMaterial, drawOrder: number): Mesh {
  const square = new MeshBuilder();
  square.polygon([vec3(-1, -1, 0), vec3(1, -1, 0), vec3(1, 1, 0), vec3(-1, 1, 0)], CREAM);
  return meshFromData(material, square.build(), drawOrder);
}
