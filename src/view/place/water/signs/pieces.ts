import { createRandom, uniform } from '../../../../math/random';
import { GOLDEN_ANGLE, lerp, TAU } from '../../../../math/scalar';
import type { Vec3 } from '../../../../math/vec3';

/**
 * A jet stays rooted in the water, a drop flies free, a mound heaves and subsides, a bubble swells until it bursts, a
 * ripple is an arc of a ring that spreads, and fry skip away over the surface.
 */
export const SHAPES = ['jet', 'drop', 'mound', 'bubble', 'ripple', 'fry'] as const;

/** One kind of piece. Its lengths are in sizes of the source, and each piece differs from them by chance. */
export interface Design {
  /** So many pieces a second while a move lasts, or so many at once for an event. */
  count: number;
  shape: (typeof SHAPES)[number];
  colour: readonly [red: number, green: number, blue: number];
  radius: number;
  height: number;
  seconds: number;
  /** How far it goes: the way that the source points, to its two sides in turn, and out from its middle. */
  ahead?: number;
  aside?: number;
  outward?: number;
  /** How far from the source's middle it starts. */
  ring?: number;
  /** It starts at some moment between these many seconds from now. */
  after?: readonly [soonest: number, latest: number];
}

const AT_ONCE = [0, 0] as const;

export type Spout = Required<Design>;

/** Fills in what each leaves out. All then have one shape, and are read without garbage. */
export function spoutsOf(designs: readonly Design[]): Spout[] {
  return designs.map(({ count, shape, colour, radius, height, seconds, ...more }) => {
    const { ahead = 0, aside = 0, outward = 0, ring = 0, after = AT_ONCE } = more;
    return { count, shape, colour, radius, height, seconds, ahead, aside, outward, ring, after };
  });
}

/** Where pieces come from. Its `y` is the height above the water, it points along the level, and its size is in metres. */
export interface Source {
  position: Vec3;
  direction: Vec3;
  size: number;
}

export const MOST_PIECES = 240;
/** Where each part of a piece starts among its floats. shaders/whiteWater.glsl says what they hold. */
export const PIECE = { start: 0, fling: 4, paint: 8, life: 12, floats: 14 } as const;

/** What chance gives the piece in hand, from 0 to 1. */
const luck = new Float64Array(5);

/** The faceted pieces of white water, mud and weed that fish throw up, as their shader reads them: live ones first. */
export class Pieces {
  readonly values = new Float32Array(MOST_PIECES * PIECE.floats);
  count = 0;
  private made = 0;
  private readonly random = createRandom(12);

  /** All the pieces of some spouts at once. */
  burst(spouts: readonly Spout[], source: Source): void {
    for (const spout of spouts) for (let n = 0; n < spout.count; n++) this.add(spout, source);
  }

  /** When there is no room, the piece that is nearest its end gives way. */
  add(design: Spout, { position, direction, size }: Source): void {
    const { values, random } = this;
    const { ahead, aside, outward, ring, colour, after } = design;
    for (let i = 0; i < luck.length; i++) luck[i] = uniform(random);
    // The arcs of one ring must keep together.
    const isEven = design.shape === 'ripple';
    const bearing = (GOLDEN_ANGLE * this.made++) % TAU;
    const outX = Math.cos(bearing);
    const outZ = Math.sin(bearing);
    const reach = size * (isEven ? 1 : lerp(0.45, 1, luck[0]));
    const seconds = design.seconds * (isEven ? 1 : lerp(0.8, 1.1, luck[1]));
    const side = outX < 0 ? -aside : aside;

    let at = PIECE.floats * (this.count < MOST_PIECES ? this.count++ : this.mostFaded());
    values[at++] = position.x + size * ring * outX;
    values[at++] = position.y;
    values[at++] = position.z + size * ring * outZ;
    values[at++] = size * design.radius * lerp(0.6, 1, luck[2]);

    values[at++] = reach * (ahead * direction.x - side * direction.z + outward * outX);
    values[at++] = size * design.height * lerp(0.55, 1, luck[3]);
    values[at++] = reach * (ahead * direction.z + side * direction.x + outward * outZ);
    values[at++] = bearing;

    values.set(colour, at);
    values[at + 3] = SHAPES.indexOf(design.shape);
    values[at + 4] = -lerp(after[0], after[1], luck[4]) / seconds;
    values[at + 5] = 1 / seconds;
  }

  age(dt: number): void {
    const { values } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      const at = PIECE.floats * i;
      values[at + PIECE.life] += dt * values[at + PIECE.life + 1];
      if (values[at + PIECE.life] < 1) continue;
      const last = PIECE.floats * --this.count;
      values.copyWithin(at, last, last + PIECE.floats);
    }
  }

  private mostFaded(): number {
    const { values } = this;
    let most = 0;
    for (let i = 1; i < this.count; i++)
      if (values[PIECE.floats * i + PIECE.life] > values[PIECE.floats * most + PIECE.life]) most = i;
    return most;
  }
}
