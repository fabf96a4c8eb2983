/** Each friend's name over their hat, with what they have just said. All of them take one draw. */
import { Constants } from '@babylonjs/core/Engines/constants';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import source from '../../../shaders/panel.glsl?raw';
import { DEGREE, ease, wrapAngle } from '../../math/scalar';
import { levelDistance, store, stride, vec3, yawTo, type Vec3 } from '../../math/vec3';
import type { Friend } from '../../net/friend';
import { MOST_PLAYERS, PHRASES } from '../../net/protocol';
import { LitMaterial } from '../../view/litMaterial';
import { createMesh } from '../../view/meshes';
import { DRAW_ORDER, type Frame, type Stage } from '../../view/view';
import { COLOURS, font, VR_DEGREES_PER_POINT } from '../kit/theme';
import { fillDot, strokeBar } from '../kit/widgets/drawing';
import { hatColour } from './peopleTab';

/** In points: one tag, which has two lines, and the pill on each. The picture has a tag for each seat. */
const TAG = { width: 200, line: 28 };
const PILL = 25;
/** Texels to a point: about a Quest 2's pixels, since textures have the least room to spare. */
const DENSITY = 1.5;
const RADIANS_PER_POINT = VR_DEGREES_PER_POINT * DEGREE;
/** Metres from the eyes up to its foot, which clears any hat. */
const OVER_HEAD = 0.34;
/** Nearer than this many metres it keeps its size in the world, and beyond that its size to the eye. */
const NEAR = 1.5;
const LIFTING_SECONDS = 0.15;
const CORNERS = 4;

/** Where a tag is to the eye. `foot` is how far above the horizon, and `lift` how much higher it is drawn, in points. */
interface Sighting {
  range: number;
  bearing: number;
  foot: number;
  width: number;
  lines: number;
  lift: number;
}

interface Tag extends Sighting {
  seat: number;
  name: string;
  remark: string;
  isLit: boolean;
}

const corner = vec3();

export class NameTags {
  private readonly brush: CanvasRenderingContext2D;
  private readonly picture: DynamicTexture;
  private readonly mesh: Mesh;
  private readonly positions = new Float32Array(3 * CORNERS * MOST_PLAYERS);
  private readonly uvs = new Float32Array(2 * CORNERS * MOST_PLAYERS);
  /** By seat, and those that show, the furthest first. */
  private readonly tags = Array.from({ length: MOST_PLAYERS }, (_, seat): Tag => {
    return { seat, name: '', remark: '', isLit: false, range: 0, bearing: 0, foot: 0, width: 0, lines: 1, lift: 0 };
  });
  private readonly shown: Tag[] = [];

  constructor(
    { scene }: Stage,
    private readonly isSpeaking: (friend: Friend) => boolean,
  ) {
    const canvas = new OffscreenCanvas(DENSITY * TAG.width, DENSITY * 2 * TAG.line * MOST_PLAYERS);
    // This flag keeps the picture in main memory, where it outlives a lost GL context.
    this.brush = canvas.getContext('2d', { willReadFrequently: true }) as unknown as CanvasRenderingContext2D;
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
    this.mesh.setIndices(this.tags.flatMap((_, tag) => [0, 1, 2, 2, 1, 3].map((i) => CORNERS * tag + i)));
    this.mesh.isVisible = false;
  }

  update(friends: readonly Friend[], { eye, elapsed }: Frame): void {
    const { mesh, shown } = this;
    let count = 0;
    let isStale = false;
    for (let i = 0; i < friends.length; i++) {
      if (!friends[i].isSeen) continue;
      const tag = this.tags[friends[i].member.seat];
      if (this.repaint(tag, friends[i])) isStale = true;
      sight(tag, eye, friends[i].pose.head.position);
      let place = count++;
      for (; place > 0 && shown[place - 1].range < tag.range; place--) shown[place] = shown[place - 1];
      shown[place] = tag;
    }
    if (isStale) this.upload();
    mesh.isVisible = count > 0;
    if (count === 0) return;
    for (let i = 0; i < count; i++) {
      shown[i].lift = ease(shown[i].lift, liftOver(shown, i), LIFTING_SECONDS, elapsed);
      this.place(i, shown[i], eye);
    }
    mesh.getVertexBuffer('position')!.update(this.positions);
    mesh.getVertexBuffer('uv')!.update(this.uvs);
    mesh.subMeshes[0].indexCount = 6 * count;
  }

