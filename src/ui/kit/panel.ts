import { Constants } from '@babylonjs/core/Engines/constants';
import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import source from '../../../shaders/panel.glsl?raw';
import { box } from '../../math/collision/shapes';
import { pose } from '../../math/pose';
import { set, vec3, type Vec3 } from '../../math/vec3';
import { areaOf, layOutNow } from '../../view/babylonInternals';
import { LitMaterial } from '../../view/litMaterial';
import { createMesh } from '../../view/meshes';
import { DRAW_ORDER, type Stage } from '../../view/view';
import { Picture } from './picture';
import { layers, resize } from './widgets/layout';
import { refresh } from './widgets/watch';

export type Dock =
  'topLeft' | 'top' | 'topRight' | 'left' | 'centre' | 'right' | 'bottomLeft' | 'bottom' | 'bottomRight';

/** From −1 (left, bottom) to 1 (right, top). */
export const SIDES: Record<Dock, { x: number; y: number }> = {
  topLeft: { x: -1, y: 1 },
  top: { x: 0, y: 1 },
  topRight: { x: 1, y: 1 },
  left: { x: -1, y: 0 },
  centre: { x: 0, y: 0 },
  right: { x: 1, y: 0 },
  bottomLeft: { x: -1, y: -1 },
  bottom: { x: 0, y: -1 },
  bottomRight: { x: 1, y: -1 },
};

/** Where panels overlap, the higher is drawn over the lower. A pinned one stands nearer than one that is docked. */
export const LAYERS = { card: 0, pinned: 0.02, onCard: 0.05, menu: 0.1, notice: 0.2, overFade: 1.1 } as const;

/** Hears where a press on a panel is, as its controls are laid out. It may stray past the edges. */
interface PressFollower {
  down(x: number, y: number): void;
  move(x: number, y: number): void;
  up(): void;
}

/** Metres. */
const HALF_THICKNESS = 1e-4;
/** Points: room that was worked out to be a whole number may come a hair short of it. */
const ROUNDING = 1e-6;

const size = new Vector3();
const facing = new Quaternion();
const middle = new Vector3();

/** A rectangle of controls in the world. Its owner sets `shown`, `dock` and `pin`, and the kit does the rest. */
export class Panel {
  shown = false;
  /** The side of a screen that it keeps to. In VR it is set down in the world, that way from where the player faces. */
  dock: Dock = 'centre';
  /** A point of the world for it to stand on instead, facing the eye and as large to the eye at any distance. */
  pin: Vec3 | null = null;
  layer: number = LAYERS.card;
  /** A hand can press it even when its trigger would otherwise cast or wind. */
  takesFishingHand = false;
  /** The most of a screen's longer side that it may cover. */
  share = 1;

  /** Its size in points, which a small screen cuts down from the full one. */
  width: number;
  height: number;
  /** Texels to a point. */
  density = 0;
  /** Its face looks along +Z. */
  readonly pose = pose();
  readonly shape = box(this.pose.position, vec3(), this.pose.rotation);
  /** The dock by which it was set down in VR, for as long as it should keep that place. */
  setDown: Dock | null = null;
  /** Takes the unit quad to where it was last shown. */
  readonly world = new Matrix();
  readonly mesh: Mesh;
  readonly texture: Picture;
  private readonly material: LitMaterial;
  private readonly sheet: Control;

  constructor(
    stage: Stage,
    name: string,
    readonly fullWidth: number,
    readonly fullHeight: number,
    content: Control,
  ) {
    this.width = fullWidth;
    this.height = fullHeight;
    this.sheet = layers([content], this);
    this.texture = new Picture(name, stage.scene);
    this.texture.addControl(this.sheet);
    this.material = new LitMaterial(stage.scene, name, source, {
      attributes: ['position', 'uv'],
      uniforms: ['world'],
      textures: { picture: this.texture },
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
      twoSided: true,
      bind: (effect) => effect.setMatrix('world', this.world),
    });
    this.mesh = createUnitQuad(this.material);
  }

