import { addAxial } from '../../../math/block';
import { closest, closestToSegment } from '../../../math/collision/closest';
import { bounds, boundsOfSegment } from '../../../math/collision/shapes';
import { findOverlaps, type ShapeTree } from '../../../math/collision/tree';
import { accumulate, copy, distance, dot, load, mix, UP, vec3, type Vec3 } from '../../../math/vec3';
import { STEP } from '../../constants';
import { endNode, FIRST_LINE_LINK, MAX_NODES, type Chain } from '../chain';
import { freeMotion, system } from './workspace';

/** What the line can catch on. */
export interface Solids {
  tree: ShapeTree;
  /** If not, only the lure meets them, and softly: it rests on a deck, but a rod waved through one does not snag. */
  catchLine: boolean;
}

/** The hardest that the line was pressed against a solid in a step. */
export interface Rub {
  /** Newtons. */
  force: number;
  link: number;
}

/** A point on a link, kept on one side of a plane that is frozen for the step: normal · point ≥ level. */
interface Contact {
  link: number;
  /** From 0 at the link's start to 1 at its end. */
  along: number;
  normal: Vec3;
  level: number;
  stiffness: number;
  /** It can wear the line, as the ground does not. */
  rough: boolean;
  pressing: boolean;
}

/** N/m */
const FIRM = 5e4;
const SOFT = 200;
/** Metres. Line is held this far off a surface, and eased out of one by at most this much a step. */
const SKIN = 0.004;
const MAX_PUSH = 0.002;
/** A link that is further than this from a surface, beyond what it coasts in the step, will not reach it. */
const MARGIN = 0.03;
/** A contact that changes sides by less than this, in metres, needs no further iteration. */
const GAP_TOLERANCE = 0.001;
/** Friction on something lying on a surface, as a share of its inertia over a step, and at most in N·s/m. */
const FRICTION_SHARE = 0.08;
const MAX_FRICTION = 0.4;

const contacts: Contact[] = Array.from({ length: 2 * MAX_NODES }, () => ({
  link: 0,
  along: 0,
  normal: vec3(),
  level: 0,
  stiffness: 0,
  rough: false,
  pressing: false,
}));
let contactCount = 0;

const nearby = new Int32Array(8);
const region = bounds();
const nearest = closest();
const start = vec3();
const end = vec3();
const coasted = vec3();
const point = vec3();

/** Finds what each link may touch, from where it lay at the start of the step. Follows `beginFreeMotion`. */
export function findContacts(chain: Chain, solids: Solids | null): void {
  contactCount = 0;
  for (let link = FIRST_LINE_LINK; link < chain.count; link++) {
    load(end, chain.previousPosition, link);
    const reach = MARGIN + distance(end, load(coasted, chain.position, link));
    const height = end.y - chain.groundLevel[link];
    if (height < reach) addContact(chain, link, 1, UP, height, FIRM, false);
    if (solids && link !== chain.tornLink) meetSolids(chain, solids, link, reach);
  }
}

/** Links are tested, not nodes: nodes would slip either side of a post. The first is not, as the rod may be inside. */
function meetSolids(chain: Chain, { tree, catchLine }: Solids, link: number, reach: number): void {
  const wholeLink = catchLine && link > FIRST_LINE_LINK;
  if (!wholeLink && link !== endNode(chain)) return;
  load(start, chain.previousPosition, wholeLink ? link - 1 : link);
  const count = findOverlaps(nearby, tree, boundsOfSegment(region, start, end, reach));
  for (let i = 0; i < count; i++) {
    const { gap, along, normal } = closestToSegment(nearest, tree.shapes[nearby[i]], start, end);
    if (gap < reach) addContact(chain, link, wholeLink ? along : 1, normal, gap, wholeLink ? FIRM : SOFT, wholeLink);
  }
}

function addContact(
  chain: Chain,
  link: number,
  along: number,
  normal: Vec3,
  gap: number,
  stiffness: number,
  rough: boolean,
): void {
  if (contactCount === contacts.length) return;
  const contact = contacts[contactCount++];
  contact.link = link;
  contact.along = along;
  contact.stiffness = stiffness;
  contact.rough = rough;
  copy(contact.normal, normal);
  contact.level = heightOver(contact, chain.previousPosition) + Math.min(SKIN - gap, MAX_PUSH);

  const lying = along === 1 && gap < 2 * SKIN;
  const friction = Math.min(FRICTION_SHARE * freeMotion.resistance[9 * link], MAX_FRICTION / STEP);
  if (lying) addAxial(freeMotion.resistance, link, normal, 0, friction);
}

function heightOver({ link, along, normal }: Contact, positions: Float64Array): number {
  return dot(normal, mix(point, load(point, positions, link - 1), load(coasted, positions, link), along));
}

function depth(contact: Contact, chain: Chain): number {
  return contact.level - heightOver(contact, chain.position);
}

/** Each pressing contact is a spring along its normal, shared between the link's two nodes by the lever rule. */
export function assembleContacts(chain: Chain): void {
  for (let i = 0; i < contactCount; i++) {
    const contact = contacts[i];
    const { link, along, normal, stiffness } = contact;
    const force = stiffness * depth(contact, chain);
    contact.pressing = force > 0;
    if (!contact.pressing) continue;
    accumulate(system.vector, link - 1, normal, force * (1 - along));
    accumulate(system.vector, link, normal, force * along);
    addAxial(system.diagonal, link - 1, normal, stiffness * (1 - along) ** 2, 0);
    addAxial(system.diagonal, link, normal, stiffness * along ** 2, 0);
    addAxial(system.near, link, normal, stiffness * along * (1 - along), 0);
  }
}

/** Whether each contact ended on the side of its plane for which it was assembled. */
export function contactsSettled(chain: Chain): boolean {
  for (let i = 0; i < contactCount; i++) {
    const contact = contacts[i];
    const sunk = depth(contact, chain);
    if (contact.pressing ? sunk * contact.stiffness < -GAP_TOLERANCE * SOFT : sunk > GAP_TOLERANCE) return false;
  }
  return true;
}

/** Describes the step just taken. */
export function hardestRub(out: Rub, chain: Chain): Rub {
  out.force = 0;
  for (let i = 0; i < contactCount; i++) {
    const contact = contacts[i];
    // A line cannot press harder than twice its tension; any more is the lure or the fish itself hitting.
    const force = Math.min(contact.stiffness * depth(contact, chain), 2 * chain.tension[contact.link]);
    if (!contact.rough || !contact.pressing || force <= out.force) continue;
    out.force = force;
    out.link = contact.link;
  }
  return out;
}
