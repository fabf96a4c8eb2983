/** Every angler but the player, in two draws however many there are: one for all that is solid, and one for the lines. */
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import source from '../../../shaders/tackle.glsl?raw';
import { toWorld } from '../../math/pose';
import { copy, distance, load, vec3 } from '../../math/vec3';
import type { AnglerPose } from '../../sim/angler/pose';
import { BONE_COUNT, CRANK_HUBS } from '../../sim/tackle/dimensions';
import type { World } from '../../sim/world/world';
import { LINE_COLOURS, LineMesh } from '../angler/line/lineMesh';
import type { LinePath } from '../angler/line/linePath';
import { withRaisedLine } from '../angler/line/raisedLine';
import { createNoiseTexture, NOISE_CELLS } from '../angler/noiseTexture';
import { COLOURINGS } from '../figure/colourings';
import { FloatTable } from '../floatTable';
import { LitMaterial } from '../litMaterial';
import { createMesh, discard } from '../meshes';
import { DRAW_ORDER, type Frame, type Stage, type View } from '../view';
import { Dress, join } from './dress';
import { BONES } from './layout';
import { FLOATS_PER_BONE, Posing } from './posing';

/** Seconds between one angler's changes of dress, each of which costs a few frames. */
const CHANGING_SECONDS = 1.5;
/** Metres: a figure is drawn in full from when it is within the first until it is beyond the second. */
const NEAR = [7.5, 8.5];
/** All lines are drawn as one tapered one: at full girth it is a fly line, and at this it is nylon. */
const NYLON_GIRTH = 0.3;
const AS_TAPERED = { material: 'nylon', diameter: 0.001, isTapered: true } as const;
const DRAWN_AS = { 'line.smoothing': 1, 'line.thickness': 1.5 };
/** The share of a fly line's points that is leader. */
const LEADER = 0.2;
/** The most points that are drawn of one line. */
const MOST_POINTS = 14;

const point = vec3();

/** One row of the bones' texture, and whoever is drawn with it. */
interface Berth {
  posing: Posing;
  dress: Dress;
  /** Seconds until they may change again. */
  changing: number;
  isNear: boolean;
}

export class OthersView implements View {
  private readonly rows = new Float32Array(FLOATS_PER_BONE * BONES * COLOURINGS.length);
  private readonly bones: FloatTable;
  private readonly root: TransformNode;
  private readonly mesh: Mesh;
  private readonly lines: LineMesh;
  /** By colouring, so that nobody is built again because someone else has gone. */
  private readonly berths: Berth[];
  /** A bit for each colouring that is in the mesh. */
  private built = 0;

  private constructor({ scene }: Stage) {
    const floats = FLOATS_PER_BONE * BONES;
    this.bones = new FloatTable(scene, this.rows, floats / 4);
    const material = new LitMaterial(scene, 'others', source, {
      attributes: ['position', 'normal', 'color', 'matricesIndices', 'matricesWeights'],
      textures: { noise: createNoiseTexture(scene), boneRows: this.bones },
      defines: [`NOISE_CELLS ${NOISE_CELLS}`, `BONES_A_ROW ${BONES}`],
      twoSided: true,
    });
    this.root = new TransformNode('others', scene);
    this.root.setEnabled(false);
    this.mesh = createMesh(material, DRAW_ORDER.held);
    this.mesh.parent = this.root;
    this.lines = new LineMesh({ scene, root: this.root }, LINE_COLOURS.nylon);
    this.berths = COLOURINGS.map((_, row) => {
      const posing = new Posing(this.rows.subarray(row * floats, (row + 1) * floats));
      return { posing, dress: new Dress(), changing: 0, isNear: false };
    });
  }

  static async create(stage: Stage): Promise<OthersView> {
    const view = new OthersView(stage);
    await (view.mesh.material as LitMaterial).effect.whenCompiledAsync();
    return view;
  }

  /** It leaves out the first pose, which is the player's. */
  update({ waves }: World, poses: readonly AnglerPose[], frame: Frame): void {
    const isShown = poses.length > 1 && frame.playing;
    if (this.root.isEnabled(false) !== isShown) this.root.setEnabled(isShown);
    if (!isShown) return;
    this.dress(poses, frame);
    const path = this.lines.begin(AS_TAPERED, DRAWN_AS, frame);
    for (let i = 1; i < poses.length; i++) {
      const angler = withRaisedLine(poses[i], waves);
      this.berths[angler.colouring].posing.update(angler, frame.eye, frame.elapsed);
      if (angler.rodAside < 1) addLine(path, angler);
    }
    this.lines.end();
    this.bones.send(COLOURINGS.length);
  }

  dispose(): void {
    discard(this.root);
  }

  private dress(poses: readonly AnglerPose[], { eye, elapsed }: Frame): void {
    let present = 0;
    let hasChanged = false;
    for (let i = 1; i < poses.length; i++) {
      const berth = this.berths[poses[i].colouring];
      present |= 1 << poses[i].colouring;
      // Where time stands still, nothing is waited for.
      berth.changing -= elapsed || Infinity;
      const isNear = distance(eye, poses[i].head.position) < NEAR[berth.isNear ? 1 : 0];
      if (berth.changing > 0 || (isNear === berth.isNear && berth.dress.fits(poses[i]))) continue;
      berth.isNear = isNear;
      berth.dress.putOn(poses[i]);
      berth.changing = CHANGING_SECONDS;
      hasChanged = true;
    }
    if (!hasChanged && present === this.built) return;
    this.built = present;
    join(
      this.berths.flatMap(({ dress, isNear }, row) => (present & (1 << row) ? dress.piecesFor(row, isNear) : [])),
    ).applyToMesh(this.mesh);
  }
}

/** From the reel, along the blank, and out to the hook. */
function addLine(path: LinePath, { grip, rod, line, rig, lure, hook }: AnglerPose): void {
  const isFly = rig.outfit === 'fly';
  path.girth = isFly ? 1 : NYLON_GIRTH;
  copy(point, CRANK_HUBS[rig.outfit]).x = 0;
  path.add(toWorld(point, grip, point));
  for (let node = 4; node <= BONE_COUNT; node += 3) path.add(load(point, rod, node));
  path.endPiece();

  const count = Math.min(line.count, MOST_POINTS);
  path.add(load(point, rod, BONE_COUNT));
  for (let i = 1; i < count; i++) {
    if (i > (1 - LEADER) * count) path.girth = NYLON_GIRTH;
    path.add(load(point, line.points, Math.round((i * (line.count - 1)) / (count - 1))));
  }
  if (distance(lure, hook) > 0) path.add(hook);
  path.endPiece();
}
