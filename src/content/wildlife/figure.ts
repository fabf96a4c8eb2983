/**
 * An animal's shape, in centimetres ahead of its origin, above it and out to its side. The origin of one that swims is
 * on its waterline, and that of one that stands is between its feet.
 */
import { colour } from '../../math/mesh/colour';
import { MeshBuilder, type MeshData } from '../../math/mesh/meshBuilder';
import { DEGREE, TAU } from '../../math/scalar';
import { vec3, type Vec3 } from '../../math/vec3';

export interface Figure {
  /** The first is its body, from the tip of the tail to that of the bill. */
  limbs: readonly Limb[];
  vanes?: readonly Vane[];
  /** The knot of the body on which the head turns. */
  nape?: number;
}

/** A colour, as 0xRRGGBB, runs on until the next one. With two, the second is the underside's. */
type Knot = readonly [ahead: number, up: number, radius: number, colour?: number, under?: number];
type Path = readonly (readonly [ahead: number, up: number])[];

/** A tube through some knots. */
interface Limb {
  knots: readonly Knot[];
  sides: number;
  /** It is one of a pair, this far out. */
  out?: number;
  /** It is this many times as wide as it is deep. */
  breadth?: number;
  /** It turns with the head. */
  onHead?: boolean;
  /** Where its last few knots go while the animal feeds, and while it flies. */
  feeding?: Path;
  flying?: Path;
}

/** One of a pair of flat things: a wing, or half a tail. */
export interface Vane {
  up: number;
  /** From the root to the tip: how far out, and how far ahead its two edges are. A colour runs on until the next. */
  ribs: readonly (readonly [out: number, front: number, back: number, colour?: number])[];
  /** Degrees above the level at its root and at its tip: in a glide, and at the top and the bottom of a beat. */
  angles?: Record<'flying' | 'up' | 'down', readonly [root: number, tip: number]>;
  /** It is put away except in flight. */
  folds?: boolean;
}

/** A figure is built once in each, with the same triangles, and is drawn as a blend of them. */
export const POSTURES = ['resting', 'feeding', 'flying', 'up', 'down'] as const;
export type Posture = (typeof POSTURES)[number];

/** The share of its size that a folded vane has, inside the body. */
const FOLDED = 0.03;

/** In metres, facing −Z. A colour's alpha is 1 on the head, and 0 elsewhere. */
export function buildFigure({ limbs, vanes = [], nape = Infinity }: Figure, posture: Posture): MeshData {
  const mesh = new MeshBuilder();
  for (const limb of limbs) {
    for (const out of limb.out ? [-limb.out, limb.out] : [0])
      addLimb(mesh, limb, pathOf(limb, posture), out, limb === limbs[0] ? nape : limb.onHead ? 0 : Infinity);
  }
  for (const vane of vanes) for (const side of [-1, 1]) addVane(mesh, vane, posture, side);
  return mesh.build();
}

/** How many metres along Z the upright axis of the head lies. */
export function napeOf({ limbs, nape = 0 }: Figure): number {
  return inMetres(limbs[0].knots[nape][0], 0, 0).z;
}

/** The same figure, so many times the size. */
export function resized({ limbs, nape }: Omit<Figure, 'vanes'>, times: number): Figure {
  const scaled = (path?: Path): Path | undefined => path?.map(([ahead, up]) => [times * ahead, times * up]);
  return {
    nape,
    limbs: limbs.map((limb) => ({
      ...limb,
      knots: limb.knots.map(([ahead, up, radius, ...coat]) => [times * ahead, times * up, times * radius, ...coat]),
      out: limb.out && times * limb.out,
      feeding: scaled(limb.feeding),
      flying: scaled(limb.flying),
    })),
  };
}

function inMetres(ahead: number, up: number, out: number): Vec3 {
  return vec3(out / 100, up / 100, -ahead / 100);
}

function pathOf({ knots, feeding, flying }: Limb, posture: Posture): Path {
  const moved = (posture === 'resting' ? [] : posture === 'feeding' ? feeding : flying) ?? [];
  return [...knots.slice(0, knots.length - moved.length).map(([ahead, up]) => [ahead, up] as const), ...moved];
}

function addLimb(mesh: MeshBuilder, { knots, sides, breadth = 1 }: Limb, path: Path, out: number, nape: number): void {
  const rings = path.map(([ahead, up], i) => {
    const [before, after] = [path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
    const slope = Math.atan2(after[1] - before[1], after[0] - before[0]);
    return Array.from({ length: sides }, (_, side) => {
      const [across, above] = [Math.cos, Math.sin].map((part) => knots[i][2] * part((TAU * side) / sides));
      return inMetres(ahead - above * Math.sin(slope), up + above * Math.cos(slope), out + breadth * across);
    });
  });

  let [over, under] = [0, 0];
  for (let band = 0; band < rings.length - 1; band++) {
    const [, , , nextOver, nextUnder] = knots[band];
    if (nextOver !== undefined) [over, under] = [nextOver, nextUnder ?? nextOver];
    const [near, far] = [rings[band], rings[band + 1]];
    for (let side = 0; side < sides; side++) {
      const hex = side < sides / 2 ? over : under;
      const next = (side + 1) % sides;
      mesh.polygon([near[side], near[next], far[next], far[side]], (point) =>
        colour(hex, (near.includes(point) ? band : band + 1) >= nape ? 1 : 0),
      );
    }
  }
}

function addVane(mesh: MeshBuilder, { up, ribs, angles, folds }: Vane, posture: Posture, side: number): void {
  const isStill = posture === 'resting' || posture === 'feeding';
  const [root, tip] = angles?.[isStill ? 'flying' : posture] ?? [0, 0];
  const size = folds && isStill ? FOLDED : 1;
  let [out, height] = [ribs[0][0], 0];
  const edges = ribs.map(([reach, front, back], i) => {
    // It bends at the wrist, half way out.
    const angle = DEGREE * (i <= (ribs.length - 1) / 2 ? root : tip);
    const step = reach - (ribs[i - 1] ?? ribs[0])[0];
    out += step * Math.cos(angle);
    height += step * Math.sin(angle);
    return [front, back].map((ahead) => inMetres(size * ahead, up + size * height, side * size * out));
  });

  let hex = 0;
  for (let i = 1; i < ribs.length; i++) {
    hex = ribs[i - 1][3] ?? hex;
    mesh.polygon([...edges[i - 1], ...edges[i].toReversed()], colour(hex));
  }
}
