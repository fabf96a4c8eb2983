/** What another angler has besides a figure, in millimetres, and in few enough triangles that seven fit a headset's budget. */
import type { Wrap } from '../../content/keepsakes/keepsake';
import { CORK, CREAM, GRAPHITE, paint, STEEL } from '../../content/modelling/paint';
import { Part } from '../../content/modelling/part';
import { inMillimetres, MM_PER_METRE, plus, steps, type Point } from '../../content/modelling/point';
import { knot, lathe, strut, sweep, type Profile } from '../../content/modelling/shapes';
import { BLADE, BODY } from '../../content/rigs/layout';
import type { Outfit } from '../../content/rigs/rig';
import { lerp, TAU } from '../../math/scalar';
import { REST as RESTING } from '../../sim/angler/rodRest';
import { BAG_DEPTH, BONE_COUNT, BUTT_AHEAD_OF_HAND, CRANK_HUBS, NET_RADIUS } from '../../sim/tackle/dimensions';
import { DIGITS } from '../angler/hands/layout';
import {
  BAG,
  BLANK,
  CRANK,
  HANDLE,
  HOOP,
  KNUCKLES,
  NODE_SPACING,
  OTHER_HAND,
  POLE,
  REST,
  RIG,
  ROD_HAND,
} from './layout';

const ORIGIN: Point = [0, 0, 0];
const AHEAD: Point = [0, 0, -1];
const RIGHT: Point = [1, 0, 0];

const LEATHER = paint(0xb57332, 'canvas');
const KNIT = paint(0xc4552d, 'canvas');
const ASH = paint(0xd9a558, 'satin');
const TWINE = paint(0xeddeb3, 'canvas');

/** How far the handle runs on behind the hand, and how thick the blank is at its butt. */
const BUILDS: Record<Outfit, { behind: number; radius: number }> = {
  spinning: { behind: 240, radius: 7 },
  fly: { behind: 130, radius: 6 },
  surf: { behind: 620, radius: 11 },
};
const TIP_RADIUS = 2.6;

/** Both hands, the rod with its reel and its rest, and the net. */
export function modelTackle(outfit: Outfit, wrap: Wrap): Part {
  const part = new Part('tackle');
  addHand(part, ROD_HAND);
  addHand(part, OTHER_HAND);
  addBlank(part, outfit, wrap);
  addHandle(part, outfit, wrap);
  addNet(part);
  if (outfit === 'surf') addRest(part);
  return part;
}

/** The float or lure alone, as one rigid piece: what hangs under it or trails behind it is not sent. */
export function modelRig({ vertices, indices }: Part): Pick<Part, 'vertices' | 'indices'> {
  const isOnBody = (index: number): boolean => [BODY, BLADE].includes(vertices[index].skin[0][0]);
  return {
    vertices: vertices.map((vertex) => ({ ...vertex, skin: [[RIG, 1]] })),
    indices: indices.filter((_, i) => isOnBody(indices[i - (i % 3)])),
  };
}

/** A right glove, in the frame of `hands/layout.ts`. */
function addHand(part: Part, palm: number): void {
  part.follow(palm);
  lathe(part, ORIGIN, AHEAD, { sides: 6, coat: KNIT, flatten: 1.25 }, [
    [-46, 30],
    [2, 26],
    [4, 0],
  ]);
  lathe(part, ORIGIN, AHEAD, { sides: 6, coat: LEATHER, flatten: 2.3 }, [
    [0, 13],
    [40, 20],
    [88, 19],
    [98, 0],
  ]);
  const thumb = [
    knot([-18, -4, -18], 17),
    knot([-50, -16, -60], 14),
    knot([-56, -26, -98], 12),
    knot([-56, -28, -108], 0),
  ];
  sweep(part, { sides: 4, coat: LEATHER }, thumb);

  const [base, middle] = KNUCKLES.map(({ z }) => MM_PER_METRE * z);
  for (const finger of [DIGITS.index, DIGITS.middle, DIGITS.ring, DIGITS.little]) {
    const [[x], , , [tipX, , tipZ]] = finger.map(inMillimetres);
    const path = [knot([x, 0, base], 13), knot([lerp(x, tipX, 0.4), 0, middle], 13), knot([tipX, 0, tipZ], 11)];
    // The middle joint's ring is shared, so that the finger keeps its girth as it bends.
    part.follow(([, , z]) => {
      const share = z > middle + 8 ? 0 : z > middle - 8 ? 0.5 : 1;
      return [
        [palm + 1, 1 - share],
        [palm + 2, share],
      ];
    });
    sweep(part, { sides: 4, coat: LEATHER }, [...path, knot([tipX, 0, tipZ - 9], 0)]);
  }
}

