import { Constants } from '@babylonjs/core/Engines/constants';
import source from '../../../shaders/pointerRay.glsl?raw';
import { DEGREE } from '../../math/scalar';
import { addScaled, copy, vec3 } from '../../math/vec3';
import { LitMaterial } from '../../view/litMaterial';
import { DRAW_ORDER, type Stage } from '../../view/view';
import type { Aim } from './pointer';
import { createQuads } from './quads';

/** How far a ray that meets nothing is drawn, in metres. */
const IDLE_LENGTH = 1;
const CURSOR_RADIUS = { open: 0.5 * DEGREE, pressed: 0.35 * DEGREE };

/** Returns the function that draws a hand's ray out to `distance`, with a cursor there, or hides it. */
export function createPointerRay(stage: Stage): (shown: boolean, aim: Aim, distance: number) => void {
  const start = vec3();
  const end = vec3();
  let radius = 0;
  const material = new LitMaterial(stage.scene, 'pointerRay', source, {
    attributes: ['position'],
    uniforms: ['rayStart', 'rayEnd', 'cursorRadius'],
    blend: Constants.ALPHA_COMBINE,
    bind: (effect) => effect.setVector3('rayStart', start).setVector3('rayEnd', end).setFloat('cursorRadius', radius),
  });
  const mesh = createQuads(material, 2, (DRAW_ORDER.panels + DRAW_ORDER.fade) / 2);

  return (shown, { origin, direction, pressed }, distance) => {
    mesh.isVisible = shown;
    if (!shown) return;
    const hit = distance < Infinity;
    addScaled(end, copy(start, origin), direction, hit ? distance : IDLE_LENGTH);
    radius = hit ? CURSOR_RADIUS[pressed ? 'pressed' : 'open'] : 0;
  };
}
