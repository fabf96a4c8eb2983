/**
 * Every use of a member that Babylon marks as private, by a leading underscore. The linter allows them nowhere else,
 * and the test beside this file fails if a new version of Babylon renames one.
 */
import { BoundingInfo } from '@babylonjs/core/Culling/boundingInfo';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import type { WebGLRenderTargetWrapper } from '@babylonjs/core/Engines/WebGL/webGLRenderTargetWrapper';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { Material } from '@babylonjs/core/Materials/material';
import type { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial';
import type { NodeMaterialBuildState } from '@babylonjs/core/Materials/Node/nodeMaterialBuildState';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Geometry } from '@babylonjs/core/Meshes/geometry';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { WebXRCamera } from '@babylonjs/core/XR/webXRCamera';
import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { Measure } from '@babylonjs/gui/2D/measure';

/** A layout that has not settled after this many more passes is left as it is. */
const MOST_PASSES = 3;

/** Gives a material one program for every mesh. Disposing of the material releases it. */
export function giveEffect(material: Material, effect: Effect): void {
  material._getDrawWrapper().effect = effect;
}

/** Binds the vertex array object that Babylon keeps for this pair, and makes anew when a buffer is replaced. */
export function bindVertices(geometry: Geometry, effect: Effect): void {
  geometry._bind(effect);
}

/** Gives another type to a `sampler2D` that a node material has declared. */
export function redeclareSampler(state: NodeMaterialBuildState, name: string, type: string): void {
  state._samplerDeclaration = state._samplerDeclaration.replace(
    `uniform  sampler2D ${name};`,
    `uniform ${type} ${name};`,
  );
}

/**
 * In a build, Babylon twice walks every path through a graph, and a sea's has thousands. Through the next build, each
 * walk stops at a block that it has already been to.
 */
export function walkBlocksOnce(material: NodeMaterial): void {
  for (const name of ['_initializeBlock', '_resetDualBlocks'] as const) {
    const visit = material[name].bind(material);
    const lastWalks = new Map<object, unknown>();
    material[name] = (block: object, walk: unknown, ...more: unknown[]): void => {
      if (lastWalks.get(block) === walk) return;
      lastWalks.set(block, walk);
      visit(block, walk, ...more);
    };
    material.onBuildObservable.addOnce(() => (material[name] = visit));
  }
}

/** The head in the latest frame. Asking the browser again would allocate a second pose, with both its views. */
export function viewerPoseOf(camera: WebXRCamera): XRViewerPose | undefined {
  return camera._lastXRViewerPose;
}

/** Disposes of a target whose framebuffer is an XR session's, which must not be deleted. */
export function disposeSparingFramebuffer(target: RenderTargetTexture): void {
  (target.renderTarget as WebGLRenderTargetWrapper)._framebuffer = null;
  target.dispose();
}

/** Binds a target's framebuffer and nothing more: the engine goes on giving the size of the picture, not of this. */
export function bindFramebufferAlone(engine: Engine, target: RenderTargetWrapper): void {
  engine._bindUnboundFramebuffer((target as WebGLRenderTargetWrapper)._framebuffer);
}

/** Fills an image from the framebuffer that is bound. Babylon's public way halts until the graphics card has caught up. */
export async function readPixelsLater(engine: Engine, { width, height, data }: ImageData): Promise<void> {
  const { RGBA, UNSIGNED_BYTE } = WebGL2RenderingContext;
  const read = await engine._readPixelsAsync(0, 0, width, height, RGBA, UNSIGNED_BYTE, data)?.catch(() => null);
  if (!read) throw new Error('The graphics card did not give the picture back.');
}

/** Has `draw` stand in for a control's own drawing. `area` is where the control has been laid out. */
export function replaceDrawing(control: Control, draw: (canvas: ICanvasRenderingContext, area: Measure) => void): void {
  control._draw = (canvas) => draw(canvas, control._currentMeasure);
}

/** Puts off repainting a texture for as long as `shouldWait` says so. */
export function delayRepaints(texture: AdvancedDynamicTexture, shouldWait: () => boolean): void {
  const repaintIfChanged = texture._checkUpdate.bind(texture);
  texture._checkUpdate = (camera, skipUpload) => {
    if (!shouldWait()) repaintIfChanged(camera, skipUpload);
  };
}

/** Lays out a control that has no children, in the room that it last had. Returns whether it has kept its place and size. */
export function layOutAlone(control: Control, context: ICanvasRenderingContext): boolean {
  const before = new Measure(0, 0, 0, 0);
  before.copyFrom(control._currentMeasure);
  control._layout(control['_cachedParentMeasure'], context);
  return before.isEqualsTo(control._currentMeasure);
}

/** Where a control was last drawn, in its texture's texels. */
export function texelsOf(control: Control): Measure {
  const texels = new Measure(0, 0, 0, 0);
  control._currentMeasure.transformToRef(control._transformMatrix, texels);
  return texels;
}

/** Draws those of a texture's controls that touch some texels, as they were last laid out, on any canvas. */
export function drawWithin(texture: AdvancedDynamicTexture, context: ICanvasRenderingContext, texels: Measure): void {
  texture.rootContainer._render(context, texels);
}

/** Spares a mesh from having its bounds measured each time that it is given vertices. */
export function leaveUnbounded(mesh: Mesh): void {
  const geometry = Geometry.CreateGeometryForMesh(mesh);
  geometry.useBoundingInfoFromGeometry = true;
  geometry._boundingInfo = new BoundingInfo(Vector3.Zero(), Vector3.Zero());
}

/** Where a control was last laid out. */
export function areaOf(control: Control): Readonly<Measure> {
  return control._currentMeasure;
}

/** After a control has been laid out, lets `adjust` change it, and lays it out again for as long as that says it has. */
export function settleLayout(control: Control, adjust: () => boolean): void {
  const layOut = control._layout.bind(control);
  control._layout = (parent, context) => {
    const shows = layOut(parent, context);
    for (let pass = 0; pass < MOST_PASSES && control.isVisible && adjust(); pass++) layOut(parent, context);
    return shows;
  };
}

/** Babylon measures every word again in each pass of each layout. The block's font must not change after this. */
export function keepLineBreaks(block: TextBlock): void {
  const breakLines = block['_breakLines'].bind(block);
  let kept: { text: string; width: number; lines: object[] } | undefined;
  block['_breakLines'] = (width, height, context) => {
    if (kept?.text !== block.text || kept.width !== width)
      kept = { text: block.text, width, lines: breakLines(width, height, context) };
    return kept.lines;
  };
}

/** Babylon counts the tail of a leading j in a line's width, but draws it before the line's start, where it is cut off. */
export function indentOverhangs(block: TextBlock): void {
  const drawLine = block['_drawText'].bind(block);
  block['_drawText'] = (line: string, width: number, y: number, context: ICanvasRenderingContext): void => {
    const overhang = Math.max(0, context.measureText(line).actualBoundingBoxLeft);
    context.translate(overhang, 0);
    drawLine(line, width, y, context);
    context.translate(-overhang, 0);
  };
}

/** Any change marks all the controls below it, hidden ones too, though showing one marks its own again. */
export function spareWhileHidden(control: Control): void {
  const markDescendants = control._flagDescendantsAsMatrixDirty.bind(control);
  control._flagDescendantsAsMatrixDirty = () => {
    if (control.isVisible) markDescendants();
  };
}

/** Lays out a texture's controls now. They are painted in the next frame. */
export function layOutNow(texture: AdvancedDynamicTexture): void {
  texture._checkUpdate(null, true);
  texture.markAsDirty();
}
