import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import plain from '../../../shaders/plain.glsl?raw';
import { createLitMaterial } from '../litMaterial';
import type { Stage, View } from '../view';

export async function createLand(stage: Stage): Promise<View> {
  const box = CreateBox('dock', { size: 1 }, stage.scene);
  box.position.set(1, 1, -5);
  box.material = createLitMaterial(stage, 'plain', plain, { attributes: ['position', 'normal'] });
  return { update() {} };
}
