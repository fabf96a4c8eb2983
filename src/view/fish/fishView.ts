import type { Stage, View } from '../view';

export async function createFishView(_stage: Stage): Promise<View> {
  return { update() {} };
}
