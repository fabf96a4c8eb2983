import { byId } from '../../content/ids';
import { KEEPSAKES, plainKeepsakes } from '../../content/keepsakes';
import type { Keepsakes } from '../../content/keepsakes/keepsake';
import type { Offering, Rig } from '../../content/rigs/rig';
import { copyPose, pose, toLocal, toWorld, type Pose } from '../../math/pose';
import { add, copy, load, store, subtract, vec3, type Vec3 } from '../../math/vec3';
import type { Params } from '../../params/table';
import { NET_BAG, pinToHoop } from '../cloth/netBag';
import { copyEvents, createEventList, type EventList } from '../events';
import { BUTT, endNode, MAX_LINE_LINKS, TIP, type Chain } from '../tackle/chain';
import { BONE_COUNT } from '../tackle/dimensions';
import type { Line } from '../tackle/line';
import { nodeSpeed } from '../tackle/readings';
import type { Reel } from '../tackle/reel';
import type { Tackle } from '../tackle/tackle';
import { copyFishPose, createFish, type FishPose } from '../world/fish';
import { offeringOf, type Angler, type Holding, type Phase } from './angler';
import { isFingerDown } from './casting';
import type { Move } from './fight/state';
import { createBends } from './fingers';
import { isLineInHand } from './flyCasting';
import type { InputRecord } from './inputRecord';
import { netHeadOf } from './landing/nets';
import { rodGripOf } from './landing/rodAside';
import { createLie, type Lie } from './landing/spine';
import { restPoseOf } from './rodRest';
import { sideOf } from './stance';

/** What can be seen of a reel. */
export type ReelState = Pick<
  Reel,
  'bailOpen' | 'fingerOn' | 'crankAngle' | 'crankRate' | 'payOutSpeed' | 'windInSpeed'
>;

/**
 * All that is needed to draw an angler, in the world's frame. It shares nothing that moves with the simulation, so
 * one that arrived from elsewhere is drawn in just the same way.
 */
export interface AnglerPose {
  phase: Phase;
  /** The height of what the angler stands on, in metres. */
  floor: number;
  /** How far speech opens the mouth, from 0 to 1. The simulation has no voices, and leaves this as it is. */
  voice: number;
  /** Nor does it change these: which of the figure's colourings is worn, and how far the other hand is open in a wave. */
  colouring: number;
  waving: number;
  head: Pose;
  /** The rod's handle, which is in the rod hand unless `rodAside` or `rested` is above 0. Right aside, the rod is not drawn. */
  grip: Pose;
  rodAside: number;
  /** From 0 to 1, as the rod goes from the hand into its rest; and where its handle then lies. */
  rested: number;
  rest: Pose;
  /** The frame of the net's head, while that is held. */
  netHead: Pose;
  rodHand: Pose;
  otherHand: Pose;
  fingers: InputRecord['fingers'];
  /** 1 if the rod is in the right hand, and −1 if it is in the left. */
  side: number;
  keepsakes: Keepsakes;
  holding: Holding;
  /** x, y and z of the blank's eleven nodes, from butt to tip. */
  rod: Float64Array;
  reel: ReelState;
  line: LinePose;
  /** A fly line runs through the other hand. */
  lineInHand: boolean;
  rig: Rig;
  /** The bait on its hook, or the rig itself. Null for a bare hook. */
  offering: Offering | null;
  lure: Vec3;
  /** In m/s: its whole speed, and its level speed through the water. */
  lureSpeed: number;
  lureSlip: number;
  hook: Vec3;
  /** The fish on the line, in the net or in the hand. */
  fish: FishPose | null;
  /** How it lies in the hands, and how far the rod hand is under it too, from 0 to 1. */
  lie: Lie;
  twoHanded: number;
  /** What it is doing while it is being played, and how far through that it is, from 0 to 1. */
  move: Move | null;
  moveProgress: number;
  /** Newtons at the hook. */
  pull: number;
  /** x, y and z of the knots of the net's bag, while that is held. */
  bag: Float64Array;
  /** What has happened to the angler in this frame. */
  events: EventList;
}

export interface LinePose extends Pick<Line, 'material' | 'diameter'> {
  /** x, y and z of `count` points, from the rod's tip as it was simulated to the line's end. */
  points: Float64Array;
  count: number;
  /** Its diameter at each of them, as a share of `diameter`: 1 unless it tapers. */
  girths: Float64Array;
  isTapered: boolean;
  /** The point before which it has torn, or −1. */
  tornAt: number;
}

export function createAnglerPose(angler: Angler): AnglerPose {
  const { rig, chain } = angler.tackle;
  const { material, diameter } = chain.line;
  const blank: AnglerPose = {
    phase: 'ready',
    floor: 0,
    voice: 0,
    colouring: angler.id,
    waving: 0,
    head: pose(),
    grip: pose(),
    rodAside: 0,
    rested: 0,
    rest: pose(),
    netHead: pose(),
    rodHand: pose(),
    otherHand: pose(),
    fingers: { rod: createBends(), other: createBends() },
    side: 1,
    keepsakes: plainKeepsakes(),
    holding: 'nothing',
    rod: new Float64Array(3 * (BONE_COUNT + 1)),
    reel: { bailOpen: false, fingerOn: false, crankAngle: 0, crankRate: 0, payOutSpeed: 0, windInSpeed: 0 },
    line: {
      material,
      diameter,
      points: new Float64Array(3 * (MAX_LINE_LINKS + 1)),
      count: 0,
      girths: new Float64Array(MAX_LINE_LINKS + 1),
      isTapered: false,
      tornAt: -1,
    },
    lineInHand: false,
    rig,
    offering: rig,
    lure: vec3(),
    lureSpeed: 0,
    lureSlip: 0,
    hook: vec3(),
    fish: null,
    lie: createLie(),
    twoHanded: 0,
    move: null,
    moveProgress: 0,
    pull: 0,
    bag: new Float64Array(3 * NET_BAG.count),
    events: createEventList(),
  };
  return writePose(blank, angler);
}

