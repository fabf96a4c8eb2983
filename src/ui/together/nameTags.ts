/** Each friend's name over their hat, with what they have just said. All of them take one draw. */
import { Constants } from '@babylonjs/core/Engines/constants';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../shaders/panel.glsl?raw';
import { DEGREE } from '../../math/scalar';
import { distance, store, stride, vec3, yawTo, type Vec3 } from '../../math/vec3';
import type { Friend } from '../../net/friend';
import { MOST_PLAYERS, PHRASES } from '../../net/protocol';
import { LitMaterial } from '../../view/litMaterial';
import { createMesh } from '../../view/meshes';
import { DRAW_ORDER, type Frame, type Stage } from '../../view/view';
import { COLOURS, font, VR_DEGREES_PER_POINT } from '../kit/theme';
import { fillDot, strokeBar } from '../kit/widgets/drawing';
import { hatColour } from './peopleTab';

/** In points: one tag, and a pill in it. The picture has a row for each seat, with the tag as it is and as it is lit by speech. */
const TAG = { width: 224, height: 64 };
const PILL = 26;
const DENSITY = 2;
/** Metres from the eyes up to its foot, which clears any hat. */
const OVER_HEAD = 0.34;
/** Nearer than this many metres it keeps its size in the world, and beyond that its size to the eye. */
const NEAR = 1.5;
const CORNERS = [0, 1, 2, 3];

const corner = vec3();

export class NameTags {
  private readonly brush: OffscreenCanvasRenderingContext2D;
  private readonly picture: DynamicTexture;
  private readonly mesh: Mesh;
  private readonly positions = new Float32Array(3 * CORNERS.length * MOST_PLAYERS);
  private readonly uvs = new Float32Array(2 * CORNERS.length * MOST_PLAYERS);
  /** What each seat's row says. */
  private readonly painted = Array.from({ length: MOST_PLAYERS }, () => ({ name: '', remark: '' }));

  constructor(
    { scene }: Stage,
    private readonly isSpeaking: (friend: Friend) => boolean,
  ) {
    const canvas = new OffscreenCanvas(2 * DENSITY * TAG.width, MOST_PLAYERS * DENSITY * TAG.height);
    // This flag keeps the picture in main memory, where it outlives a lost GL context.
    this.brush = canvas.getContext('2d', { willReadFrequently: true })!;
    this.picture = new DynamicTexture('name tags', canvas, scene, true);
    this.upload();
    scene.getEngine().onContextRestoredObservable.add(() => this.upload());
    const material = new LitMaterial(scene, 'name tags', source, {
      attributes: ['position', 'uv'],
      uniforms: ['world'],
      textures: { picture: this.picture },
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
      twoSided: true,
      bind: (effect) => effect.setMatrix('world', Matrix.IdentityReadOnly),
    });
    // Under the panels, and like them in no photograph.
    this.mesh = createMesh(material, DRAW_ORDER.panels - 0.1);
    this.mesh.setVerticesData('position', this.positions, true);
    this.mesh.setVerticesData('uv', this.uvs, true);
    this.mesh.setIndices(this.painted.flatMap((_, tag) => [0, 1, 2, 2, 1, 3].map((i) => CORNERS.length * tag + i)));
    this.mesh.isVisible = false;
  }

  update(friends: readonly Friend[], { eye }: Frame): void {
    const { mesh } = this;
    let count = 0;
    let isStale = false;
    for (let i = 0; i < friends.length; i++) {
      if (!friends[i].isSeen) continue;
      if (this.repaint(friends[i])) isStale = true;
      this.place(count++, friends[i], eye);
    }
    if (isStale) this.upload();
    mesh.isVisible = count > 0;
    if (count === 0) return;
    mesh.getVertexBuffer('position')!.update(this.positions);
    mesh.getVertexBuffer('uv')!.update(this.uvs);
    mesh.subMeshes[0].indexCount = 6 * count;
  }

  private place(tag: number, friend: Friend, eye: Vec3): void {
    const { position } = friend.pose.head;
    const metresPerPoint = Math.max(NEAR, distance(eye, position)) * VR_DEGREES_PER_POINT * DEGREE;
    const rightward = yawTo(eye, position) - Math.PI / 2;
    const column = this.isSpeaking(friend) ? 1 : 0;
    for (let i = 0; i < CORNERS.length; i++) {
      const right = i & 1;
      const up = i >> 1;
      const vertex = CORNERS.length * tag + i;
      stride(corner, position, rightward, (right - 0.5) * TAG.width * metresPerPoint);
      corner.y += OVER_HEAD + up * TAG.height * metresPerPoint;
      store(this.positions, vertex, corner);
      this.uvs[2 * vertex] = (column + right) / 2;
      this.uvs[2 * vertex + 1] = (friend.member.seat + 1 - up) / MOST_PLAYERS;
    }
  }

  /** Returns whether it had to. */
  private repaint({ member: { seat, name }, isAway, phrase }: Friend): boolean {
    const remark = isAway ? 'Away' : phrase ? PHRASES[phrase] : '';
    const painted = this.painted[seat];
    if (painted.name === name && painted.remark === remark) return false;
    Object.assign(painted, { name, remark });
    const { brush } = this;
    for (const isLit of [false, true]) {
      brush.setTransform(DENSITY, 0, 0, DENSITY, isLit ? DENSITY * TAG.width : 0, DENSITY * TAG.height * seat);
      brush.clearRect(0, 0, TAG.width, TAG.height);
      if (remark) paintPill(brush, remark, 0.27 * TAG.height, COLOURS.cream, COLOURS.sunk);
      paintPill(
        brush,
        name,
        0.73 * TAG.height,
        isLit ? COLOURS.birch : COLOURS.pine,
        isLit ? COLOURS.sunk : COLOURS.cream,
        hatColour(seat),
      );
    }
    return true;
  }

  private upload(): void {
    this.picture.update(false, true);
  }
}

/** Words that are too wide for the tag are squeezed. */
function paintPill(
  brush: OffscreenCanvasRenderingContext2D,
  words: string,
  y: number,
  plate: string,
  ink: string,
  dot?: string,
): void {
  const context = brush as unknown as CanvasRenderingContext2D;
  const indent = dot ? 14 : 0;
  Object.assign(brush, { font: font('small', 'bold'), lineCap: 'round', textBaseline: 'middle' });
  const width = Math.min(brush.measureText(words).width, TAG.width - PILL - indent - 4);
  const left = (TAG.width - width - indent) / 2;
  strokeBar(context, [left + 2, TAG.width - left - 2], y, PILL, plate);
  if (dot) fillDot(context, left + 2, y, 6, dot);
  brush.fillStyle = ink;
  brush.fillText(words, left + indent, y + 1, width);
}
