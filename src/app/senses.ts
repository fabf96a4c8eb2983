import type { View } from '../view/view';
import type { App } from './app';

/** Sound and haptics. */
export async function createSenses(_app: App): Promise<View> {
  return { update() {} };
}