export function writePose(out: AnglerPose, angler: Angler): AnglerPose {
  const { input, tackle, params, fishOn } = angler;
  out.phase = angler.phase;
  out.floor = angler.stand.floor.y;
  copyPose(out.head, input.head);
  copyPose(out.grip, rodGripOf(angler));
  out.rodAside = angler.landing.rodAside;
  out.rested = angler.rest.share;
  if (tackle.rig.lead) restPoseOf(out.rest, angler.stand, params['player.hand']);
  copyPose(out.rodHand, input.grip);
  copyPose(out.otherHand, input.otherHand);
  out.fingers.rod.set(input.fingers.rod);
  out.fingers.other.set(input.fingers.other);
  out.side = sideOf(params['player.hand']);
  writeKeepsakes(out.keepsakes, params);
  out.holding = angler.holding;
  writeRod(out.rod, tackle, out.grip);
  writeReel(out.reel, tackle.reel);
  writeLine(out.line, tackle.chain);
  writeLineHand(out, angler);
  out.rig = tackle.rig;
  out.offering = angler.bait.stolen ? null : offeringOf(tackle.rig, params);
  copy(out.lure, tackle.lure);
  out.lureSpeed = nodeSpeed(tackle, endNode(tackle.chain));
  out.lureSlip = angler.lineEnd.slip;
  copy(out.hook, tackle.hook);
  if (angler.phase === 'ready') hangFromTip(out);
  out.fish = fishOn && copyFishPose(out.fish ?? createFish(fishOn.species, fishOn.length), fishOn);
  writeHold(out, angler);
  const { move, seconds, duration } = angler.fight.struggle;
  out.move = angler.phase === 'fighting' ? move : null;
  out.moveProgress = seconds < duration ? seconds / duration : 1;
  out.pull = tackle.wear.knotLoad;
  if (angler.holding === 'net') {
    out.bag.set(angler.bag.position);
    // The hoop is drawn at the hand's newest pose, which the cloth's last step may not have seen.
    pinToHoop(out.bag, netHeadOf(out.netHead, input.otherHand, angler.stand.landing));
  }
  copyEvents(out.events, angler.events);
  return out;
}

function writeKeepsakes(out: Keepsakes, params: Params): void {
  out.hat = byId(KEEPSAKES.hat, params['player.hat']);
  out.float = byId(KEEPSAKES.float, params['player.float']);
  out.wrap = byId(KEEPSAKES.wrap, params['player.wrap']);
  out.pennant = byId(KEEPSAKES.pennant, params['player.pennant']);
}

function writeHold(out: AnglerPose, { holding, landing: { lie, twoHanded } }: Angler): void {
  out.lie.front = lie.front;
  out.lie.back = lie.back;
  out.lie.sag = holding === 'fish' ? lie.sag : 0;
  out.twoHanded = holding === 'fish' ? twoHanded : 0;
}

const point = vec3();
const shift = vec3();

/** The simulation's grip trails the hand by up to a step, so the rod's nodes are moved rigidly from it to the hand. */
function writeRod(out: Float64Array, { chain, grip }: Tackle, hand: Pose): void {
  for (let node = BUTT; node <= TIP; node++) {
    store(out, node - BUTT, toWorld(point, hand, toLocal(point, grip, load(point, chain.position, node))));
  }
}

/** A rig that hangs goes with the rod as it is drawn: in a pause, the hand moves on and the simulation does not. */
function hangFromTip({ rod, line, lure, hook }: AnglerPose): void {
  subtract(shift, load(shift, rod, BONE_COUNT), load(point, line.points, 0));
  for (let i = 0; i < line.count; i++) store(line.points, i, add(point, load(point, line.points, i), shift));
  add(lure, lure, shift);
  add(hook, hook, shift);
}

function writeReel(out: ReelState, reel: Reel): void {
  out.bailOpen = reel.bailOpen;
  out.fingerOn = reel.fingerOn;
  out.crankAngle = reel.crankAngle;
  out.crankRate = reel.crankRate;
  out.payOutSpeed = reel.payOutSpeed;
  out.windInSpeed = reel.windInSpeed;
}

/** A reel does not know which hand holds its line. A hand that mimes has it under the rod hand's finger only to strip it. */
function writeLineHand(out: AnglerPose, angler: Angler): void {
  const { mimesLine, crank } = angler.input;
  out.lineInHand = mimesLine || isLineInHand(angler);
  if (out.lineInHand) out.reel.fingerOn = mimesLine ? crank > 0 : isFingerDown(angler);
}

function writeLine(out: LinePose, { line, position, diameter, count, tornLink }: Chain): void {
  out.material = line.material;
  out.diameter = line.diameter;
  out.count = count - TIP;
  out.tornAt = tornLink < 0 ? -1 : tornLink - TIP;
  for (let i = 0; i < 3 * out.count; i++) out.points[i] = position[3 * TIP + i];
  out.isTapered = line.taper !== null;
  // The tip is the rod's node, and takes the girth of the line that leaves it.
  for (let i = 0; i < out.count; i++) out.girths[i] = line.taper ? diameter[TIP + (i || 1)] / line.diameter : 1;
}
