import type { Stage, View } from '../view';

export async function createMotes(_stage: Stage): Promise<View> {
  return { update() {} };
}
