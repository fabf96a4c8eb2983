import type { Stage, View } from '../view';

export async function createWater(_stage: Stage): Promise<View> {
  return { update() {} };
}