function addBlank(part: Part, outfit: Outfit, { blank, thread }: Wrap): void {
  const spacing = MM_PER_METRE * NODE_SPACING;
  const radiusAt = (share: number): number => lerp(BUILDS[outfit].radius, TIP_RADIUS, share);
  part.follow(([, , z]) => [[BLANK + Math.round(-z / spacing), 1]]);
  const rings: Profile = steps(BONE_COUNT + 1).map((share) => [share * BONE_COUNT * spacing, radiusAt(share)]);
  lathe(part, ORIGIN, AHEAD, { sides: 4, coat: blank }, rings);
  for (let node = 2; node <= BONE_COUNT; node += 2) {
    const radius = radiusAt(node / BONE_COUNT) + 1;
    lathe(part, [0, 0, -node * spacing], AHEAD, { sides: 4, coat: thread }, [
      [-30, radius],
      [8, radius],
    ]);
  }
}

function addHandle(part: Part, outfit: Outfit, { blank }: Wrap): void {
  const { behind } = BUILDS[outfit];
  const butt = MM_PER_METRE * BUTT_AHEAD_OF_HAND;
  part.follow(HANDLE);
  lathe(part, ORIGIN, AHEAD, { sides: 5, coat: GRAPHITE }, [
    [-behind - 14, 0],
    [-behind, 15, CORK],
    [butt - 14, 14],
    [butt + 6, 6],
  ]);

  const [reach, y, z] = inMillimetres(CRANK_HUBS[outfit]);
  const axle: Point = [0, y, z];
  strut(part, [0, 0, z], axle, 7, GRAPHITE);
  const size = -y / 85;
  if (outfit === 'fly') lathe(part, axle, RIGHT, { sides: 8, coat: blank }, drum(-15, 15, 42));
  else {
    lathe(part, axle, AHEAD, { sides: 6, coat: blank }, drum(-34 * size, 44 * size, 27 * size));
    lathe(part, axle, AHEAD, { sides: 6, coat: CREAM }, drum(58 * size, 86 * size, 25 * size));
  }

  // It is modelled about its own axle, on the left.
  part.follow(CRANK);
  const arm = [knot(ORIGIN, 5), knot([-reach + 16, 0, 0], 5), knot([-reach + 8, 0.55 * -y, 0], 5)];
  sweep(part, { sides: 3, coat: STEEL }, arm);
  lathe(part, [0, 0.55 * -y, 0], RIGHT, { sides: 4, coat: GRAPHITE }, drum(-reach - 14, -reach + 10, 10));
}

/** Three legs, in the frame of a rod that lies on them. */
function addRest(part: Part): void {
  const [sin, cos] = [Math.sin(RESTING.pitch), Math.cos(RESTING.pitch)];
  const below = plus(ORIGIN, [0, -cos, sin], MM_PER_METRE * RESTING.up);
  part.follow(REST);
  for (const [aside, ahead] of [
    [-260, 250],
    [260, 250],
    [0, -520],
  ])
    strut(part, [0, -20, -260], plus(plus(below, RIGHT, aside), [0, -sin, -cos], ahead), 9, STEEL);
}

function drum(from: number, to: number, radius: number): Profile {
  return [
    [from - 4, 0],
    [from, radius],
    [to, radius],
    [to + 4, 0],
  ];
}

function addNet(part: Part): void {
  const radius = MM_PER_METRE * NET_RADIUS;
  const depth = MM_PER_METRE * BAG_DEPTH;
  const round = (share: number, size = 1): Point => [
    size * radius * Math.sin(TAU * share),
    0,
    size * radius * Math.cos(TAU * share),
  ];
  part.follow(POLE);
  strut(part, [0, 0, 40], [0, 0, -MM_PER_METRE], 13, ASH);
  part.follow(HOOP);
  const rim = steps(11).map((share) => knot(round(share), 13));
  sweep(part, { sides: 3, coat: ASH }, rim);

  part.follow(([, y]) => [[y > -depth / 4 ? HOOP : BAG, 1]]);
  for (const share of steps(11).slice(1)) {
    const belly = plus(round(share, 0.8), [0, -0.65 * depth, 0]);
    sweep(part, { sides: 3, coat: TWINE }, [knot(round(share), 4), knot(belly, 4), knot([0, -depth, 0], 0)]);
  }
}
