import type { Terrain } from '../../content/places/place';
import type { Rig } from '../../content/rigs/rig';
import { buildTree } from '../../math/collision/tree';
import { copyPose, pose, type Pose } from '../../math/pose';
import { ease, moveToward } from '../../math/scalar';
import { copy, load, scale, set, UP, vec3, ZERO, type Vec3 } from '../../math/vec3';
import { keysOf, type LevelLineKeys } from '../../params/outfitKeys';
import type { Params } from '../../params/table';
import { AIR_DENSITY, GRAVITY } from '../constants';
import { createAnchor, holdBed, type Anchor } from './anchor';
import { blendBlank, createBlank, isAsSet } from './blank';
import {
  appendLink,
  createChain,
  endNode,
  FIRST_LINE_LINK,
  fitBlank,
  restLengthFor,
  setLine,
  straightenRod,
  TIP,
  type Chain,
} from './chain';
import { HANG_LENGTH } from './dimensions';
import { createFlyLine } from './flyLine';
import { createLeader, stepLeader, stowLeader, type Leader } from './leader';
import { createLine, type Line, type Taper } from './line';
import { pointBeforeEnd, regroupLinks } from './lineLength';
import { createReel, payOut, setSpoolHold, wind, type Spool } from './reel';
import { hardestRub, type Rub, type Solids } from './solver/contacts';
import type { Medium } from './solver/medium';
import { stepChain } from './solver/stepChain';
import { senseSurroundings, type Surroundings } from './surroundings';
import { followTaper } from './taper';
import { createWear, type Wear } from './wear';
import { senseWeed } from './weed';

export interface Tackle extends Spool {
  /** The grip as of the last step, which can trail the hand by up to one step. */
  grip: Pose;
  rig: Rig;
  /** The float, or the lure. */
  lure: Vec3;
  /** The hook. With a float or a lead and no fish it hangs beyond the chain's end; otherwise it is the chain's end. */
  hook: Vec3;
  leader: Leader;
  anchor: Anchor;
  /** Metres of the chain that lie beyond the float or the lead: its leader, once a fish has the bait. */
  beyondFloat: number;
  /** Newtons at the tip. */
  tension: number;
  /** The pull, in newtons, that would break the line now at its weakest point. */
  strength: number;
  /** The line is rubbing on a post, a rock or timber, or a rig with no fish on is dragging through weed. */
  rubbing: boolean;
  rub: Rub;
  /** For this many more seconds the line slides over solid things, and does not catch on them. */
  slidingSeconds: number;
  wear: Wear;
}

/** What the end of the line is doing: it hangs from the tip, flies, lies where it was cast, is in a fish's mouth, or has hooked it. */
export type EndState = 'hanging' | 'flying' | 'cast' | 'mouthed' | 'hooked';

/** A changed rod is reached over about this many seconds, so that it does not kick. */
const BLANK_EASE_SECONDS = 0.25;
/** A changed diameter is reached at this many millimetres a second, so that a loaded line breaks at its true strength. */
const DIAMETER_RATE = 0.5;
/** Below this force, in newtons, line merely lies on a thing. */
const RUBBING_FORCE = 0.5;
/** A fly line that the assist keeps in the air for longer would blow further, so it is spared this share of the wind. */
const SHELTER = 0.92;

const solids: Solids = { tree: buildTree([]), catchLine: false };
const medium: Medium = { gravity: GRAVITY, airDensity: AIR_DENSITY, wind: vec3() };
const point = vec3();

export function createTackle(params: Params, rig: Rig, grip: Pose): Tackle {
  const line = lineFor(params, rig);
  const keys = keysOf(rig);
  const tackle: Tackle = {
    chain: createChain(createBlank(params, keys), line, rig.hull),
    keys,
    grip: copyPose(pose(), grip),
    reel: createReel(params, keys),
    rig,
    lure: vec3(),
    hook: vec3(),
    leader: createLeader(),
    anchor: createAnchor(),
    beyondFloat: 0,
    lineOut: 0,
    tension: 0,
    strength: line.knotStrength,
    rubbing: false,
    rub: { force: 0, link: 0 },
    slidingSeconds: 0,
    wear: createWear(),
  };
  straightenRod(tackle.chain, grip);
  tieOnFreshRig(tackle);
  return tackle;
}

/** The line that the parameters describe for a rig's outfit. A fly that sinks has a leader that does. */
function lineFor(params: Params, rig: Rig): Line {
  const { levelLine } = keysOf(rig);
  if (levelLine) return createLine(params[levelLine.material], params[levelLine.diameter]);
  const material = rig.hull.buoyancy < 1 ? 'fluorocarbon' : 'nylon';
  return createFlyLine(params['fly.weight'], params['fly.leader'], params['fly.tippet'], material);
}

/** Ties on another rig, and takes up its outfit. */
export function changeRig(tackle: Tackle, params: Params, rig: Rig): void {
  const keepsLine = rig.outfit === tackle.rig.outfit && !tackle.chain.line.taper;
  tackle.rig = rig;
  tackle.keys = keysOf(rig);
  if (!keepsLine) setLine(tackle.chain, lineFor(params, rig));
  putRigOnEnd(tackle);
}

