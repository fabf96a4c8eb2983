import { byId } from '../../content/ids';
import type { Stand } from '../../content/places/spot';
import { RIGS } from '../../content/rigs';
import { BAITS } from '../../content/rigs/baits';
import type { Offering, Rig } from '../../content/rigs/rig';
import { pose, type Pose } from '../../math/pose';
import { createRandom, type Random } from '../../math/random';
import type { Params } from '../../params/table';
import { createNetBag, type NetBag } from '../cloth/netBag';
import { createEventList, type EventList } from '../events';
import { createTackle, type Tackle } from '../tackle/tackle';
import { createBait, type Visitor } from '../world/bait';
import type { Fish } from '../world/fish';
import { createFight, type Fight } from './fight/state';
import { createInputRecord, type InputRecord } from './inputRecord';
import { createLanding, type Landing } from './landing/state';
import type { Cast, Catch, Loss } from './outcomes';
import { createReleaseAssist, type ReleaseAssist } from './releaseAssist';
import { standAtRest } from './stance';

export type Phase = 'ready' | 'flying' | 'fishing' | 'fighting' | 'landed';

/** What the other hand holds. While the phase is 'landed' and it holds the net, the fish lies in the bag. */
export type Holding = 'nothing' | 'net' | 'fish';

/** What has lately happened to whatever is on the end of the line. */
export interface LineEnd {
  wet: boolean;
  onBed: boolean;
  /** Seconds since it was twitched or hopped. */
  sinceTwitch: number;
  /** The last nibble: how hard it is, from 0 for a small fish's to 1 for a big one's, and the seconds that are left of it. */
  nibble: number;
  nibbleLeft: number;
  /** Its level speed through the water, in m/s. */
  slip: number;
  /** When a fly line last slapped the water. */
  slappedAt: number;
}

/** A fly cast, between one step and the next. */
export interface FlyCast {
  /** How far the line has been shaken out on the water, from 0 to 1, and toward what yaw. */
  laidOut: number;
  yaw: number;
  /** Metres from the line hand to the rod's first guide, or −1 if that hand is not on the line. */
  reach: number;
  /** Metres that may yet run out by themselves, with the fly on the water. */
  loose: number;
  /** Seconds for which the fly has been down. */
  downSeconds: number;
}

/** A ledger's rod rest. */
export interface RodRest {
  isIn: boolean;
  /** From 0, in the hand, to 1, in the rest. */
  share: number;
  /** When it last went in or came out, and whether the hand has been away since. */
  changedAt: number;
  hasLeft: boolean;
  /** Seconds for which the hand has been back. */
  heldSeconds: number;
}

/** One player, with their own tackle, stance and luck. */
export interface Angler extends Visitor {
  /** Live: a change takes effect at the next step. The drag knob writes `reel.drag` here. */
  params: Params;
  /** Decides all that a fish does once it has this angler's hook. */
  random: Random;
  /** The world's, as of the last step. */
  time: number;
  phase: Phase;
  /** The time at which the phase began. */
  phaseBegan: number;
  /** The newest input. */
  input: InputRecord;
  /** The input's finger as of the last step. */
  finger: number;
  /** The grip and the finger at the start of the frame, from which its steps are interpolated. */
  frameStart: { grip: Pose; finger: number };
  /** What has happened to this angler in this frame. */
  events: EventList;
  tackle: Tackle;
  assist: ReleaseAssist;
  flyCast: FlyCast;
  rest: RodRest;
  /** Seconds for which the line has been torn, or a snag has held against winding. */
  troubleSeconds: number;
  lineEnd: LineEnd;
  /** The fish that has the hook in its mouth, or has been landed; else null. */
  fishOn: Fish | null;
  /** These two mean something only while there is a fish on. */
  fight: Fight;
  landing: Landing;
  holding: Holding;
  bag: NetBag;
  cast: Cast;
  catches: number;
  lastCatch: Catch | null;
  /** Set with the events 'snap', 'thrown' and 'spat', and when a snag is pulled free. */
  loss: Loss | null;
}

/** The angler keeps `params`, and follows changes to it. */
export function createAngler(params: Params, stand: Stand, seed: number, id = 0): Angler {
  const input = createInputRecord();
  standAtRest(input, stand, params['player.hand']);
  const rig = byId(RIGS, params['rig.kind']);
  return {
    id,
    params,
    stand,
    random: createRandom(seed),
    time: 0,
    phase: 'ready',
    phaseBegan: 0,
    input,
    finger: 0,
    frameStart: { grip: pose(), finger: 0 },
    events: createEventList(),
    tackle: createTackle(params, rig, input.grip),
    assist: createReleaseAssist(params, rig),
    flyCast: { laidOut: 0, yaw: 0, reach: -1, loose: 0, downSeconds: 0 },
    rest: { isIn: false, share: 0, changedAt: 0, hasLeft: true, heldSeconds: 0 },
    troubleSeconds: 0,
    lineEnd: { wet: false, onBed: false, sinceTwitch: 60, nibble: 0, nibbleLeft: 0, slip: 0, slappedAt: -1 },
    bait: createBait(offeringOf(rig, params)),
    fishOn: null,
    fight: createFight(),
    landing: createLanding(),
    holding: 'nothing',
    bag: createNetBag(),
    cast: { distance: 0, tipSpeed: 0, lateBy: null },
    catches: 0,
    lastCatch: null,
    loss: null,
  };
}

/** What a fish is shown: the bait on a baited rig, or the lure itself. */
export function offeringOf(rig: Rig, params: Params): Offering {
  return rig.baited ? byId(BAITS, params['rig.bait']) : rig;
}
