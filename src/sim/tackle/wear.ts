import { ease } from '../../math/scalar';
import { length, load, vec3 } from '../../math/vec3';
import { STEP } from '../constants';
import { endNode, FIRST_LINE_LINK, type Chain } from './chain';
import type { Rub } from './solver/contacts';

/** What decides when the line tears. */
export interface Wear {
  /** The tension at the knot, and the greatest anywhere, each smoothed over a few steps. Newtons. */
  knotLoad: number;
  lineLoad: number;
  /** The share of its strength that rubbing has taken, and the link that rubbed last. */
  frayed: number;
  frayedLink: number;
}

/** A shorter peak than this, in seconds, does not have time to break anything. */
const LOAD_SECONDS = 0.01;
const LOAD_RESPONSE = ease(0, 1, LOAD_SECONDS, STEP);
/** Strength that nylon loses, as a share, for each newton that presses it over each metre that it slides. */
const FRAY_PER_JOULE = 0.009;
/** Line under load is never quite still: it saws at this speed at the least, in m/s. */
const SAWING_SPEED = 0.1;

const velocity = vec3();

export function createWear(): Wear {
  return { knotLoad: 0, lineLoad: 0, frayed: 0, frayedLink: 0 };
}

/** Archard's law: wear is in proportion to force times distance slid. */
export function stepWear(wear: Wear, chain: Chain, rub: Rub): void {
  let greatest = 0;
  for (let link = FIRST_LINE_LINK; link < chain.count; link++) {
    if (chain.tension[link] > greatest) greatest = chain.tension[link];
  }
  wear.lineLoad += LOAD_RESPONSE * (greatest - wear.lineLoad);
  wear.knotLoad += LOAD_RESPONSE * (chain.tension[endNode(chain)] - wear.knotLoad);

  if (rub.force === 0) return;
  const slid = Math.max(SAWING_SPEED, length(load(velocity, chain.velocity, rub.link))) * STEP;
  wear.frayed = Math.min(1, wear.frayed + FRAY_PER_JOULE * chain.line.wearRate * rub.force * slid);
  wear.frayedLink = rub.link;
}

/** The pull that would break the line at its weakest point. */
export function breakingPull(wear: Wear, chain: Chain): number {
  return Math.min(chain.line.knotStrength, frayedStrength(wear, chain));
}

/** The link that is carrying more than it can, or −1. */
export function overloadedLink(wear: Wear, chain: Chain): number {
  if (wear.knotLoad > chain.line.knotStrength) return endNode(chain);
  if (wear.lineLoad <= frayedStrength(wear, chain)) return -1;
  return Math.min(Math.max(wear.frayedLink, FIRST_LINE_LINK), endNode(chain));
}

function frayedStrength(wear: Wear, chain: Chain): number {
  return chain.line.strength * (1 - wear.frayed);
}
