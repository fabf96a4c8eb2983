import type { Pair } from '../../../content/species/look';
import { distance, vec3, type Vec3 } from '../../../math/vec3';

/** One corner of one of a model's triangles. Its x and y are the side view's, and z runs out to the fish's left. */
export interface Corner {
  position: Vec3;
  normal: Vec3;
  texture: Pair;
  part: Part;
  /** From 0 (matt) to 1. */
  gloss: number;
  /** How far it lies ahead of the hinge, if it moves with the lower jaw. */
  jaw: number;
  /** How far it swings out, toward +z, as its fin sculls or ripples, or its gill cover lifts. */
  scull: number;
}

/** shaders/fish.glsl tells the parts apart by these numbers. */
export const PARTS = { skin: 0, mouth: 1, eye: 2, gill: 3, wing: 4, fringe: 5, fin: 6, pectoral: 7 } as const;

type Part = keyof typeof PARTS;

export const GLOSS: Record<Part, number> = {
  skin: 0.8,
  mouth: 0.15,
  eye: 1,
  gill: 0.8,
  wing: 0.4,
  fringe: 0.2,
  fin: 0.2,
  pectoral: 0.2,
};

export function corner(part: Part, position: Vec3, normal: Vec3, texture: Pair): Corner {
  return { position, normal, texture, part, gloss: GLOSS[part], jaw: 0, scull: 0 };
}

/** The triangles between each row of corners and the next, less those that have no area. */
export function stitch(rows: readonly (readonly Corner[])[]): Corner[] {
  const triangles = rows.slice(1).flatMap((row, before) =>
    row.slice(1).flatMap((_, i) => [
      [rows[before][i], row[i], row[i + 1]],
      [rows[before][i], row[i + 1], rows[before][i + 1]],
    ]),
  );
  return triangles.filter(([a, b, c]) => !(coincide(a, b) || coincide(b, c) || coincide(c, a))).flat();
}

/** The left side's triangles, and their mirror image. */
export function bothSides(left: readonly Corner[]): Corner[] {
  return [...left, ...mirrored(left)];
}

export function mirrored(left: readonly Corner[]): Corner[] {
  const mirror = ({ x, y, z }: Vec3): Vec3 => vec3(x, y, -z);
  const right = left.map((each) => ({
    ...each,
    position: mirror(each.position),
    normal: mirror(each.normal),
    scull: -each.scull,
  }));
  return right.toReversed();
}

function coincide(a: Corner, b: Corner): boolean {
  return distance(a.position, b.position) === 0 && a.jaw === b.jaw;
}
