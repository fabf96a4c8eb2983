import type { View } from '../view/view';
import type { App } from './app';

/** What the game tells the player without being asked: controls, hints, the gauge, a catch or a loss. */
export async function createGuidance(_app: App): Promise<View> {
  return { update() {} };
}
