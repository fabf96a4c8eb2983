import { store, type Vec3 } from '../vec3';
import { rayDistance } from './ray';
import { bounds, boundsOf, type Bounds, type Shape } from './shapes';

/**
 * A bounding-volume tree with one shape in each leaf, as plain data. Node 0 is the root, and the two children of a
 * node lie side by side, after it.
 */
export interface ShapeTree {
  shapes: readonly Shape[];
  /** For each node: the least x, y and z, then the greatest. */
  boxes: Float64Array;
  /** For each node: its first child or, in a leaf, the bitwise complement of its shape's index. */
  links: Int32Array;
}

export interface RayHit {
  /** Into the tree's shapes, or −1 if nothing was hit. */
  index: number;
  distance: number;
}

/** Nodes are split into equal halves, so no tree that fits in memory is deeper. */
const MAX_DEPTH = 32;

const waiting = new Int32Array(MAX_DEPTH + 1);
const waitingDistance = new Float64Array(MAX_DEPTH + 1);
const leafBounds = bounds();
const perMetre = { x: 0, y: 0, z: 0 };

export function rayHit(): RayHit {
  return { index: -1, distance: Infinity };
}

/** The tree keeps `shapes`. After moving or resizing any of them, call `refit`. */
export function buildTree(shapes: readonly Shape[]): ShapeTree {
  const nodeCount = Math.max(0, 2 * shapes.length - 1);
  const tree = { shapes, boxes: new Float64Array(6 * nodeCount), links: new Int32Array(nodeCount) };
  const middles = shapes.map((shape) => {
    const { min, max } = boundsOf(leafBounds, shape);
    return [(min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2];
  });

  let nodesUsed = 1;
  const split = (node: number, members: number[]): void => {
    if (members.length === 1) {
      tree.links[node] = ~members[0];
      return;
    }
    const axis = widestAxis(members.map((index) => middles[index]));
    members.sort((a, b) => middles[a][axis] - middles[b][axis]);
    const child = nodesUsed;
    nodesUsed += 2;
    tree.links[node] = child;
    split(child, members.slice(0, members.length >> 1));
    split(child + 1, members.slice(members.length >> 1));
  };
  if (shapes.length > 0) split(0, [...shapes.keys()]);
  refit(tree);
  return tree;
}

function widestAxis(points: number[][]): number {
  const widths = [0, 1, 2].map((axis) => {
    const least = points.reduce((value, point) => Math.min(value, point[axis]), Infinity);
    return points.reduce((value, point) => Math.max(value, point[axis] - least), 0);
  });
  return widths.indexOf(Math.max(...widths));
}

/** Fits every box to the shapes as they are now, from the leaves up. Answers stay exact however far they have moved. */
export function refit({ shapes, boxes, links }: ShapeTree): void {
  for (let node = links.length - 1; node >= 0; node--) {
    const link = links[node];
    if (link < 0) {
      boundsOf(leafBounds, shapes[~link]);
      store(boxes, 2 * node, leafBounds.min);
      store(boxes, 2 * node + 1, leafBounds.max);
      continue;
    }
    for (let axis = 0; axis < 3; axis++) {
      const child = 6 * link + axis;
      boxes[6 * node + axis] = Math.min(boxes[child], boxes[child + 6]);
      boxes[6 * node + axis + 3] = Math.max(boxes[child + 3], boxes[child + 9]);
    }
  }
}

/**
 * Finds the nearest surface within `reach` along a ray, and says whether there is one. `direction` is a unit vector.
 * The nearer child is visited first, so that a hit in it usually rules out the other.
 */
export function castRay(out: RayHit, tree: ShapeTree, origin: Vec3, direction: Vec3, reach = Infinity): boolean {
  const { shapes, boxes, links } = tree;
  perMetre.x = 1 / direction.x;
  perMetre.y = 1 / direction.y;
  perMetre.z = 1 / direction.z;
  out.index = -1;
  out.distance = reach;

  let count = links.length > 0 ? wait(0, 0, 0) : 0;
  while (count > 0) {
    if (waitingDistance[--count] >= out.distance) continue;
    const link = links[waiting[count]];
    if (link < 0) {
      const distance = rayDistance(shapes[~link], origin, direction);
      if (distance < out.distance) {
        out.distance = distance;
        out.index = ~link;
      }
      continue;
    }
    const first = entryDistance(boxes, link, origin);
    const second = entryDistance(boxes, link + 1, origin);
    if (first < second) count = wait(wait(count, link + 1, second), link, first);
    else count = wait(wait(count, link, first), link + 1, second);
  }
  return out.index >= 0;
}

/** Puts a node that the ray enters on the stack, and returns the stack's new height. */
function wait(count: number, node: number, distance: number): number {
  if (distance === Infinity) return count;
  waiting[count] = node;
  waitingDistance[count] = distance;
  return count + 1;
}

/** The slab test. A ray that lies in a face gives 0·∞ = NaN there, which fails each comparison and so clips nothing. */
function entryDistance(boxes: Float64Array, node: number, origin: Vec3): number {
  const at = 6 * node;
  const x = perMetre.x < 0 ? 3 : 0;
  const y = perMetre.y < 0 ? 3 : 0;
  const z = perMetre.z < 0 ? 3 : 0;
  let enter = later(0, (boxes[at + x] - origin.x) * perMetre.x);
  enter = later(enter, (boxes[at + 1 + y] - origin.y) * perMetre.y);
  enter = later(enter, (boxes[at + 2 + z] - origin.z) * perMetre.z);
  const leavesSooner =
    (boxes[at + 3 - x] - origin.x) * perMetre.x < enter ||
    (boxes[at + 4 - y] - origin.y) * perMetre.y < enter ||
    (boxes[at + 5 - z] - origin.z) * perMetre.z < enter;
  return leavesSooner ? Infinity : enter;
}

function later(known: number, maybe: number): number {
  return maybe > known ? maybe : known;
}

/** Writes the index of each shape whose bounds touch `region` to `found`, until it is full, and returns how many. */
export function findOverlaps(found: Int32Array, { boxes, links }: ShapeTree, region: Bounds): number {
  let foundCount = 0;
  let count = links.length > 0 ? 1 : 0;
  waiting[0] = 0;
  while (count > 0 && foundCount < found.length) {
    const node = waiting[--count];
    if (!touches(boxes, node, region)) continue;
    const link = links[node];
    if (link < 0) found[foundCount++] = ~link;
    else {
      waiting[count++] = link;
      waiting[count++] = link + 1;
    }
  }
  return foundCount;
}

function touches(boxes: Float64Array, node: number, { min, max }: Bounds): boolean {
  const at = 6 * node;
  return (
    boxes[at] <= max.x &&
    boxes[at + 1] <= max.y &&
    boxes[at + 2] <= max.z &&
    boxes[at + 3] >= min.x &&
    boxes[at + 4] >= min.y &&
    boxes[at + 5] >= min.z
  );
}
