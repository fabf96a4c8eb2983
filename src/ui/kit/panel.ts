import { Constants } from '@babylonjs/core/Engines/constants';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Quaternion } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import source from '../../../shaders/panel.glsl?raw';
import { box } from '../../math/collision/shapes';
import { pose } from '../../math/pose';
import { set, vec3, type Vec3 } from '../../math/vec3';
import { createLitMaterial } from '../../view/litMaterial';
import { BLEND_ORDER, type Stage } from '../../view/view';
import { layers } from './widgets/layout';
import { refresh } from './widgets/watch';

export type Dock =
  'topLeft' | 'top' | 'topRight' | 'left' | 'centre' | 'right' | 'bottomLeft' | 'bottom' | 'bottomRight';

/** Metres. */
const HALF_THICKNESS = 1e-4;

/** A rectangle of controls in the world. Its owner sets `shown`, `dock` and `pin`, and the kit does the rest. */
export class Panel {
  shown = false;
  /** The side of a screen that it keeps to. In VR it is set down in the world, that way from where the player faces. */
  dock: Dock = 'centre';
  /** A point of the world for it to stand on instead, facing the eye and as large to the eye at any distance. */
  pin: Vec3 | null = null;

  /** Its face looks along +Z. */
  readonly pose = pose();
  readonly shape = box(this.pose.position, vec3(), this.pose.rotation);
  /** The dock by which it was set down in VR, for as long as it should keep that place. */
  setDown: Dock | null = null;
  readonly mesh: Mesh;
  readonly texture: AdvancedDynamicTexture;
  private readonly material: ShaderMaterial;
  private readonly sheet: Control;
  private density = 0;

  /** `width` and `height` are in points. */
  constructor(
    stage: Stage,
    name: string,
    readonly width: number,
    readonly height: number,
    content: Control,
  ) {
    this.sheet = layers([content], { width, height });
    this.texture = createTexture(stage, name).addControl(this.sheet);
    this.material = createLitMaterial(stage, name, source, {
      attributes: ['position', 'uv'],
      samplers: ['picture'],
      needAlphaBlending: true,
    });
    this.material.setTexture('picture', this.texture);
    this.material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    this.material.backFaceCulling = false;
    this.mesh = createQuad(stage, name);
    this.mesh.material = this.material;
  }

  /** Shows it at `pose`, with `density` texels and `metresPerPoint` metres to a point. */
  present(density: number, metresPerPoint: number, overEverything: boolean): void {
    if (density !== this.density) this.rescale(density);
    const { position, rotation } = this.pose;
    const metresPerTexel = metresPerPoint / density;
    const width = metresPerTexel * texels(this.width, density);
    const height = metresPerTexel * texels(this.height, density);
    set(this.shape.halfSize, width / 2, height / 2, HALF_THICKNESS);
    this.mesh.position.set(position.x, position.y, position.z);
    this.mesh.rotationQuaternion?.set(rotation.x, rotation.y, rotation.z, rotation.w);
    this.mesh.scaling.set(width, height, 1);
    this.mesh.isVisible = true;
    this.material.depthFunction = overEverything ? Constants.ALWAYS : Constants.LEQUAL;
    refresh(this.sheet);
  }

  withdraw(): void {
    this.mesh.isVisible = false;
    this.setDown = null;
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

/** One texel, until the panel is first shown. */
function createTexture({ scene }: Stage, name: string): AdvancedDynamicTexture {
  const texture = new AdvancedDynamicTexture(name, 1, 1, scene, true, Constants.TEXTURE_TRILINEAR_SAMPLINGMODE);
  texture.premulAlpha = true;
  // Redrawing part of a scaled canvas leaves seams, and the whole is uploaded either way.
  texture.useInvalidateRectOptimization = false;
  return texture;
}

/** The corners of face 0 are in the order that makes its barycentric coordinates the texture's own u and v. */
function createQuad({ scene }: Stage, name: string): Mesh {
  const quad = new Mesh(name, scene);
  quad.setVerticesData('position', [0.5, -0.5, 0, -0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, 0.5, 0]);
  quad.setVerticesData('uv', [1, 0, 0, 1, 0, 0, 1, 1]);
  quad.setIndices([0, 1, 2, 0, 3, 1]);
  quad.rotationQuaternion = Quaternion.Identity();
  quad.alphaIndex = BLEND_ORDER.panels;
  quad.alwaysSelectAsActiveMesh = true;
  quad.isVisible = false;
  return quad;
}
