import { cross, length, load, set, span, vec3, type Vec3 } from '../../../math/vec3';

/** What a vertex may hold, and how many numbers each takes. A colour is linear, and its fourth number is the finish. */
const ATTRIBUTE_SIZES = { positions: 3, normals: 3, colours: 4, uvs: 2 } as const;
export type Attribute = keyof typeof ATTRIBUTE_SIZES;
export const ATTRIBUTES = Object.keys(ATTRIBUTE_SIZES) as Attribute[];

export type Image = Uint8Array<ArrayBuffer>;

/** A whole model as one mesh. */
export interface TriangleMesh extends Record<Attribute, Float64Array> {
  /** Three vertices for each triangle. */
  corners: Uint32Array;
  /** For each vertex, which of `images` paints it. */
  imageOf: Uint8Array;
  /** The base colours' image files. The first is null, for all that has none. */
  images: (Image | null)[];
}

export function createTriangleMesh(vertices: number, triangles: number): TriangleMesh {
  return {
    positions: new Float64Array(ATTRIBUTE_SIZES.positions * vertices),
    normals: new Float64Array(ATTRIBUTE_SIZES.normals * vertices),
    colours: new Float64Array(ATTRIBUTE_SIZES.colours * vertices),
    uvs: new Float64Array(ATTRIBUTE_SIZES.uvs * vertices),
    corners: new Uint32Array(3 * triangles),
    imageOf: new Uint8Array(vertices),
    images: [null],
  };
}

/** One triangle, as `forEachFace` shows it. It is written over for the next. */
export interface Face {
  index: number;
  middle: Vec3;
  /** Twice as long as the area. */
  normal: Vec3;
  area: number;
}

export function forEachFace({ positions, corners }: TriangleMesh, visit: (face: Face) => void): void {
  const face = { index: 0, middle: vec3(), normal: vec3(), area: 0 };
  const [first, ab, ac] = [vec3(), vec3(), vec3()];
  for (let at = 0; at < corners.length; at += 3) {
    const { x, y, z } = load(first, positions, corners[at]);
    span(ab, positions, corners[at], corners[at + 1]);
    span(ac, positions, corners[at], corners[at + 2]);
    face.index = at / 3;
    set(face.middle, x + (ab.x + ac.x) / 3, y + (ab.y + ac.y) / 3, z + (ab.z + ac.z) / 3);
    face.area = length(cross(face.normal, ab, ac)) / 2;
    visit(face);
  }
}

/** A mesh of only these triangles, and of the vertices that they use. */
export function selectFaces(mesh: TriangleMesh, isWanted: (triangle: number) => boolean): TriangleMesh {
  const corners = new Uint32Array(mesh.corners.length);
  const renumbered = new Int32Array(mesh.imageOf.length).fill(-1);
  let [cornerCount, vertexCount] = [0, 0];
  mesh.corners.forEach((vertex, at) => {
    if (!isWanted(Math.floor(at / 3))) return;
    if (renumbered[vertex] < 0) renumbered[vertex] = vertexCount++;
    corners[cornerCount++] = renumbered[vertex];
  });
  if (cornerCount === corners.length && vertexCount === renumbered.length) return mesh;

  const part = { ...createTriangleMesh(vertexCount, 0), images: mesh.images, corners: corners.slice(0, cornerCount) };
  renumbered.forEach((to, from) => {
    if (to >= 0) blendVertices(part, to, mesh, from, from, 0);
  });
  return part;
}

/** Sets vertex `to` of `out` to the one that lies `share` of the way from `a` to `b` of `mesh`. */
export function blendVertices(
  out: TriangleMesh,
  to: number,
  mesh: TriangleMesh,
  a: number,
  b: number,
  share: number,
): void {
  for (const name of ATTRIBUTES) {
    const size = ATTRIBUTE_SIZES[name];
    const from = mesh[name];
    for (let i = 0; i < size; i++)
      out[name][size * to + i] = from[size * a + i] + share * (from[size * b + i] - from[size * a + i]);
  }
  out.imageOf[to] = mesh.imageOf[a];
}

/** Three coordinates of this many steps each make one exact number. */
const WELD_STEPS = 2 ** 17 - 1;

/** The corners, with one number for all the vertices at one place: seams and sharp edges split a surface's vertices. */
export function weldedCorners({ positions, corners }: TriangleMesh): Uint32Array {
  const [least, most] = [0, 1].map((end) =>
    [0, 1, 2].map((axis) => {
      let extreme = positions[axis];
      for (let at = axis; at < positions.length; at += 3) extreme = (end ? Math.max : Math.min)(extreme, positions[at]);
      return extreme;
    }),
  );
  const step = Math.max(...most.map((value, axis) => value - least[axis])) / WELD_STEPS;
  const firstAt = new Map<number, number>();
  const welded = new Uint32Array(positions.length / 3).map((_, vertex) => {
    const place = least.reduce(
      (key, from, axis) => key * (WELD_STEPS + 1) + Math.round((positions[3 * vertex + axis] - from) / step),
      0,
    );
    if (!firstAt.has(place)) firstAt.set(place, vertex);
    return firstAt.get(place)!;
  });
  return corners.map((vertex) => welded[vertex]);
}

/** Disjoint sets of the numbers below `count`. */
export class Groups {
  private readonly parents: Uint32Array;

  constructor(count: number) {
    this.parents = new Uint32Array(count).map((_, member) => member);
  }

  /** The same member for all of one group. */
  leaderOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    this.parents[this.leaderOf(a)] = this.leaderOf(b);
  }
}