  /** Keeps it within so many points. As it narrows it grows taller, since its words wrap. */
  fit(mostWidth: number, mostHeight: number): void {
    const width = Math.min(this.fullWidth, Math.floor(mostWidth + ROUNDING));
    const height = Math.floor(Math.min((this.fullHeight * this.fullWidth) / width, mostHeight + ROUNDING));
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    resize(this.sheet, this);
    this.density = 0;
  }

  /** Shows it at `pose`, with `density` texels and `metresPerPoint` metres to a point. */
  present(density: number, metresPerPoint: number, overEverything: boolean): void {
    if (density !== this.density) this.rescale(density);
    const { position, rotation } = this.pose;
    const metresPerTexel = metresPerPoint / density;
    const width = metresPerTexel * texels(this.width, density);
    const height = metresPerTexel * texels(this.height, density);
    set(this.shape.halfSize, width / 2, height / 2, HALF_THICKNESS);
    Matrix.ComposeToRef(
      size.set(width, height, 1),
      facing.set(rotation.x, rotation.y, rotation.z, rotation.w),
      middle.set(position.x, position.y, position.z),
      this.world,
    );
    this.mesh.isVisible = true;
    this.material.depthFunction = overEverything ? Constants.ALWAYS : Constants.LEQUAL;
    this.mesh.alphaIndex = DRAW_ORDER.panels + this.layer + (this.pin ? LAYERS.pinned : 0);
    if (this.texture.isReadingFrame) refresh(this.sheet);
  }

  withdraw(): void {
    this.mesh.isVisible = false;
    this.setDown = null;
  }

  /** Withdraws it and frees its picture, for all the panels' together would take a third of a headset's textures. */
  putAway(): void {
    this.withdraw();
    if (this.texture.isPutAway) return;
    this.texture.scaleTo(1, 1);
    this.density = 0;
  }

  /** Brings its controls and their places up to date between frames, and returns the one that holds them all. */
  layOut(): Control {
    refresh(this.sheet);
    layOutNow(this.texture);
    return this.sheet;
  }

  /** Whether a control is on it, and is not hidden. The parent of another panel's root is undefined, and not null. */
  shows(control: Control | null | undefined): boolean {
    return control === this.sheet || (control?.isVisible === true && this.shows(control.parent));
  }

  /** The follower hears of each event before any control does. */
  followPresses(follower: PressFollower): void {
    const { onPointerObservable } = this.mesh.getScene();
    const observer = onPointerObservable.add(({ type, pickInfo }) => {
      if (type === PointerEventTypes.POINTERUP) return follower.up();
      if (pickInfo?.pickedMesh !== this.mesh) return;
      const { left, top, width, height } = areaOf(this.sheet);
      follower[type === PointerEventTypes.POINTERDOWN ? 'down' : 'move'](
        left + pickInfo.bu * width,
        top + (1 - pickInfo.bv) * height,
      );
    });
    onPointerObservable.makeObserverTopPriority(observer);
  }

  /** Layout stays in points; only the canvas is scaled, so text is drawn at the size at which it is seen. */
  private rescale(density: number): void {
    this.density = density;
    this.texture.scaleTo(texels(this.width, density), texels(this.height, density));
    this.sheet.scaleX = density;
    this.sheet.scaleY = density;
    this.texture.markAsDirty();
  }
}

export function texels(points: number, density: number): number {
  return Math.ceil(points * density);
}

/** The corners of face 0 are in the order that makes its barycentric coordinates the texture's own u and v. */
export function createUnitQuad(material: LitMaterial): Mesh {
  const quad = createMesh(material, DRAW_ORDER.panels);
  quad.setVerticesData('position', [0.5, -0.5, 0, -0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, 0.5, 0]);
  quad.setVerticesData('uv', [1, 0, 0, 1, 0, 0, 1, 1]);
  quad.setIndices([0, 1, 2, 0, 3, 1]);
  quad.isVisible = false;
  return quad;
}
