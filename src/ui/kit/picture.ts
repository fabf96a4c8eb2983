import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { delayRepaints } from '../../view/babylonInternals';
import { TouchUps } from './touchUps';

/** Painting a whole page costs several ordinary frames, so a drag only touches it up. Where that will not do, this many go by between. */
const FRAMES_OF_REST = 4;

/** A panel's texture. It is one texel while the panel is put away. */
export class Picture extends AdvancedDynamicTexture {
  /** A press that began on the panel is still held. */
  isHeld = false;
  /** The last frame of its rest. */
  private restsUntil = -1;

  constructor(name: string, scene: Scene) {
    super(name, 1, 1, scene, true, Constants.TEXTURE_TRILINEAR_SAMPLINGMODE);
    this.premulAlpha = true;
    // Redrawing part of a scaled canvas leaves seams, and the whole is uploaded either way.
    this.useInvalidateRectOptimization = false;
    this.onEndRenderObservable.add(() => (this.restsUntil = this.isHeld ? scene.getFrameId() + FRAMES_OF_REST : -1));
    const touchUps = new TouchUps(this);
    const keepsUp = (): boolean => this.isReadingFrame || touchUps.keepUp();
    delayRepaints(this, () => this.isPutAway || (this.isHeld && (keepsUp() || scene.getFrameId() <= this.restsUntil)));
  }

  /** During a drag the controls are brought up to date in one frame, and touched up in the next. */
  get isReadingFrame(): boolean {
    return !this.isHeld || this.getScene()!.getFrameId() % 2 === 0;
  }

  /** Nothing is laid out or painted meanwhile: until it is first shown, the menu has every page visible at once. */
  get isPutAway(): boolean {
    return this.getSize().width === 1;
  }

  /** Babylon would wait for it to be painted, and with it the scene, and whatever waits for that. */
  override isReady(): boolean {
    return this.isPutAway || super.isReady();
  }
}
