import type { Rig } from '../../content/rigs/rig';
import { clamp, ease, square, TAU } from '../../math/scalar';
import { normalize, span, vec3 } from '../../math/vec3';
import type { OutfitKeys } from '../../params/outfitKeys';
import { LOCKED_DRAG, PARAMETERS, type Params } from '../../params/table';
import { STEP } from '../constants';
import { BUTT, FIRST_LINE_LINK, restLengthFor, TIP, type Chain } from './chain';
import { HANG_LENGTH, LINE_PER_TURN, SPOOL_CAPACITY } from './dimensions';

export interface Reel {
  /** Line is free to run, unless it is held. A fly reel has no bail, but loose line that has been pulled off it. */
  bailOpen: boolean;
  /** The finger holds the line, ready to cast; or the line hand does. */
  fingerOn: boolean;
  /** Metres between the line hand and the rod that can run out before that hand holds them. */
  slack: number;
  /** How hard the finger brakes line that is flying off, from 0 to 1. */
  feather: number;
  /** How fast the hand means to wind, as a share of the reel's top speed. */
  winding: number;
  /** A turn of the crank takes in this many times the usual line. */
  gear: number;
  /** The drag has for the moment been eased to at most this many newtons. */
  easedTo: number;
  /** Radians, from 0 to 2π. */
  crankAngle: number;
  /** Turns a second. */
  crankRate: number;
  /** Line leaving the spool, in m/s: over its lip if the bail is open, against the drag if it is shut. */
  payOutSpeed: number;
  /** Line coming onto it, in m/s. Against a slipping drag the crank turns and this is 0. */
  windInSpeed: number;
  /** Where the drag knob stands, in newtons, between the steps of `reel.drag`. */
  dragKnob: number;
}

/** A reel, and the line that is on it. */
export interface Spool {
  reel: Reel;
  rig: Pick<Rig, 'outfit'>;
  /** Which parameters are its own. */
  keys: OutfitKeys;
  chain: Chain;
  /** Metres beyond the tip. */
  lineOut: number;
}

/** Newtons: what an open spool resists; and a finger that feathers or holds the line, which for a heavy lead is gloved. */
const SPOOL_FRICTION = 0.01;
const BARE_FINGER = { feathers: 0.35, holds: 25 };
const FINGERS = { spinning: BARE_FINGER, fly: BARE_FINGER, surf: { feathers: 3, holds: 70 } };
/** Newtons with which the guides resist loose fly line. It is an estimate: five times as much would shoot a quarter as far. */
const FLY_LINE_FRICTION = 0.02;
/** Metres of slack at the line hand that are as good as none. */
const LEAST_SLACK = 0.005;
/** Of line on the guides and the bail's roller, which turns it through a right angle. */
const GUIDE_FRICTION = 0.11;
const ROLLER_TURN = Math.PI / 2;
/** Winding begins to slip at this share of the pull at which it gains nothing. */
const SLIP_ONSET = 0.7;
/** No hand cranks against more than this, in newtons. */
const MAX_CRANK_PULL = 120;
/** The share of the way to its wanted rate that the crank goes in a step: it takes about 60 ms. */
const CRANK_RESPONSE = ease(0, 1, 0.06, STEP);
/** Held over, the knob changes the drag by a factor of e in this many seconds. */
const KNOB_SECONDS = 1.6;

const handle = vec3();
const leaving = vec3();

export function createReel(params: Params, keys: OutfitKeys): Reel {
  return {
    bailOpen: false,
    fingerOn: false,
    slack: 0,
    feather: 0,
    winding: 0,
    gear: 1,
    easedTo: Infinity,
    crankAngle: 0,
    crankRate: 0,
    payOutSpeed: 0,
    windInSpeed: 0,
    dragKnob: params[keys.drag],
  };
}

/** Turns the knob at a rate from −1 to 1, and writes the setting that it clicks to. */
export function turnDragKnob({ reel, keys }: Spool, params: Params, rate: number, dt: number): void {
  const { min, max, step } = PARAMETERS[keys.drag];
  if (rate === 0 || Math.abs(reel.dragKnob - params[keys.drag]) > step) reel.dragKnob = params[keys.drag];
  if (rate === 0) return;
  reel.dragKnob = clamp(reel.dragKnob * Math.exp((rate * dt) / KNOB_SECONDS), min, max);
  params[keys.drag] = step * Math.round(reel.dragKnob / step);
}

/** All the line is out. */
export function isSpooled({ rig, lineOut }: Spool): boolean {
  return lineOut >= SPOOL_CAPACITY[rig.outfit];
}

