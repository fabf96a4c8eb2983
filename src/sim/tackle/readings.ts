/** Figures that follow from the tackle's state. */
import { ramp } from '../../math/scalar';
import { distance, length, load, vec3 } from '../../math/vec3';
import { TIP } from './chain';
import type { Tackle } from './tackle';

/** Metres of line that the drag gives for each click of its ratchet. */
export const LINE_PER_DRAG_CLICK = 0.015;

/** Metres of slack in a line that is as tight as it can lie, and in one that passes nothing on. */
const TIGHT_LINE = 0.4;
const DEADENING_SLACK = 2.5;
/** Newtons that bend a surf rod's tip enough to show a bite. */
const SET_TIP = 1.2;

const velocity = vec3();
const tip = vec3();

/** In m/s. */
export function nodeSpeed({ chain }: Tackle, node = TIP): number {
  return length(load(velocity, chain.velocity, node));
}

/** The pull as a share of what would break the line. */
export function strain({ tension, strength }: Tackle): number {
  return Math.min(1, tension / strength);
}

/** How many metres longer the line is than the straight way from the tip to the lure. */
export function slackOf({ chain, lure, lineOut, beyondFloat }: Tackle): number {
  return Math.max(0, lineOut - beyondFloat - distance(load(tip, chain.position, TIP), lure));
}

/** A baited rig wants more line wound in: until the line is straight or, against a lead, until it bends the tip. */
export function isTooSlack(tackle: Tackle): boolean {
  return tackle.rig.lead ? tackle.anchor.isDown && tackle.tension < SET_TIP : slackOf(tackle) > TIGHT_LINE;
}

/** How much of a touch at the hook reaches the rod, from 0 to 1. Slack soaks it up, and so does stretch. */
export function feltShare(tackle: Tackle): number {
  const springiness = tackle.lineOut / tackle.chain.line.stiffness;
  return ramp(DEADENING_SLACK, TIGHT_LINE, slackOf(tackle)) / (1 + 2 * springiness);
}

/** Clicks a second. */
export function dragClickRate({ reel }: Tackle): number {
  return reel.bailOpen ? 0 : Math.max(0, reel.payOutSpeed) / LINE_PER_DRAG_CLICK;
}
