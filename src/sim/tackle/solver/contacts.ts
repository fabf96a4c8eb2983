import { addAxial, axial, BLOCK } from '../../../math/block';
import { closest, closestToSegment } from '../../../math/collision/closest';
import { bounds, type Bounds } from '../../../math/collision/shapes';
import { findOverlaps, type ShapeTree } from '../../../math/collision/tree';
import { square } from '../../../math/scalar';
import { accumulate, addScaled, copy, distance, dot, load, mix, UP, vec3, type Vec3 } from '../../../math/vec3';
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
/** A push of that much bears 100 N, so under a stranded fish of more than this many kilograms the ground is firmer. */
const BORNE_MASS = 3;
/** A link that is further than this from a surface, beyond what it coasts in the step, will not reach it. */
const MARGIN = 0.03;
/** Links that are looked at together. */
const RUN = 16;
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
const extent = { least: 0, most: 0 };
const nearest = closest();
const spring = axial();
const start = vec3();
const end = vec3();
const coasted = vec3();
const point = vec3();

/** Finds what each link may touch, from where it lay at the start of the step. Follows `beginFreeMotion`. */
export function findContacts(chain: Chain, solids: Solids | null): void {
  contactCount = 0;
  meetGround(chain);
  if (!solids) return;
  // Links are tested, not nodes, which would slip either side of a post. The first is not: the rod may be inside.
  const last = endNode(chain);
  if (!solids.catchLine || last === FIRST_LINE_LINK) meetSolids(chain, solids.tree, last, false);
  else for (let first = FIRST_LINE_LINK + 1; first <= last; first += RUN) meetSolidsAlong(chain, solids.tree, first);
}

function meetGround(chain: Chain): void {
  const { position, groundLevel } = chain;
  const last = endNode(chain);
  for (let node = FIRST_LINE_LINK; node < last; node++) {
    if (position[3 * node + 1] - groundLevel[node] <= MARGIN) restOnGround(chain, node);
  }
  if (last >= FIRST_LINE_LINK && position[3 * last + 1] - groundLevel[last] <= MARGIN + chain.end.clearance)
    restOnGround(chain, last);
}

function restOnGround(chain: Chain, node: number): void {
  const clearance = node === endNode(chain) ? chain.end.clearance : 0;
  nearest.gap = chain.previousPosition[3 * node + 1] - chain.groundLevel[node] - clearance;
  nearest.along = 1;
  copy(nearest.normal, UP);
  addContact(chain, node, clearance > 0 ? FIRM * Math.max(1, chain.end.mass / BORNE_MASS) : FIRM, false);
}

/** Most of a line is far from anything, which one look at a whole run of links can tell. */
function meetSolidsAlong(chain: Chain, tree: ShapeTree, first: number): void {
  const last = Math.min(first + RUN, chain.count) - 1;
  if (findOverlaps(nearby, tree, sweptBounds(chain, first - 1, last)) === 0) return;
  for (let link = first; link <= last; link++) if (link !== chain.tornLink) meetSolids(chain, tree, link, true);
}

function meetSolids(chain: Chain, tree: ShapeTree, link: number, wholeLink: boolean): void {
  const from = wholeLink ? link - 1 : link;
  const count = findOverlaps(nearby, tree, sweptBounds(chain, from, link));
  for (let i = 0; i < count; i++) {
    load(start, chain.previousPosition, from);
    load(end, chain.previousPosition, link);
    closestToSegment(nearest, tree.shapes[nearby[i]], start, end);
    if (nearest.gap > MARGIN + distance(end, load(coasted, chain.position, link))) continue;
    if (!wholeLink) nearest.along = 1;
    addContact(chain, link, wholeLink ? FIRM : SOFT, wholeLink);
  }
}

/** The bounds of some nodes, where they were and where they coast to, with the margin. */
function sweptBounds({ position, previousPosition }: Chain, from: number, to: number): Bounds {
  const { min, max } = region;
  stretchOver(position, previousPosition, 3 * from, 3 * to);
  min.x = extent.least;
  max.x = extent.most;
  stretchOver(position, previousPosition, 3 * from + 1, 3 * to + 1);
  min.y = extent.least;
  max.y = extent.most;
  stretchOver(position, previousPosition, 3 * from + 2, 3 * to + 2);
  min.z = extent.least;
  max.z = extent.most;
  return region;
}

/** Sets `extent` to one coordinate's range. Comparisons are several times quicker here than `Math.min`. */
function stretchOver(now: Float64Array, before: Float64Array, first: number, last: number): void {
  let least = Infinity;
  let most = -Infinity;
  for (let i = first; i <= last; i += 3) {
    const a = now[i];
    const b = before[i];
    if (a < least) least = a;
    if (a > most) most = a;
    if (b < least) least = b;
    if (b > most) most = b;
  }
  extent.least = least - MARGIN;
  extent.most = most + MARGIN;
}

/** Adds the contact that `nearest` describes. */
function addContact(chain: Chain, link: number, stiffness: number, rough: boolean): void {
  if (contactCount === contacts.length) return;
  const contact = contacts[contactCount++];
  contact.link = link;
  contact.along = nearest.along;
  contact.stiffness = stiffness;
  contact.rough = rough;
  copy(contact.normal, nearest.normal);
  contact.level = heightOver(contact, chain.previousPosition) + Math.min(SKIN - nearest.gap, MAX_PUSH);

  const lying = nearest.along === 1 && nearest.gap < 2 * SKIN;
  if (!lying) return;
  copy(spring.axis, nearest.normal);
  spring.along = 0;
  spring.across = Math.min(FRICTION_SHARE * freeMotion.resistance[BLOCK * link], MAX_FRICTION / STEP);
  addAxial(freeMotion.resistance, link, spring);
  // Friction opposes the whole of the step's sliding, of which the coasting is already done.
  load(point, chain.velocity, link);
  addScaled(point, point, nearest.normal, -dot(point, nearest.normal));
  accumulate(freeMotion.force, link, point, -spring.across / freeMotion.rate[link]);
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
    copy(spring.axis, normal);
    spring.across = 0;
    spring.along = stiffness * square(1 - along);
    addAxial(system.diagonal, link - 1, spring);
    spring.along = stiffness * square(along);
    addAxial(system.diagonal, link, spring);
    spring.along = stiffness * along * (1 - along);
    addAxial(system.near, link, spring);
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
