import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import { Measure } from '@babylonjs/gui/2D/measure';
import { drawWithin, layOutAlone, texelsOf } from '../../view/babylonInternals';
import { webGlEngineOf } from '../../view/webGlEngine';

/** Texels: Babylon clips to what it is asked to draw, and the soft edge of that clip must fall outside the patch. */
const BLEED = 2;

/**
 * Repaints one changed control of a panel at a time, straight into its texture. The panel's own canvas is left as it
 * was, and so is its need of a repaint. What lies behind the control must be opaque, as the menu's board is.
 */
export class TouchUps {
  private readonly changed: Control[] = [];
  /** The sum of the ids of all controls that show: now, and when the panel was last painted whole, unless that is overdue. */
  private showing = 0;
  private painted = 0;
  private last = 0;
  private brush?: CanvasRenderingContext2D;

  constructor(private readonly texture: AdvancedDynamicTexture) {
    texture.onEndRenderObservable.add(() => (this.painted = this.survey()));
  }

  /** Touches up the next control that has changed, if any has. Returns false if only a whole repaint will do. */
  keepUp(): boolean {
    const { changed } = this;
    if (this.survey() !== this.painted || changed.some((control) => control instanceof Container)) return false;
    if (changed.length === 0) return true;
    changed.sort((a, b) => a.uniqueId - b.uniqueId);
    // They take turns.
    const next = changed.find(({ uniqueId }) => uniqueId > this.last) ?? changed[0];
    this.last = next.uniqueId;
    if (this.touchUp(next)) return true;
    this.painted = NaN;
    return false;
  }

  private survey(): number {
    this.changed.length = this.showing = 0;
    this.visit(this.texture.rootContainer);
    return this.showing;
  }

  private visit(control: Control): void {
    if (!control.isVisible) return;
    this.showing += control.uniqueId;
    if (control.isDirty) this.changed.push(control);
    if (control instanceof Container) for (let i = 0; i < control.children.length; i++) this.visit(control.children[i]);
  }

  private touchUp(control: Control): boolean {
    const { texture } = this;
    const brush = (this.brush ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!);
    // Babylon's type is the part of the browser's that its native builds also have.
    const context = brush as unknown as ICanvasRenderingContext;
    if (!layOutAlone(control, context)) return false;

    const size = texture.getSize();
    const area = texelsOf(control);
    const [left, top] = [Math.max(0, Math.floor(area.left)), Math.max(0, Math.floor(area.top))];
    const width = Math.min(size.width, Math.ceil(area.left + area.width)) - left;
    const height = Math.min(size.height, Math.ceil(area.top + area.height)) - top;
    if (width <= 0 || height <= 0) return true;

    if (brush.canvas.width < width) brush.canvas.width = width;
    if (brush.canvas.height < height) brush.canvas.height = height;
    brush.setTransform(1, 0, 0, 1, -left, -top);
    brush.clearRect(left, top, width, height);
    drawWithin(texture, context, new Measure(left - BLEED, top - BLEED, width + 2 * BLEED, height + 2 * BLEED));
    const { data } = brush.getImageData(0, 0, width, height);
    const engine = webGlEngineOf(texture.getScene()!);
    const fromFoot = size.height - top - height;
    engine.updateTextureData(texture.getInternalTexture()!, data, left, fromFoot, width, height, 0, 0, true);
    return true;
  }
}
