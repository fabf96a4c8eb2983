import { clamp, ease, ramp, square, TAU, wrap } from '../../math/scalar';
import { dot, normalize, span, vec3 } from '../../math/vec3';
import { LOCKED_DRAG, PARAMETERS, type Params } from '../../params/table';
import { STEP } from '../constants';
import { BUTT, FIRST_LINE_LINK, TIP, type Chain } from './chain';
import { LINE_PER_TURN } from './dimensions';
import { SPOOL_CAPACITY } from './line';
import { HANG_LENGTH } from './rigs';

export interface Reel {
  bailOpen: boolean;
  /** The finger holds the line, ready to cast. */
  fingerOn: boolean;
  /** How hard the finger brakes line that is flying off, from 0 to 1. */
  feather: number;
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

/** Newtons: what an open spool, a feathering finger and a holding finger resist. */
const SPOOL_FRICTION = 0.01;
const FEATHER_FRICTION = 0.35;
const FINGER_HOLD = 25;
/** Of line on the guides and the bail's roller, which turns it through a right angle. */
const GUIDE_FRICTION = 0.11;
const ROLLER_TURN = Math.PI / 2;
/** Winding begins to slip at this share of the pull at which it gains nothing. */
const SLIP_ONSET = 0.7;
/** No hand cranks against more than this, in newtons. */
const MAX_CRANK_PULL = 120;
const CRANK_EASE_SECONDS = 0.06;
/** Held over, the knob changes the drag by a factor of e in this many seconds. */
const KNOB_SECONDS = 1.6;

const handle = vec3();
const leaving = vec3();

export function createReel(params: Params): Reel {
  return {
    bailOpen: false,
    fingerOn: false,
    feather: 0,
    crankAngle: 0,
    crankRate: 0,
    payOutSpeed: 0,
    windInSpeed: 0,
    dragKnob: params['reel.drag'],
  };
}

/** The pull at the tip at which the drag slips, which is how an angler sets it: with a scale on the line. */
function dragLimit(params: Params): number {
  return params['reel.drag'] >= LOCKED_DRAG ? Infinity : params['reel.drag'];
}

/** Turns the knob at a rate from −1 to 1, and writes the setting that it clicks to. */
export function turnDragKnob(reel: Reel, params: Params, rate: number, dt: number): void {
  const { min, max, step } = PARAMETERS['reel.drag'];
  if (rate === 0 || Math.abs(reel.dragKnob - params['reel.drag']) > step) reel.dragKnob = params['reel.drag'];
  if (rate === 0) return;
  reel.dragKnob = clamp(reel.dragKnob * Math.exp((rate * dt) / KNOB_SECONDS), min, max);
  params['reel.drag'] = step * Math.round(reel.dragKnob / step);
}

/** Tells the chain how much the spool holds in the coming step. */
export function setSpoolHold(reel: Reel, chain: Chain, params: Params, lineOut: number): void {
  const hold = lineOut >= SPOOL_CAPACITY ? Infinity : spoolHold(reel, chain, params);
  // A slipping link is pulled by the hold itself, so a hold that has jumped up would land as a jerk.
  if (hold > 2 * chain.spoolHold) chain.slipping = false;
  chain.spoolHold = hold;
}

/** Line coming off an open spool must also be brought up to speed, which takes μ·v². */
function spoolHold(reel: Reel, chain: Chain, params: Params): number {
  if (!reel.bailOpen) return dragLimit(params);
  if (reel.fingerOn) return FINGER_HOLD;
  return SPOOL_FRICTION + reel.feather * FEATHER_FRICTION + chain.line.massPerMetre * square(reel.payOutSpeed);
}

/** Turns the crank at `share` of its top speed, and shortens the line by what that gains. */
export function wind(reel: Reel, chain: Chain, params: Params, share: number, lineOut: number): void {
  reel.crankRate = ease(reel.crankRate, (share * params['reel.speed']) / LINE_PER_TURN, CRANK_EASE_SECONDS, STEP);
  reel.crankAngle = wrap(reel.crankAngle + TAU * reel.crankRate * STEP, TAU);
  reel.windInSpeed = 0;
  if (reel.bailOpen || chain.tornLink >= 0) return;

  const stall = stallingPull(chain);
  const gain = ramp(stall, SLIP_ONSET * stall, chain.elasticTension[FIRST_LINE_LINK]);
  reel.windInSpeed = clamp((lineOut - HANG_LENGTH) / STEP, 0, gain * reel.crankRate * LINE_PER_TURN);
  chain.restLength[FIRST_LINE_LINK] -= reel.windInSpeed * STEP;
}

/**
 * The pull at the tip against which winding gains nothing.
 *
 * Line that turns through θ in the guides changes its tension by e^(μθ). That friction helps the spool while line
 * runs out and hinders it while line comes in, so winding stalls at drag·e^(−2μθ). A lifted rod pulls with the whole
 * drag, and a lowered one winds most freely: this is why pumping works.
 */
function stallingPull(chain: Chain): number {
  normalize(handle, span(handle, chain.position, BUTT - 1, BUTT));
  normalize(leaving, span(leaving, chain.position, TIP, FIRST_LINE_LINK));
  const turn = ROLLER_TURN + Math.acos(clamp(dot(handle, leaving), -1, 1));
  return Math.min(chain.spoolHold, MAX_CRANK_PULL) * Math.exp(-2 * GUIDE_FRICTION * turn);
}
