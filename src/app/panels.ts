import type { View } from '../view/view';
import type { App } from './app';

/** The menu and every panel. */
export async function createPanels(_app: App): Promise<View> {
  return { update() {} };
}
