import { Constants } from '@babylonjs/core/Engines/constants';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../shaders/fade.glsl?raw';
import { smoothstep } from '../math/scalar';
import { LitMaterial } from './litMaterial';
import { createSquare, discard } from './meshes';
import { DRAW_ORDER, type Stage } from './view';

/** The game's own fade may be over by the time that a new spot has been built. */
const MOST_LIFT_A_FRAME = 0.08;

/** The dark between one spot and the next. It is drawn only while it shows. */
export class Veil {
  private readonly mesh: Mesh;
  private darkness = 0;

  constructor({ scene }: Stage) {
    const material = new LitMaterial(scene, 'fade', source, {
      attributes: ['position'],
      uniforms: ['opacity'],
      blend: Constants.ALPHA_COMBINE,
      bind: (effect) => effect.setFloat('opacity', smoothstep(0, 1, this.darkness)),
    });
    material.depthFunction = Constants.ALWAYS;
    this.mesh = createSquare(material, DRAW_ORDER.fade);
  }

  /** `fade` runs from 0 (clear) to 1. */
  update(fade: number): void {
    this.darkness = Math.max(fade, this.darkness - MOST_LIFT_A_FRAME);
    this.mesh.isVisible = this.darkness > 0;
  }

  dispose(): void {
    discard(this.mesh);
  }
}
