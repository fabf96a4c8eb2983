import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { WebGLRenderTargetWrapper } from '@babylonjs/core/Engines/WebGL/webGLRenderTargetWrapper';
import { Material } from '@babylonjs/core/Materials/material';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import { WebXRCamera } from '@babylonjs/core/XR/webXRCamera';
import { WebXRSessionManager } from '@babylonjs/core/XR/webXRSessionManager';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { expect, it, vi } from 'vitest';
import {
  bindFramebufferAlone,
  bindVertices,
  delayRepaints,
  disposeSparingFramebuffer,
  giveEffect,
  indentOverhangs,
  keepLineBreaks,
  leaveUnbounded,
  readPixelsLater,
  replaceDrawing,
  spareWhileHidden,
  viewerPoseOf,
} from './babylonInternals';

const newScene = () => new Scene(new NullEngine());

/** A texture of 100 by 100 whose canvas takes any call beside those given, and the function that has Babylon repaint it. */
function newPanel(calls = {}) {
  const scene = newScene();
  const context = new Proxy(calls, { get: (given, name) => given[name] ?? (() => {}), set: () => true });
  scene.getEngine().createCanvas = () => ({ width: 100, height: 100, getContext: () => context }) as any;
  const texture = new AdvancedDynamicTexture('panel', 100, 100, scene);
  texture.update = () => {};
  return { texture, repaint: () => scene.onBeforeCameraRenderObservable.notifyObservers(null as any) };
}

it('gives a material its effect', () => {
  const material = new Material('plain', newScene());
  const effect: any = {};
  giveEffect(material, effect);
  expect(material.getEffect()).toBe(effect);
});

it('binds a geometry’s vertices and indices', () => {
  const scene = newScene();
  const geometry = CreateBox('box', {}, scene).geometry!;
  const bindBuffers = vi.spyOn(scene.getEngine() as NullEngine, 'bindBuffers');
  const effect: any = {};
  bindVertices(geometry, effect);
  expect(bindBuffers).toHaveBeenCalledWith(geometry.getVertexBuffers(), geometry.getIndexBuffer(), effect, undefined);
});

