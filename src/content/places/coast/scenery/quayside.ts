/** What stands on the harbour wall and beside it: bollards, pots, sheds, piles and the harbour's light. */
import { blend, brighten, colour, withAlpha, type Colour } from '../../../../math/mesh/colour';
import type { MeshBuilder } from '../../../../math/mesh/meshBuilder';
import { addBar, addBlock, addLump, addTurning } from '../../../../math/mesh/solids';
import { fromYawPitch, quat } from '../../../../math/quat';
import { anyOf, uniform } from '../../../../math/random';
import { DEGREE, TAU } from '../../../../math/scalar';
import { vec3, ZERO, type Vec3 } from '../../../../math/vec3';
import { LANTERN_FLAME_HEIGHT } from '../../../scenery/built/lantern';
import { HEARTWOOD, ROPE, WEATHERED_WOOD, WOOD } from '../../../scenery/palette';
import { above, occlude, outFrom, rangeOf, reseed, type Site } from '../../../scenery/site';
import { nearSpot } from '../../spot';
import { GROYNE, PILES } from '../obstacles';
import { HARBOUR } from '../spots';
import { ARM, QUAY } from '../wall';
import { addHouse, addLight } from './buildings';
import { banded } from './granite';
import { PAINTS, SIGNAL_RED, SLATE, TAR, TILE, WHITEWASH } from './palette';

const NAVY = colour(0x34406e);
const NETTING = [colour(0x2fa89a), colour(0xf0823c), colour(0x4f8fd8)];
/** Metres. */
const POT = { length: 0.72, radius: 0.25, rise: 0.38 };
const SEEN_WITHIN = 45;

/** Heaps of pots: metres to the right of the first stand and ahead of it, and how many lie in the bottom row. */
// prettier-ignore
const HEAPS = [
  [2.8, -0.9, 1], [-2.3, 0.15, 2], [-7.5, -0.6, 2], [12.6, -0.5, 2], [22.5, -0.6, 1], [-13, -2, 3],
  [-3, -4.6, 3], [7.5, -4.6, 2], [18, -4.6, 3], [29, -3, 3], [-16.6, 4, 3], [-16.5, 22, 2],
] as const;

export function addQuayside(site: Site): void {
  const { ground } = site;
  ground.mottle = site.foreground.mottle = 0.02;
  const middle = (ARM.left + ARM.right) / 2;
  addLight(ground, nearSpot(HARBOUR, middle, 0, ARM.front - 2.4), 6.6, colour(0x22a060));
  for (const [i, ahead] of [9.5, 13, 19].entries()) {
    const { x, y, z } = nearSpot(HARBOUR, middle - 0.4, 0.02, ahead);
    const shed = { x, z, facing: HARBOUR.yaw + 90 * DEGREE, width: 2.9, depth: 2.9 };
    addHouse(site, { ...shed, walls: PAINTS[[0, 2, 1][i]], roof: i === 1 ? TILE : SLATE }, y);
  }
  for (const { b, radius } of [...PILES, ...GROYNE]) addPile(site, b, radius);
  if (rangeOf(site, HARBOUR.floor) > SEEN_WITHIN) return;

  for (const { lantern } of HARBOUR.stands) addBollard(site, lantern);
  for (const [right, ahead, across] of HEAPS) addHeap(site, right, ahead, across);
  for (const right of [-8, 2.5, 15]) addLifebelt(ground, nearSpot(HARBOUR, right, 0.46, QUAY.back + 0.78));
}

/** A tarred pile, weedy at the waterline, with a white cap. */
function addPile(site: Site, top: Vec3, radius: number): void {
  const bed = site.place.groundHeight(top.x, top.z);
  const crown = top.y + radius;
  const levels = [bed, ...[0.34, 0.8].filter((y) => y > bed && y < crown - 0.3), crown - 0.22, crown];
  const wood = blend(WEATHERED_WOOD, WOOD, 0.5);
  const sides = rangeOf(site, top) < SEEN_WITHIN ? 7 : 4;
  for (let i = 1; i < levels.length; i++) {
    const paint = i === levels.length - 1 && top.y > 1.6 ? WHITEWASH : banded(wood, levels[i] - 0.01);
    addTurning(
      site.ground,
      above(top, -top.y),
      [
        [radius, levels[i - 1]],
        [radius, levels[i]],
      ],
      sides,
      paint,
    );
  }
}

