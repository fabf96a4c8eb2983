import { box, capsule, sphere, type Box, type Capsule, type Sphere } from '../../math/collision/shapes';
import { fromYawPitch, quat } from '../../math/quat';
import { mix, vec3, type Vec3 } from '../../math/vec3';
import { groundHeight } from './bed';
import { nearSpot, SPOTS, type Spot } from './spots';

/** A solid thing that line can catch on. What is drawn is built from these same shapes. */
export type Obstacle =
  | { kind: 'deck' | 'ledge'; shape: Box }
  | { kind: 'post' | 'timber'; shape: Capsule }
  | { kind: 'rock'; shape: Sphere };

/** A platform on posts, and the walkway that joins it to the shore. */
interface Jetty {
  decks: Box[];
  posts: Capsule[];
}

/** A tree lying in the water: its trunk runs from the roots to the crown. */
interface FallenTree {
  trunk: Capsule;
  limbs: Capsule[];
}

/** How far the floor reaches ahead of the player's feet, in metres. */
const TOE_ROOM = 0.7;
const DECK_THICKNESS = 0.16;
const WALKWAY_HALF_WIDTH = 0.7;
const POST_RADIUS = 0.085;
const POST_SPACING = 2.4;
/** Metres above the deck. */
const POST_HEIGHT = 0.34;

export const JETTIES: readonly Jetty[] = [jetty(SPOTS.dock, 2.5, 10.6), jetty(SPOTS.bay, 1.5, 8.6)];

/** The slab that the player stands on at the rocky point. */
export const LEDGE: Box = slab(SPOTS.point, 1.6, TOE_ROOM, -3.6, 1.4);

export const FALLEN_TREES: readonly FallenTree[] = [
  fallenTree(vec3(-17.6, 0.95, -20.2), vec3(-7.6, -0.2, -14.4), 0.34),
  fallenTree(vec3(-64.5, -0.9, -37.5), vec3(-71.5, 0.55, -32.5), 0.26),
];

/** Each is x, z and radius, and the height of its top above the water. */
const BOULDERS: readonly (readonly [x: number, z: number, radius: number, top: number])[] = [
  // In the dock's cove.
  [-2.9, -1.6, 0.5, -0.7],
  [2.7, -3.6, 0.62, -0.75],
  [12.6, -5.5, 1.25, 0.55],
  [14.1, -6.6, 0.9, 0.22],
  // Off the island.
  [18.4, -39, 1.9, 1.5],
  [16.6, -36.6, 1.3, 0.5],
  [20.6, -35.6, 1.2, 0.8],
  [22.6, -37.4, 1.5, 2.3],
  [27, -34.4, 1.1, 0.9],
  [31.6, -34.6, 1.4, 1.4],
  // Around the rocky point.
  [66.6, -61.6, 1.5, 1.05],
  [64.4, -62.4, 1.25, 0.4],
  [71.2, -66.6, 1.45, 0.95],
  [72.6, -68.8, 1.3, 0.35],
  [69.9, -80.6, 1.7, 1.1],
  [68.9, -79.2, 1.1, 0.35],
  [65.9, -81.4, 1.2, 0.5],
  [53, -68.5, 1.7, 1.2],
  [54.6, -67.2, 1.2, 0.45],
  [52.2, -70.3, 1.1, 0.3],
];

/** The biggest rock, off the point, with a pine on top. */
export const STACK: Sphere = sphere(vec3(67.8, 0, -82), 2.3);

export const ROCKS: readonly Sphere[] = [
  STACK,
  ...BOULDERS.map(([x, z, radius, top]) => sphere(vec3(x, top - radius, z), radius)),
];

export const OBSTACLES: readonly Obstacle[] = [
  ...JETTIES.flatMap(({ decks }) => decks).map((shape): Obstacle => ({ kind: 'deck', shape })),
  ...JETTIES.flatMap(({ posts }) => posts).map((shape): Obstacle => ({ kind: 'post', shape })),
  ...FALLEN_TREES.flatMap(({ trunk, limbs }) => [trunk, ...limbs]).map((shape): Obstacle => ({
    kind: 'timber',
    shape,
  })),
  ...ROCKS.map((shape): Obstacle => ({ kind: 'rock', shape })),
  { kind: 'ledge', shape: LEDGE },
];

/** The platform ends `platformLength` behind the player, and the walkway `length` behind. */
function jetty(spot: Spot, platformLength: number, length: number): Jetty {
  const posts: Capsule[] = [];
  const plantPair = (right: number, ahead: number): void => {
    for (const side of [-1, 1]) {
      const top = nearSpot(spot, side * right, POST_HEIGHT, ahead);
      posts.push(capsule(vec3(top.x, groundHeight(top.x, top.z), top.z), top, POST_RADIUS));
    }
  };
  plantPair(1.3, 0.55);
  plantPair(1.3, 0.15 - platformLength);
  for (let back = platformLength + POST_SPACING; back < length; back += POST_SPACING) {
    plantPair(WALKWAY_HALF_WIDTH, -back);
  }
  const platform = slab(spot, 1.4, TOE_ROOM, -platformLength, DECK_THICKNESS);
  return { decks: [platform, slab(spot, WALKWAY_HALF_WIDTH, -platformLength, -length, DECK_THICKNESS)], posts };
}

/** A box whose top is level with a spot's floor, from `front` to `back` metres ahead of it. */
function slab(spot: Spot, halfWidth: number, front: number, back: number, thickness: number): Box {
  const centre = nearSpot(spot, 0, -thickness / 2, (front + back) / 2);
  return box(centre, vec3(halfWidth, thickness / 2, (front - back) / 2), fromYawPitch(quat(), spot.yaw, 0));
}

function fallenTree(roots: Vec3, crown: Vec3, radius: number): FallenTree {
  const heading = Math.atan2(crown.z - roots.z, crown.x - roots.x);
  /** Leaves the trunk at `share` of its length, turned that far from it, and reaches so far out and up. */
  const limb = (share: number, turn: number, out: number, up: number): Capsule => {
    const fork = mix(vec3(), roots, crown, share);
    const end = vec3(fork.x + out * Math.cos(heading + turn), fork.y + up, fork.z + out * Math.sin(heading + turn));
    return capsule(fork, end, 0.3 * radius);
  };
  return {
    trunk: capsule(roots, crown, radius),
    limbs: [
      limb(0.42, -0.5, 1.2, 1.9),
      limb(0.55, 0.9, 2.3, -0.5),
      limb(0.68, 0.3, 1.5, 1.5),
      limb(0.8, -0.8, 1.9, 0.7),
    ],
  };
}