it('does not measure the bounds of a mesh that is left unbounded', () => {
  const mesh = new Mesh('land', newScene());
  leaveUnbounded(mesh);
  mesh.setVerticesData('position', [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect([mesh.getTotalVertices(), mesh.getBoundingInfo().maximum.x]).toEqual([3, 0]);
});

it('finds the pose that the headset’s camera was given', () => {
  const scene = newScene();
  const manager = new WebXRSessionManager(scene);
  const camera = new WebXRCamera('headset', scene, manager);
  const pose = { views: [] };
  manager.currentFrame = { getViewerPose: () => pose } as any;
  manager.updateRenderState = () => {};
  manager.onXRFrameObservable.notifyObservers(manager.currentFrame!);
  expect(viewerPoseOf(camera)).toBe(pose);
});

it('keeps a framebuffer that disposing of its target would delete', () => {
  const deletions = (dispose: (target: any) => void) => {
    const deleteFramebuffer = vi.fn();
    const renderTarget = new WebGLRenderTargetWrapper(false, false, 1, new NullEngine(), { deleteFramebuffer } as any);
    renderTarget._framebuffer = {};
    dispose({ renderTarget, dispose: () => renderTarget.dispose() });
    return deleteFramebuffer.mock.calls.length;
  };
  expect(deletions((target) => target.dispose())).toBe(1);
  expect(deletions(disposeSparingFramebuffer)).toBe(0);
});

it('binds a framebuffer without taking its size for the picture’s', () => {
  const bindFramebuffer = vi.fn();
  const engine = Object.assign(new NullEngine(), { _gl: { bindFramebuffer } });
  const target = new WebGLRenderTargetWrapper(false, false, 1, engine, {} as any);
  target._framebuffer = {};
  bindFramebufferAlone(engine, target);
  expect(bindFramebuffer.mock.lastCall?.[1]).toBe(target._framebuffer);
  expect(engine.getRenderWidth()).toBe(512);
});

it('reads pixels behind a fence, and says so if a lost context gives none', async () => {
  const fenceSync = vi.fn().mockReturnValueOnce({}).mockReturnValueOnce(null);
  const getBufferSubData = (_: number, __: number, bytes: Uint8ClampedArray) => bytes.fill(7);
  const calls: any = { fenceSync, getBufferSubData, clientWaitSync: () => 'signalled' };
  const gl = new Proxy(calls, { get: (known, name) => known[name] ?? (() => {}) });
  vi.stubGlobal('WebGL2RenderingContext', {});
  const engine = Object.assign(new NullEngine(), { _gl: gl, _webGLVersion: 2 });
  const image: any = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
  await readPixelsLater(engine, image);
  expect([...image.data]).toEqual([7, 7, 7, 7]);
  await expect(readPixelsLater(engine, image)).rejects.toThrow('did not give the picture back');
  vi.unstubAllGlobals();
});

it('draws a control where it was laid out', () => {
  const { texture, repaint } = newPanel();
  const control = Object.assign(new Control(), { width: '40px', height: '20px' });
  const draw = vi.fn();
  replaceDrawing(control, draw);
  texture.addControl(control);
  repaint();
  expect(draw.mock.lastCall?.[1]).toMatchObject({ left: 30, top: 40, width: 40, height: 20 });
});

it('puts off a repaint, and does not lose it', () => {
  const { texture, repaint } = newPanel();
  const painted = vi.fn();
  texture.onEndRenderObservable.add(painted);
  let waits = true;
  delayRepaints(texture, () => waits);
  texture.markAsDirty();
  repaint();
  expect(painted).not.toHaveBeenCalled();
  waits = false;
  repaint();
  expect(painted).toHaveBeenCalled();
});

/** Each letter is 10 wide, and a j reaches 2 to the left. Returns the lines that are drawn, and where each begins. */
function lettered(block: TextBlock) {
  const drawn = { lines: [], measurings: 0 };
  let shift = 0;
  const { texture, repaint } = newPanel({
    measureText: (text) => {
      drawn.measurings++;
      return { actualBoundingBoxLeft: text.startsWith('j') ? 2 : -1, actualBoundingBoxRight: 10 * text.length };
    },
    translate: (x) => (shift += x),
    fillText: (text, x) => drawn.lines.push([text, x + shift]),
  });
  texture.getScene().getEngine().getFontOffset = () => ({ ascent: 8, descent: 2, height: 10 });
  texture.addControl(Object.assign(block, { textWrapping: true, textHorizontalAlignment: 0 }));
  return () => {
    Object.assign(drawn, { lines: [], measurings: 0 });
    texture.markAsDirty();
    repaint();
    return drawn;
  };
}

it('breaks lines again only for other words or another width', () => {
  const block = new TextBlock('', 'try the fly');
  keepLineBreaks(block);
  const draw = lettered(block);
  const lines = () => draw().lines.map(([text]) => text);
  expect(lines()).toEqual(['try the', 'fly']);
  expect(draw().measurings).toBe(0);
  block.text = 'try the spoon';
  expect(lines()).toEqual(['try the', 'spoon']);
  block.width = '60px';
  expect(lines()).toEqual(['try', 'the', 'spoon']);
});

it('keeps the tail of a leading j within its block', () => {
  const block = new TextBlock('', 'try the jig today');
  indentOverhangs(block);
  expect(lettered(block)().lines).toEqual([
    ['try the', 0],
    ['jig today', 2],
  ]);
});

it('finds a control where it is drawn, though its panel was scaled while it was hidden', () => {
  const { texture, repaint } = newPanel();
  const control = Object.assign(new Control(), { width: '20px', height: '20px' });
  const page = new Container().addControl(control);
  const sheet = new Container().addControl(page);
  spareWhileHidden(page);
  texture.addControl(sheet);
  repaint();
  expect(control.contains(65, 50)).toBe(false);

  page.isVisible = false;
  const marked = vi.spyOn(control, '_markMatrixAsDirty');
  sheet.scaleX = 2;
  repaint();
  expect(marked).not.toHaveBeenCalled();
  page.isVisible = true;
  repaint();
  expect(control.contains(65, 50)).toBe(true);
});
