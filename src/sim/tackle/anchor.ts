/** A lead's hold on the bed, and what a fish at its bait does to the line that runs through it. */
import { planLength } from '../../math/plan';
import { lerp, moveToward, ramp } from '../../math/scalar';
import { addScaled, copy, length, normalize, scale, span, subtract, vec3, type Vec3 } from '../../math/vec3';
import { GRAVITY, STEP } from '../constants';
import { endNode, endPosition, endVelocity, TIP, type Chain } from './chain';

export interface Anchor {
  isDown: boolean;
  /** Where its wires have dug in. */
  point: Vec3;
  /** Metres of line that a fish has drawn through it, and that it is pulling for. */
  drawn: number;
  drawing: number;
  /** For this many more seconds its motion is a fish's doing, and neither trips its wires nor drags it. */
  knockSeconds: number;
}

/** It digs in within this many metres of the bed, and is torn out this far above it. */
const DIGS_IN = 0.03;
const TEARS_OUT = 0.25;
/** Until it slips it is held by a spring of so many N/m, with this share of critical damping. */
const SPRING = { stiffness: 400, damping: 0.7 };
/** Dragged at between these speeds, in m/s, its wires trip. It then slides with this coefficient of friction. */
const TRIPPING = [0.1, 0.4] as const;
const SLIDING = 0.6;
/** A fish draws line at this many m/s. It lets it back more slowly, or it would take fright at its own bait's recoil. */
const DRAWING_SPEED = 1;
const RETURNING_SPEED = 0.8;
/** It draws with at most this share of the lead's grip. */
const DRAWING_SHARE = 0.65;
const SETTLING_SECONDS = 0.2;

const position = vec3();
const velocity = vec3();
const outward = vec3();
const stretch = vec3();

export function createAnchor(): Anchor {
  return { isDown: false, point: vec3(), drawn: 0, drawing: 0, knockSeconds: 0 };
}

export function isKnocked({ isDown, knockSeconds }: Anchor): boolean {
  return isDown && knockSeconds > 0;
}

/** Sets the force on the chain's end for the coming step: Coulomb friction, of at most `grip` newtons. */
export function holdBed(anchor: Anchor, chain: Chain, grip: number): void {
  const { force } = chain.end;
  const height = endPosition(position, chain).y - chain.groundLevel[endNode(chain)];
  if (!anchor.isDown) digIn(anchor, height);
  else if (height > TEARS_OUT && !isKnocked(anchor)) {
    anchor.isDown = false;
    force.x = force.z = 0;
  }
  if (!anchor.isDown) return;

  drawLine(anchor, chain);
  endVelocity(velocity, chain);
  subtract(stretch, anchor.point, position);
  const most = isKnocked(anchor) ? holdWithFish(grip) : holdAtSpeed(chain, grip);
  if (!isKnocked(anchor)) slip(anchor, most / SPRING.stiffness);

  // F = k·(point − x) − c·v, up to the most that it holds. The bed bears a lead, but only the lead keeps a fish down.
  const damping = 2 * SPRING.damping * Math.sqrt(SPRING.stiffness * chain.end.mass);
  addScaled(force, scale(force, stretch, SPRING.stiffness), velocity, -damping);
  if (anchor.drawn === 0) force.y = 0;
  scale(force, force, most / Math.max(most, length(force)));
}

function digIn(anchor: Anchor, height: number): void {
  anchor.isDown = height < DIGS_IN;
  anchor.drawn = anchor.drawing = anchor.knockSeconds = 0;
  copy(anchor.point, position);
}

/** The chain ends at the lead, so line that is drawn through it is shown by moving its place away from the rod. */
function drawLine(anchor: Anchor, chain: Chain): void {
  const speed = anchor.drawing > anchor.drawn ? DRAWING_SPEED : RETURNING_SPEED;
  const drawn = moveToward(anchor.drawn, anchor.drawing, speed * STEP);
  anchor.knockSeconds = drawn > 0 ? SETTLING_SECONDS : Math.max(0, anchor.knockSeconds - STEP);
  if (drawn === anchor.drawn) return;
  span(outward, chain.position, TIP, endNode(chain)).y = 0;
  addScaled(anchor.point, anchor.point, normalize(outward, outward), drawn - anchor.drawn);
  anchor.drawn = drawn;
}

/** A fish draws line gently, though the lead holds as well as ever against a pull from the rod. */
function holdWithFish(grip: number): number {
  return velocity.x * stretch.x + velocity.z * stretch.z > 0 ? DRAWING_SHARE * grip : grip;
}

function holdAtSpeed({ end }: Chain, grip: number): number {
  const sliding = SLIDING * (1 - end.buoyancy) * end.mass * GRAVITY;
  return lerp(grip, Math.min(grip, sliding), ramp(TRIPPING[0], TRIPPING[1], planLength(velocity.x, velocity.z)));
}

/** Its place is dragged along, so that the spring is never longer than `longest`. */
function slip(anchor: Anchor, longest: number): void {
  const metres = planLength(stretch.x, stretch.z);
  if (metres <= longest) return;
  addScaled(anchor.point, position, stretch, longest / metres);
  subtract(stretch, anchor.point, position);
}