/** Tells the chain how much the spool holds in the coming step. */
export function setSpoolHold(spool: Spool, params: Params): void {
  const { reel, keys, chain } = spool;
  const { feathers, holds } = FINGERS[spool.rig.outfit];
  let hold = holds;
  if (isSpooled(spool)) {
    hold = Infinity;
  } else if (!reel.bailOpen) {
    // The drag is the pull at the tip at which it slips, which is how an angler sets it: with a scale on the line.
    hold = Math.min(reel.easedTo, params[keys.drag] >= LOCKED_DRAG ? Infinity : params[keys.drag]);
  } else if (!reel.fingerOn || reel.slack > LEAST_SLACK) {
    // Line coming off an open spool must also be brought up to speed, which takes μ·v².
    const friction = chain.line.taper ? FLY_LINE_FRICTION : SPOOL_FRICTION;
    hold = friction + reel.feather * feathers + chain.massPerMetre[FIRST_LINE_LINK] * square(reel.payOutSpeed);
  }
  // A slipping link is pulled by the hold itself, so a hold that has jumped up would land as a jerk.
  if (hold > 2 * chain.spoolHold) chain.slipping = false;
  chain.spoolHold = hold;
}

/** Turns the crank as `reel.winding` asks, and shortens the line by what that gains. */
export function wind(spool: Spool, params: Params): void {
  const { reel, chain } = spool;
  const perTurn = LINE_PER_TURN[spool.rig.outfit];
  reel.crankRate += CRANK_RESPONSE * ((reel.winding * params[spool.keys.speed]) / perTurn - reel.crankRate);
  reel.crankAngle += TAU * reel.crankRate * STEP;
  if (reel.crankAngle >= TAU) reel.crankAngle -= TAU;
  reel.windInSpeed = 0;
  if (reel.bailOpen || chain.tornLink >= 0) return;
  reel.windInSpeed = reel.gear * reel.crankRate * perTurn;
  slipUnderLoad(spool);
  reel.windInSpeed = Math.max(0, Math.min(reel.windInSpeed, (spool.lineOut - HANG_LENGTH) / STEP));
  chain.restLength[FIRST_LINE_LINK] -= reel.windInSpeed * STEP;
}

/**
 * Takes from the winding what the spool loses as the pull nears that at which it stalls.
 *
 * Line that turns through θ in the guides changes its tension by e^(μθ). That friction helps the spool while line
 * runs out and hinders it while line comes in, so winding stalls at drag·e^(−2μθ). A lifted rod pulls with the whole
 * drag, and a lowered one winds most freely: this is why pumping works.
 */
function slipUnderLoad({ reel, chain }: Spool): void {
  normalize(handle, span(handle, chain.position, BUTT - 1, BUTT));
  normalize(leaving, span(leaving, chain.position, TIP, FIRST_LINE_LINK));
  const cosine = handle.x * leaving.x + handle.y * leaving.y + handle.z * leaving.z;
  const turn = ROLLER_TURN + Math.acos(Math.max(-1, Math.min(1, cosine)));
  const stall = Math.min(chain.spoolHold, MAX_CRANK_PULL) * Math.exp(-2 * GUIDE_FRICTION * turn);
  const margin = 1 - chain.elasticTension[FIRST_LINE_LINK] / stall;
  reel.windInSpeed *= Math.max(0, Math.min(1, margin / (1 - SLIP_ONSET)));
}

/** If the spool slipped in the step just taken, adds the line that it gave. */
export function payOut({ reel, chain }: Spool): void {
  reel.payOutSpeed = 0;
  if (!chain.slipping) return;
  const given = Math.max(0, restLengthFor(chain, FIRST_LINE_LINK, chain.spoolHold) - chain.restLength[FIRST_LINE_LINK]);
  chain.restLength[FIRST_LINE_LINK] += given;
  reel.payOutSpeed = given / STEP;
  // What ran out beyond the slack is owed, and the hand's next pull takes it back.
  if (reel.slack > 0) reel.slack -= given;
}

/** The line hand has gone so many metres further from the rod, or come nearer. It takes up its own slack first. */
export function drawLine({ reel, chain, lineOut }: Spool, metres: number): void {
  const drawn = clamp(metres - reel.slack, 0, Math.max(0, lineOut - HANG_LENGTH));
  reel.slack = Math.max(0, reel.slack - metres);
  chain.restLength[FIRST_LINE_LINK] -= drawn;
  reel.windInSpeed = drawn / STEP;
}
