import type { RenderingGroup } from '@babylonjs/core/Rendering/renderingGroup';
import type { Stage, View } from '../view';
import { createClouds } from './clouds';
import { createDome } from './dome';
import { createRain } from './rain';

/** Small things hide more than they cost, and the sky, which is the largest, is then shaded only where it shows. */
const smallestFirst: RenderingGroup['opaqueSortCompareFn'] = (a, b) =>
  a.getMesh().getBoundingInfo().boundingSphere.radius - b.getMesh().getBoundingInfo().boundingSphere.radius;

export async function createSky(stage: Stage): Promise<View> {
  stage.scene.setRenderingOrder(0, smallestFirst);
  const dome = createDome(stage);
  const rain = createRain(stage);
  createClouds(stage);
  return {
    update(game, frame) {
      dome.update(game, frame);
      rain.update(game, frame);
    },
  };
}
