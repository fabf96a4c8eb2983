import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { WRAPS } from '../../../content/keepsakes/wraps';
import { copy, vec3, type Vec3 } from '../../../math/vec3';
import type { AnglerPose } from '../../../sim/angler/pose';
import type { AnglerStage } from '../anglerStage';
import { Armature, scaleBone } from '../armature';
import type { Hands } from '../hands/hands';
import type { LinePath } from '../line/linePath';
import { guideAt, threadRod, type Guide } from '../line/threading';
import { joinParts, type Model } from '../model';
import type { OutfitView } from '../outfitView';
import { createCustomMeshes } from '../ownRod/customMeshes';
import type { CustomRod } from '../ownRod/readRod';
import { createSkinnedMesh } from '../skinnedMesh';
import { poseBlank } from './blankPose';
import { blankRadiusAt, CRANK, GUIDES, HANDLE, KNOB } from './layout';
import { ReelPose } from './reelPose';
import { repaint, windSpirals } from './wrap';

/** How a rod is made from the model. */
export interface RodBuild {
  parts: readonly string[];
  /** What the line runs through. The last is the tip. */
  guides: readonly Guide[];
  /** How many times their modelled size the handle and the reel are. */
  handleSize: number;
  finish(rod: VertexData): VertexData;
}

const AS_MODELLED: RodBuild = {
  parts: ['blank', 'guides', 'handle', 'reel'],
  guides: GUIDES.map(({ centre }) => guideAt(centre)),
  handleSize: 1,
  finish: (rod) => rod,
};

const spool = vec3();
const turn = vec3();

/** A rod with a spinning reel: ours, or a player's own with whichever of our parts it lacks. */
export class RodView implements OutfitView {
  readonly armature: Armature;
  private guides: readonly Guide[];
  private ownReel: Vec3 | null = null;
  private readonly ours: Mesh;
  private readonly reel: ReelPose;
  private custom: Mesh[] = [];
  private shown: CustomRod | null = null;
  private wrap = WRAPS[0];

  constructor(
    private readonly stage: AnglerStage,
    private readonly model: Model,
    private readonly build = AS_MODELLED,
  ) {
    this.armature = Armature.clone(stage, model.skeleton);
    this.reel = new ReelPose(this.armature);
    this.guides = build.guides;
    this.ours = createSkinnedMesh(stage, 'rod', build.finish(joinParts(model, build.parts)), this.armature);
    scaleBone(this.armature.bones[HANDLE], vec3(build.handleSize, build.handleSize, build.handleSize));
  }

  update(pose: AnglerPose, dt: number): void {
    if (pose.keepsakes.wrap !== this.wrap) {
      this.wrap = pose.keepsakes.wrap;
      this.buildOurs();
    }
    poseBlank(this.armature, pose);
    this.reel.update(pose.reel, pose.side, dt);
  }

  knob(out: Vec3): Vec3 {
    return this.armature.carry(out, CRANK, KNOB);
  }

  /** The line turns round the finger, or else round the roller, which a player's own reel lacks. */
  thread(path: LinePath, { reel }: AnglerPose, hands: Hands): void {
    if (this.ownReel) this.armature.carry(spool, HANDLE, this.ownReel);
    else this.reel.lineStart(spool, reel);
    if (reel.fingerOn) hands.rod.indexTip(turn);
    else if (this.ownReel || reel.bailOpen) copy(turn, spool);
    else this.reel.roller(turn);
    threadRod(path, spool, turn, this.armature, this.guides);
  }

  /** Null brings ours back. If this rejects, nothing has changed. */
  async show(rod: CustomRod | null): Promise<void> {
    const meshes = rod ? await createCustomMeshes(this.stage, rod.surfaces, this.armature) : [];
    for (const mesh of this.custom) mesh.dispose(false, true);
    for (const mesh of meshes) mesh.isVisible = true;
    this.custom = meshes;
    this.shown = rod;
    this.buildOurs();
    this.guides = rod ? guidesOf(rod) : this.build.guides;
    this.ownReel = rod?.reel ?? null;
  }

  /** The wrap colours whichever parts are ours, and its threads go only on our own blank. */
  private buildOurs(): void {
    const { shown, model, wrap, build } = this;
    const lent = shown ? partsMissingFrom(shown) : build.parts;
    this.ours.isVisible = lent.length > 0;
    if (lent.length === 0) return;
    const vertices = repaint(joinParts(shown ? withGuidesUnder(shown, model) : model, lent), wrap);
    if (!shown) windSpirals(vertices, wrap);
    build.finish(vertices).applyToMesh(this.ours);
  }
}

function partsMissingFrom({ guides, hasHandle, reel }: CustomRod): string[] {
  return [...(guides.length > 0 ? [] : ['guides']), ...(hasHandle ? [] : ['handle']), ...(reel ? [] : ['reel'])];
}

function guidesOf(rod: CustomRod): Guide[] {
  const ours = GUIDES.map(({ centre: { x, y, z } }) => vec3(x, y - dropAt(rod, z), z));
  return (rod.guides.length > 0 ? [...rod.guides, ...ours.slice(-1)] : ours).map(guideAt);
}

function withGuidesUnder(rod: CustomRod, model: Model): Model {
  const guides = joinParts(model, ['guides']);
  guides.positions = guides.positions!.map((value, at, all) =>
    at % 3 === 1 ? value - dropAt(rod, all[at + 1]) : value,
  );
  return { ...model, parts: new Map(model.parts).set('guides', guides) };
}

/** How far our guides must be lowered, lest a thicker blank swallow them. */
function dropAt(rod: CustomRod, z: number): number {
  return Math.max(0, rod.radiusAt(z) - blankRadiusAt(z));
}
