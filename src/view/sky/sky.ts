import type { Stage, View } from '../view';

export async function createSky(_stage: Stage): Promise<View> {
  return { update() {} };
}
