import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import handUrl from '../../../assets/hand.glb?url';
import netUrl from '../../../assets/net.glb?url';
import rigsUrl from '../../../assets/rigs.glb?url';
import rodUrl from '../../../assets/rod.glb?url';
import { copy, distance, vec3 } from '../../math/vec3';
import { sideOf } from '../../sim/anglers/stance';
import type { Game } from '../../sim/state';
import type { Frame, Stage, View } from '../view';
import { HandPose } from './hands/handPose';
import { NET_SKELETON } from './hands/layout';
import { OtherHand } from './hands/otherHand';
import { Joints } from './joints';
import { LineMesh } from './line/lineMesh';
import { threadChain, threadRod } from './line/threading';
import { joinParts, loadParts, type Parts } from './model';
import { RigView } from './rigs/rigView';
import { CRANK, KNOB } from './rod/layout';
import { RodView } from './rod/rodView';
import { createSkinnedMesh } from './skinnedMesh';
import type { TackleStage } from './tackleStage';

/** A camera farther from the rod than this, in metres, is an onlooker's. */
const ARMS_REACH = 1.1;

const knob = vec3();
const spool = vec3();
const turn = vec3();

/** Everything in the player's hands, and the line from there to the hook. */
export class TackleView implements View {
  readonly rod: RodView;
  private readonly stage: TackleStage;
  private readonly rodHand = new HandPose();
  private readonly otherHand = new OtherHand();
  private readonly net = new Joints(NET_SKELETON);
  private readonly netMesh: Mesh;
  private readonly line: LineMesh;
  private readonly rig: RigView;

  constructor(stage: Stage, rod: Parts, hand: Parts, net: Parts, rigs: Parts) {
    this.stage = { scene: stage.scene, root: new TransformNode('tackle', stage.scene) };
    this.rod = new RodView(this.stage, rod);
    createSkinnedMesh(this.stage, 'rod hand', joinParts(hand, ['glove']), this.rodHand.joints);
    createSkinnedMesh(this.stage, 'other hand', joinParts(hand, ['glove']), this.otherHand.pose.joints);
    this.netMesh = createSkinnedMesh(this.stage, 'net', joinParts(net, ['frame']), this.net);
    this.line = new LineMesh(this.stage);
    this.rig = new RigView(this.stage, rigs);
  }

  update(game: Game, frame: Frame): void {
    const { tackle, input } = game;
    const side = sideOf(game.params['player.hand']);
    // In a headset the player's elbows are not known, and a wrong arm is worse than none.
    const head = !frame.inVr && distance(input.head.position, input.grip.position) < ARMS_REACH ? input.head : null;
    // Play puts the rod in the hand: before that it would cut across the title.
    if (this.stage.root.isEnabled() !== frame.playing) this.stage.root.setEnabled(frame.playing);

    this.rod.update(game, side, frame.dt);
    this.rodHand.update(input.grip, side, tackle.reel.fingerOn ? 'line' : 'rod', head, frame.dt);
    this.otherHand.update(game, this.rod.joints.carry(knob, CRANK, KNOB), side, head, frame.dt);
    this.net.place(0, input.otherHand);
    this.netMesh.isVisible = game.holding === 'net';
    this.rig.update(game, frame);
    this.drawLine(game, frame);
  }

  private drawLine({ params, tackle }: Game, frame: Frame): void {
    this.rod.reel.lineStart(spool, tackle.reel);
    if (tackle.reel.fingerOn) this.rodHand.indexTip(turn);
    else if (tackle.reel.bailOpen) copy(turn, spool);
    else this.rod.reel.roller(turn);

    const path = this.line.begin(params, frame);
    threadRod(path, spool, turn, this.rod.joints, this.rod.guides);
    threadChain(path, tackle);
    this.line.end();
  }
}

export async function createTackleView(stage: Stage): Promise<TackleView> {
  const models = await Promise.all([
    loadParts(stage.scene, rodUrl, 'the rod'),
    loadParts(stage.scene, handUrl, 'the hands'),
    loadParts(stage.scene, netUrl, 'the net'),
    loadParts(stage.scene, rigsUrl, 'the float and lures'),
  ]);
  return new TackleView(stage, ...models);
}
