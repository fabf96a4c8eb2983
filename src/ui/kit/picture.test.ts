import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { expect, it } from 'vitest';
import { Picture } from './picture';

it('is not painted while it is put away, and keeps no scene waiting', () => {
  const scene = new Scene(new NullEngine());
  const context = new Proxy({}, { get: () => () => {}, set: () => true });
  scene.getEngine().createCanvas = () => ({ getContext: () => context }) as any;
  const picture = new Picture('panel', scene);
  let paintings = 0;
  picture.update = () => paintings++;
  const frame = () => scene.onBeforeCameraRenderObservable.notifyObservers(null);

  picture.scaleTo(100, 100);
  expect(picture.isReady()).toBe(false);
  frame();
  picture.scaleTo(1, 1);
  frame();
  expect([paintings, picture.isReady()]).toEqual([1, true]);
});
