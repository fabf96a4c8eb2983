import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import handUrl from '../../../assets/hand.glb?url';
import netUrl from '../../../assets/net.glb?url';
import rodUrl from '../../../assets/rod.glb?url';
import type { Outfit } from '../../content/rigs/rig';
import { distance, vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import type { AnglerPose } from '../../sim/angler/pose';
import { NET_BAG } from '../../sim/cloth/netBag';
import type { World } from '../../sim/world/world';
import { ClothMesh } from '../clothMesh';
import { Figure } from '../figure/figure';
import { Drips } from '../fish/drips';
import { discard } from '../meshes';
import type { Frame, Stage } from '../view';
import type { AnglerStage } from './anglerStage';
import { Armature, placeBone } from './armature';
import { Hands } from './hands/hands';
import { NET_GRIP, NET_HEAD } from './hands/layout';
import { LineMesh } from './line/lineMesh';
import { withRaisedLine } from './line/raisedLine';
import { threadLine } from './line/threading';
import { joinParts, loadModel, toVertexData, type Model } from './model';
import type { OutfitView } from './outfitView';
import { RigView } from './rigs/rigView';
import { RodView } from './rod/rodView';
import { modelRest, SURF_BUILD } from './rod/surfRod';
import { createSkinnedMesh } from './skinnedMesh';

/** A camera farther from the rod than this, in metres, is an onlooker's. */
const ARMS_REACH = 1.1;

const knob = vec3();

/** The loaded models, which every angler is made from. */
export interface AnglerModels extends Record<'rod' | 'hand' | 'net', Model> {
  /** Makes a fly rod, once that has been fetched. Until then the spinning rod stands in. */
  flyRod?: (stage: AnglerStage) => OutfitView;
}

export async function loadAnglerModels(scene: Scene): Promise<AnglerModels> {
  const [rod, hand, net] = await Promise.all([
    loadModel(scene, rodUrl, 'the rod'),
    loadModel(scene, handUrl, 'the hands'),
    loadModel(scene, netUrl, 'the net'),
  ]);
  return { rod, hand, net };
}

/** The player's hands, everything in them, and the line from there to the hook. It is drawn from a pose alone. */
export class AnglerView {
  readonly rod: RodView;
  readonly hands: Hands;
  private readonly stage: AnglerStage;
  /** The rod, the line and the rig, which are put aside together. */
  private readonly tackle: AnglerStage;
  /** Of these, one is shown. Each but the first is filled when it is first taken up. */
  private readonly outfits: Record<Outfit, AnglerStage>;
  private flyRod?: OutfitView;
  private surfRod?: OutfitView;
  private rest?: { mesh: Mesh; armature: Armature };
  private readonly drips: Drips;
  private readonly net: Armature;
  private readonly netMesh: Mesh;
  private readonly bag: ClothMesh;
  private readonly line: LineMesh;
  private readonly rig: RigView;
  private readonly figure: Figure;

  constructor(
    stage: Stage,
    private readonly models: AnglerModels,
  ) {
    const { scene } = stage;
    const { rod, hand, net } = models;
    this.stage = { scene, root: new TransformNode('angler', scene) };
    this.tackle = partOf(this.stage, 'tackle');
    const part = (outfit: Outfit): AnglerStage => partOf(this.tackle, `${outfit} outfit`);
    this.outfits = { spinning: part('spinning'), fly: part('fly'), surf: part('surf') };
    this.drips = new Drips(stage);
    this.rod = new RodView(this.outfits.spinning, rod);
    this.hands = new Hands(this.stage, hand);
    this.net = Armature.clone(this.stage, net.skeleton);
    this.netMesh = createSkinnedMesh(this.stage, 'net', joinParts(net, ['frame']), this.net);
    this.figure = new Figure(this.stage);
    this.line = new LineMesh(this.tackle);
    this.rig = new RigView(this.tackle);
    this.bag = new ClothMesh(scene, NET_BAG);
    this.bag.mesh.parent = this.stage.root;
  }

  /** The rig rides the world's waves, and the line is drawn as its parameters ask. `whole` shows the figure. */
  update(
    pose: AnglerPose,
    { waves, params }: Pick<World, 'waves' | 'params'>,
    frame: Frame,
    whole = frame.onlooking === true,
  ): void {
    // In a headset the player's elbows are not known, and a wrong arm is worse than none.
    const hasArms = !whole && !frame.inVr && distance(pose.head.position, pose.grip.position) < ARMS_REACH;
    // Play puts the rod in the hand: before that it would cut across the title.
    show(this.stage, frame.playing);
    show(this.tackle, pose.rodAside < 1);

    const outfit = this.takeUpOutfit(pose);
    outfit.update(pose, frame.dt);
    this.hands.update(pose, outfit.knob(knob), hasArms, frame.dt);
    this.figure.update(pose, this.hands, whole);
    this.drawNet(pose);
    this.drawRest(pose);
    this.drips.update(pose, frame.dt);
    const raised = withRaisedLine(pose, waves);
    this.rig.update(raised, waves, frame);
    this.drawLine(outfit, raised, params, frame);
  }

  dispose(): void {
    this.drips.dispose();
    discard(this.stage.root);
  }

  private takeUpOutfit({ rig }: AnglerPose): OutfitView {
    const { spinning, fly, surf } = this.outfits;
    let view: OutfitView = this.rod;
    if (rig.outfit === 'fly') view = (this.flyRod ??= this.models.flyRod?.(fly)) ?? view;
    if (rig.outfit === 'surf') view = this.surfRod ??= new RodView(surf, this.models.rod, SURF_BUILD);
    show(spinning, view === this.rod);
    show(fly, view === this.flyRod);
    show(surf, view === this.surfRod);
    return view;
  }

  private drawRest({ rig, rest }: AnglerPose): void {
    const isUp = rig.lead !== undefined;
    if (isUp && !this.rest) {
      const armature = Armature.build(this.stage, 'rest', [{ name: 'rest', parent: -1, pivot: vec3() }]);
      this.rest = { armature, mesh: createSkinnedMesh(this.stage, 'rest', toVertexData(modelRest()), armature) };
    }
    if (!this.rest) return;
    this.rest.mesh.isVisible = isUp;
    if (isUp) placeBone(this.rest.armature.root, rest);
  }

  private drawNet({ holding, otherHand, netHead, bag }: AnglerPose): void {
    this.netMesh.isVisible = this.bag.mesh.isVisible = holding === 'net';
    if (holding !== 'net') return;
    placeBone(this.net.bones[NET_GRIP], otherHand);
    placeBone(this.net.bones[NET_HEAD], netHead);
    this.bag.show(bag);
  }

  private drawLine(outfit: OutfitView, pose: AnglerPose, params: Params, frame: Frame): void {
    const path = this.line.begin(pose.line, params, frame);
    outfit.thread(path, pose, this.hands, frame.dt);
    threadLine(path, pose.line, pose.hook);
    this.line.end();
  }
}

function partOf({ scene, root }: AnglerStage, name: string): AnglerStage {
  return { scene, root: Object.assign(new TransformNode(name, scene), { parent: root }) };
}

function show({ root }: AnglerStage, isShown: boolean): void {
  if (root.isEnabled(false) !== isShown) root.setEnabled(isShown);
}