/** Drops whatever line is out, and hangs the rig from the tip. */
export function tieOnFreshRig(tackle: Tackle): void {
  const { chain, reel } = tackle;
  chain.count = FIRST_LINE_LINK;
  chain.tornLink = -1;
  chain.slipping = false;
  load(point, chain.position, TIP);
  for (let half = 0; half < 2; half++) {
    point.y -= HANG_LENGTH / 2;
    appendLink(chain, point, ZERO, HANG_LENGTH / 2);
  }
  putRigOnEnd(tackle);
  reel.bailOpen = reel.fingerOn = false;
  reel.slack = 0;
  tackle.wear = createWear();
  tackle.beyondFloat = tackle.slidingSeconds = 0;
  tackle.lineOut = HANG_LENGTH;
  copy(tackle.lure, point);
  stowLeader(tackle.leader, tackle.hook, point);
}

/** Makes the rig the chain's end body, in place of a fish or another rig. */
export function putRigOnEnd({ chain, rig }: Tackle): void {
  Object.assign(chain.end, rig.hull);
  copy(chain.end.axis, UP);
  set(chain.end.force, 0, 0, 0);
  chain.end.clearance = 0;
}

/** Brings rod and line up to date with the parameters, without a jolt. */
export function refitTackle({ chain, keys, rig }: Tackle, params: Params, dt: number): void {
  if (!isAsSet(chain.blank, params, keys)) {
    blendBlank(chain.blank, params, keys, ease(0, 1, BLANK_EASE_SECONDS, dt));
    fitBlank(chain);
  }
  if (keys.levelLine) refitLevelLine(chain, params, keys.levelLine, dt);
  else refitFlyLine(chain, chain.line.taper!, params, rig);
}

function refitFlyLine(chain: Chain, { weight, leader, tippet }: Taper, params: Params, rig: Rig): void {
  if (weight === params['fly.weight'] && leader === params['fly.leader'] && tippet === params['fly.tippet']) return;
  setLine(chain, lineFor(params, rig));
  followTaper(chain);
  keepTensions(chain);
}

function refitLevelLine(chain: Chain, params: Params, keys: LevelLineKeys, dt: number): void {
  const millimetres = moveToward(1000 * chain.line.diameter, params[keys.diameter], DIAMETER_RATE * dt);
  if (chain.line.material !== params[keys.material] || Math.abs(millimetres - 1000 * chain.line.diameter) > 1e-9) {
    setLine(chain, createLine(params[keys.material], millimetres));
    keepTensions(chain);
  }
}

/** Resets the rest length of each link that pulls, so that it pulls as it did before it was moved or changed. */
export function keepTensions(chain: Chain): void {
  for (let link = FIRST_LINE_LINK; link < chain.count; link++) {
    const rest = restLengthFor(chain, link, chain.elasticTension[link]);
    const slackEnough = chain.elasticTension[link] === 0 && rest < chain.restLength[link];
    if (!slackEnough && link !== chain.tornLink) chain.restLength[link] = Math.max(rest, 0.1 * chain.restLength[link]);
  }
}

/** One step of rod, reel and line, with the hand at `tackle.grip`. */
export function stepTackle(tackle: Tackle, params: Params, surroundings: Surroundings, end: EndState): void {
  const { chain } = tackle;
  chain.glide = end === 'flying' && chain.line.taper ? params['fly.assist'] : 0;
  scale(medium.wind, surroundings.weather.wind, 1 - SHELTER * chain.glide);
  solids.tree = surroundings.place.solids;
  solids.catchLine = end !== 'hanging' && tackle.slidingSeconds === 0;

  setSpoolHold(tackle, params);
  wind(tackle, params);
  regroupLinks(tackle);
  followTaper(chain);
  senseSurroundings(chain, surroundings);
  senseWeed(chain, surroundings, hasFish(end));
  if (tackle.rig.lead && (end === 'cast' || end === 'mouthed')) holdBed(tackle.anchor, chain, tackle.rig.lead.grip);
  else tackle.anchor.isDown = false;
  stepChain(chain, tackle.grip, medium, solids);
  payOut(tackle);

  measureLine(tackle);
  tackle.tension = chain.tension[FIRST_LINE_LINK];
  tackle.rubbing =
    hardestRub(tackle.rub, chain).force > RUBBING_FORCE || (end === 'cast' && chain.weedDrag > RUBBING_FORCE);
  placeLureAndHook(tackle, params, surroundings.place, end);
}

function hasFish(end: EndState): boolean {
  return end === 'mouthed' || end === 'hooked';
}

/** Brings `lineOut` up to date with the links. */
export function measureLine(tackle: Tackle): void {
  const { restLength, count } = tackle.chain;
  let total = 0;
  for (let link = FIRST_LINE_LINK; link < count; link++) total += restLength[link];
  tackle.lineOut = total;
}

function placeLureAndHook(tackle: Tackle, params: Params, terrain: Terrain, end: EndState): void {
  const { chain, lure, hook } = tackle;
  // The float slides down to the fish as the last of the line comes in.
  tackle.beyondFloat = Math.min(tackle.beyondFloat, tackle.lineOut / 2);
  pointBeforeEnd(lure, chain, tackle.beyondFloat);
  const { suspends, lead } = tackle.rig;
  if (!(suspends || lead) || hasFish(end) || tackle.beyondFloat > 0) {
    copy(tackle.leader.previous, load(hook, chain.position, endNode(chain)));
    return;
  }
  const depth = end === 'cast' ? Math.min(lead?.trace ?? params['rig.depth'], tackle.lineOut / 2) : 0;
  stepLeader(tackle.leader, hook, lure, chain.waterLevel[endNode(chain)], depth, terrain);
}