  private place(quad: number, { seat, range, bearing, foot, lift }: Tag, eye: Vec3): void {
    const metresPerPoint = Math.max(NEAR, range) * RADIANS_PER_POINT;
    for (let i = 0; i < CORNERS; i++) {
      const right = i & 1;
      const up = i >> 1;
      const vertex = CORNERS * quad + i;
      stride(
        corner,
        stride(corner, eye, bearing, range),
        bearing - Math.PI / 2,
        (right - 0.5) * TAG.width * metresPerPoint,
      );
      corner.y += (foot + lift + 2 * up * TAG.line) * metresPerPoint;
      store(this.positions, vertex, corner);
      this.uvs[2 * vertex] = right;
      this.uvs[2 * vertex + 1] = (seat + 1 - up) / MOST_PLAYERS;
    }
  }

  /** Returns whether it had to. A name is lit while its owner speaks. */
  private repaint(tag: Tag, friend: Friend): boolean {
    const { name, seat } = friend.member;
    const remark = friend.isAway ? 'Away' : friend.phrase ? PHRASES[friend.phrase] : '';
    const isLit = this.isSpeaking(friend);
    if (tag.name === name && tag.remark === remark && tag.isLit === isLit) return false;
    const { brush } = this;
    brush.setTransform(DENSITY, 0, 0, DENSITY, 0, DENSITY * 2 * TAG.line * seat);
    brush.clearRect(0, 0, TAG.width, 2 * TAG.line);
    const colours = isLit ? [COLOURS.birch, COLOURS.sunk] : [COLOURS.pine, COLOURS.cream];
    const width = Math.max(
      paintPill(brush, name, 1.5 * TAG.line, [...colours, hatColour(seat)]),
      remark ? paintPill(brush, remark, 0.5 * TAG.line, [COLOURS.cream, COLOURS.sunk]) : 0,
    );
    Object.assign(tag, { name, remark, isLit, width, lines: remark ? 2 : 1 });
    return true;
  }

  private upload(): void {
    this.picture.update(false, true);
  }
}

function sight(tag: Sighting, eye: Vec3, head: Vec3): void {
  tag.range = levelDistance(eye, head);
  tag.bearing = yawTo(eye, head);
  tag.foot = (head.y + OVER_HEAD - eye.y) / (Math.max(NEAR, tag.range) * RADIANS_PER_POINT);
}

/** Friends stand in a row, so their tags often line up. This is how far one must rise to clear those before it in the list. */
function liftOver(tags: readonly Sighting[], index: number): number {
  const { bearing, foot, width } = tags[index];
  let lift = 0;
  for (let i = 0; i < index; i++) {
    const other = tags[i];
    const apart = Math.abs(wrapAngle(other.bearing - bearing)) / RADIANS_PER_POINT;
    if (apart < (width + other.width) / 2)
      lift = Math.max(lift, other.foot + other.lift + other.lines * TAG.line - foot);
  }
  return lift;
}

/** Words that are too wide for the tag are squeezed. Returns the pill's width. */
function paintPill(brush: CanvasRenderingContext2D, words: string, y: number, [plate, ink, dot]: string[]): number {
  const indent = dot ? 14 : 0;
  Object.assign(brush, { font: font('small', 'bold'), lineCap: 'round', textBaseline: 'middle' });
  const width = Math.min(brush.measureText(words).width, TAG.width - PILL - indent);
  const left = (TAG.width - width - indent) / 2;
  strokeBar(brush, [left + 2, TAG.width - left - 2], y, PILL, plate);
  if (dot) fillDot(brush, left + 2, y, 6, dot);
  brush.fillStyle = ink;
  brush.fillText(words, left + indent, y + 1, width);
  return width + indent + PILL;
}
