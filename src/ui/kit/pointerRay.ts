import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import source from '../../../shaders/pointerRay.glsl?raw';
import { DEGREE } from '../../math/scalar';
import { addScaled, vec3 } from '../../math/vec3';
import { createLitMaterial } from '../../view/litMaterial';
import { BLEND_ORDER, type Stage } from '../../view/view';
import type { Aim } from './pointer';
import { createQuads } from './quads';

/** How far a ray that meets nothing is drawn, in metres. */
const IDLE_LENGTH = 1;
const CURSOR_RADIUS = { open: 0.5 * DEGREE, pressed: 0.35 * DEGREE };

/** Returns the function that draws a hand's ray out to `distance`, with a cursor there, or hides it. */
export function createPointerRay(stage: Stage): (shown: boolean, aim: Aim, distance: number) => void {
  const material = createLitMaterial(stage, 'pointerRay', source, {
    attributes: ['position'],
    uniforms: ['rayStart', 'rayEnd', 'cursorRadius'],
    needAlphaBlending: true,
  });
  const start = new Vector3();
  const end = new Vector3();
  material.setVector3('rayStart', start).setVector3('rayEnd', end);
  const mesh = createQuads(stage, material, 2, (BLEND_ORDER.panels + BLEND_ORDER.fade) / 2);

  const tip = vec3();
  return (shown, { origin, direction, pressed }, distance) => {
    mesh.isVisible = shown;
    if (!shown) return;
    const hit = distance < Infinity;
    addScaled(tip, origin, direction, hit ? distance : IDLE_LENGTH);
    start.set(origin.x, origin.y, origin.z);
    end.set(tip.x, tip.y, tip.z);
    material.setFloat('cursorRadius', hit ? CURSOR_RADIUS[pressed ? 'pressed' : 'open'] : 0);
  };
}
