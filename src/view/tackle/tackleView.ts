import type { Stage, View } from '../view';

export async function createTackleView(_stage: Stage): Promise<View> {
  return { update() {} };
}
