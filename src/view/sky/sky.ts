import type { Stage, View } from '../view';
import { createClouds } from './clouds';
import { createDome } from './dome';
import { createRain } from './rain';

export async function createSky(stage: Stage): Promise<View> {
  // The dome is the last opaque thing to be drawn, so it is shaded only where it shows.
  createClouds(stage);
  const dome = createDome(stage);
  const rain = createRain(stage);
  return {
    update(game, frame) {
      dome.update(game, frame);
      rain.update(game, frame);
    },
  };
}
