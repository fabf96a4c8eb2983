import type { Stage, View } from '../view';
import { createDuckweed } from './duckweed';
import { createFireflies } from './fireflies';

/** The motes that live on the lake. The title's are made with the start screen. */
export async function createMotes(stage: Stage): Promise<View> {
  const [duckweed, fireflies] = await Promise.all([createDuckweed(stage), createFireflies(stage)]);
  return {
    update(game, frame) {
      duckweed.update(game, frame);
      fireflies.update(game, frame);
    },
  };
}
