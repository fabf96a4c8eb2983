import type { Stage, View } from '../view';

export async function createClothView(_stage: Stage): Promise<View> {
  return { update() {} };
}