/** Of cast iron, with a turn of rope. The player's lantern stands on it. */
// prettier-ignore
function addBollard(site: Site, flame: Vec3): void {
  const foot = vec3(flame.x, HARBOUR.floor.y, flame.z);
  const top = flame.y - LANTERN_FLAME_HEIGHT - foot.y;
  const isNear = rangeOf(site, foot) < 7;
  const profile = [[0.15, 0], [0.145, 0.03], [0.1, 0.06], [0.09, top - 0.1], [0.14, top - 0.06], [0.14, top - 0.025], [0.11, top]] as const;
  addTurning(site.foreground, foot, profile, isNear ? 10 : 6, ({ y }) => (y > foot.y + top - 0.07 ? brighten(NAVY, 1.35) : NAVY));
  if (!isNear) return;
  const turns = Array.from({ length: 18 }, (_, i) => outFrom(foot, (TAU * i) / 8, 0.115, 0.075 + 0.0052 * i));
  addBar(site.foreground, turns, 0.019, 4, (_, normal) => occlude(ROPE, normal.y < 0 ? 0.3 : 0));
}

/** A pyramid of pots, with their floats. */
function addHeap(site: Site, right: number, ahead: number, across: number): void {
  const { foreground, random } = site;
  const foot = nearSpot(HARBOUR, right, 0, ahead);
  const isNear = rangeOf(site, foot) < 9;
  reseed(site, foot);
  for (let row = 0; row < across; row++) {
    for (let i = 0; i < across - row; i++) {
      const position = nearSpot(
        HARBOUR,
        right + 2.2 * POT.radius * (i - (across - row - 1) / 2),
        row * POT.rise,
        ahead,
      );
      const rotation = fromYawPitch(quat(), HARBOUR.yaw + uniform(random, -0.14, 0.14), 0);
      const net = anyOf(random, NETTING);
      foreground.inFrame({ position, rotation }, () => addPot(foreground, net, isNear));
    }
  }
  for (const side of [-1, 1]) {
    const centre = nearSpot(HARBOUR, right + side * 0.24, 0.13, ahead + (ahead < -4 ? 0.58 : -0.58) + 0.05 * side);
    const paint = side > 0 ? colour(0xff7a2c) : colour(0xffd23c);
    addLump(foreground, random, centre, vec3(0.14, 0.14, 0.14), isNear ? 8 : 5, ({ y }) =>
      occlude(paint, y < centre.y ? 0.2 : 0),
    );
  }
}

/** A creel: three hoops on a slatted base. Near by its net is of single cords, and further off a skin. */
function addPot(mesh: MeshBuilder, net: Colour, isNear: boolean): void {
  const hoopAt = (z: number): Vec3[] =>
    [0, 1, 2, 3, 4, 5].map((i) => {
      const angle = (Math.PI * i) / 5;
      return vec3(POT.radius * Math.cos(angle), 0.04 + (POT.rise - 0.04) * Math.sin(angle) ** 0.7, z);
    });
  const half = POT.length / 2;
  addBlock(mesh, above(ZERO, 0.02), vec3(POT.radius + 0.02, 0.02, half + 0.02), withAlpha(WEATHERED_WOOD, 0.3));
  if (!isNear)
    return mesh.solid([hoopAt(-half), hoopAt(half)], (_, normal) => occlude(net, Math.abs(normal.z) > 0.9 ? 0.4 : 0.1));
  const hoops = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((share) => hoopAt(share * half));
  hoops.forEach((hoop, i) => addBar(mesh, hoop, i % 3 ? 0.006 : 0.016, 3, i % 3 ? net : HEARTWOOD));
  const [first, last] = [hoops[0], hoops[6]];
  for (let i = 1; i < 10; i++) {
    const [x, y] = (['x', 'y'] as const).map((axis) => (first[i >> 1][axis] + first[(i + 1) >> 1][axis]) / 2);
    addBar(mesh, [vec3(x, y, -half), vec3(x, y, half)], 0.006, 3, net);
  }
  // Each end is a funnel of cords.
  for (const end of [first, last])
    for (const rim of end) addBar(mesh, [rim, vec3(0.2 * rim.x, 0.16 + 0.15 * rim.y, 0.6 * rim.z)], 0.006, 3, net);
  addBlock(mesh, above(ZERO, 0.07), vec3(0.08, 0.03, 0.1), TAR);
}

/** It hangs on the parapet. */
function addLifebelt(mesh: MeshBuilder, position: Vec3): void {
  mesh.inFrame({ position, rotation: fromYawPitch(quat(), HARBOUR.yaw, 0) }, () => {
    for (let part = 0; part < 8; part++) {
      const path = [-0.1, 0.5, 1.1]
        .map((share) => (TAU * (part + share)) / 8)
        .map((angle) => vec3(0.27 * Math.cos(angle), 0.27 * Math.sin(angle), 0));
      addBar(mesh, path, 0.06, 5, part % 2 ? SIGNAL_RED : WHITEWASH);
    }
  });
}
