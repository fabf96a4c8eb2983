/** Changes to how much line there is. Nodes are born and die at the rod's tip, and rest length is conserved. */
import { addScaled, load, mix, normalize, span, vec3, type Vec3 } from '../../math/vec3';
import {
  appendLink,
  duplicateNode,
  endNode,
  FIRST_LINE_LINK,
  linkLength,
  MAX_LINE_LINKS,
  placeNode,
  removeNode,
  TIP,
  type Chain,
} from './chain';
import type { Spool } from './reel';

/** Metres. */
const SHORTEST_LINK = 0.25;
/** A long line is cut into about this many links, which leaves some to spare. */
const USUAL_LINKS = 48;
/** The first link is split above the one and joined to the next below the other, as shares of the usual length. */
const SPLIT_ABOVE = 1.6;
const JOIN_BELOW = 0.4;
/** A fly line is cut more finely, and its leader keeps its own links however much line is out. */
export const FLY = { shortestLink: 0.2, links: 50, leaderLinks: 14 };
const SPARE_NODES = 2;

const position = vec3();
const velocity = vec3();
const other = vec3();
const direction = vec3();

/** Keeps the first link near the usual length, as the reel gives and takes line. */
export function regroupLinks({ chain, reel, lineOut }: Spool): void {
  // The link that a tear is known by must keep its number.
  if (chain.tornLink >= 0) return;
  const { restLength } = chain;
  const usual = usualLink(chain, lineOut);
  while (restLength[FIRST_LINE_LINK] < JOIN_BELOW * usual && endNode(chain) > FIRST_LINE_LINK) {
    joinLinks(chain, FIRST_LINE_LINK);
  }
  // Bounded, so that a step ends however much line a wild input has pulled off.
  for (let splits = 0; splits < MAX_LINE_LINKS && restLength[FIRST_LINE_LINK] > SPLIT_ABOVE * usual; splits++) {
    makeRoom(chain);
    splitFirstLink(chain, usual, reel.payOutSpeed - reel.windInSpeed);
  }
  if (chain.line.taper && chain.count < restLength.length - SPARE_NODES) refine(chain, usual);
}

/** Metres, for the link that leaves the tip with so much line out. */
function usualLink({ line: { taper } }: Chain, lineOut: number): number {
  if (!taper) return Math.max(SHORTEST_LINK, lineOut / USUAL_LINKS);
  const beyondLeader = lineOut - taper.leader;
  return beyondLeader > 0 ? Math.max(FLY.shortestLink, beyondLeader / FLY.links) : taper.leader / FLY.leaderLinks;
}

/** A loop needs short links, so one that was made on a long cast is halved when there is room again. */
function refine(chain: Chain, usual: number): void {
  const { restLength } = chain;
  let link = FIRST_LINE_LINK + 1;
  while (link < endNode(chain) && restLength[link] < SPLIT_ABOVE * usual) link++;
  if (link >= endNode(chain)) return;
  duplicateNode(chain, link);
  restLength[link] = restLength[link + 1] /= 2;
  mix(position, load(position, chain.position, link - 1), load(other, chain.position, link), 0.5);
  placeNode(
    chain,
    link,
    position,
    mix(velocity, load(velocity, chain.velocity, link - 1), load(other, chain.velocity, link), 0.5),
  );
}

/** Goes on from the chain's end to `point` with a new link, just taut, whose far end is the new end. */
export function extendLine(chain: Chain, point: Vec3, pointVelocity: Vec3): number {
  makeRoom(chain);
  appendLink(chain, point, pointVelocity, 0);
  const link = endNode(chain);
  chain.restLength[link] = Math.max(linkLength(chain, link), JOIN_BELOW * SHORTEST_LINK);
  return chain.restLength[link];
}

/** Takes line off the far end. There must be more than that out. */
export function trimLine(chain: Chain, metres: number): void {
  const { restLength } = chain;
  let left = metres;
  while (endNode(chain) > FIRST_LINE_LINK && restLength[endNode(chain)] < left + JOIN_BELOW * SHORTEST_LINK) {
    left -= restLength[endNode(chain)];
    chain.count--;
  }
  if (left <= 0) return;
  const end = endNode(chain);
  placeNode(chain, end, pointBeforeEnd(position, chain, left), load(velocity, chain.velocity, end));
  restLength[end] -= left;
}

/** The point on the line that is `metres` from its far end. */
export function pointBeforeEnd(out: Vec3, chain: Chain, metres: number): Vec3 {
  let link = endNode(chain);
  let left = metres;
  while (link > FIRST_LINE_LINK && left > chain.restLength[link]) left -= chain.restLength[link--];
  const share = link === chain.tornLink && left > 0 ? 1 : Math.min(1, left / chain.restLength[link]);
  return mix(out, load(out, chain.position, link), load(other, chain.position, link - 1), share);
}

/** Removes the node between a link and the next. */
function joinLinks(chain: Chain, link: number): void {
  chain.restLength[link + 1] += chain.restLength[link];
  removeNode(chain, link);
}

/** If every node is in use, joins the shortest pair of links beyond the first, and short of any leader. */
function makeRoom(chain: Chain): void {
  if (chain.count < chain.restLength.length) return;
  const { restLength } = chain;
  const last = endNode(chain) - (chain.line.taper ? FLY.leaderLinks : 0);
  let shortest = FIRST_LINE_LINK + 1;
  for (let link = shortest + 1; link < last; link++) {
    if (restLength[link] + restLength[link + 1] < restLength[shortest] + restLength[shortest + 1]) shortest = link;
  }
  joinLinks(chain, shortest);
}

/** A node is born `metres` of line short of the first one, where it leaves the tension as it was. */
function splitFirstLink(chain: Chain, metres: number, speed: number): void {
  const first = FIRST_LINE_LINK;
  const stretched = metres * (1 + chain.elasticTension[first] / chain.stiffness[first]);
  const share = Math.min(metres / chain.restLength[first], stretched / linkLength(chain, first));

  duplicateNode(chain, first);
  chain.restLength[first + 1] = metres;
  chain.restLength[first] -= metres;

  normalize(direction, span(direction, chain.position, TIP, first));
  mix(position, load(position, chain.position, first), load(other, chain.position, TIP), share);
  addScaled(other, load(other, chain.velocity, TIP), direction, speed);
  placeNode(chain, first, position, mix(velocity, load(velocity, chain.velocity, first), other, share));
}
