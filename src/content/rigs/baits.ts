import { blend, type Colour } from '../../math/mesh/colour';
import { smoothstep } from '../../math/scalar';
import { paint } from '../modelling/paint';
import { Part } from '../modelling/part';
import type { Point } from '../modelling/point';
import { curve, domed, lathe, oval, sweep, type Knot } from '../modelling/shapes';
import { AFT, eyes, hookWire, wireEye } from './hardware';
import { HOOK } from './layout';
import type { Offering } from './rig';

/** What can be put on the hook of a baited rig. The first is the default. */
export const BAITS: readonly Offering[] = [
  { id: 'worm', resembles: 'ragworm', model: worm },
  { id: 'corn', model: corn },
  { id: 'minnow', resembles: 'squid', model: minnow },
  { id: 'cheese', model: cheese },
  { id: 'ragworm', resembles: 'worm', model: ragworm },
  { id: 'squid', resembles: 'minnow', model: squid },
  { id: 'crab', model: crab },
];

function onHook(name: string): Part {
  const part = new Part(name);
  part.follow(HOOK);
  return part;
}

export function bareHook(): Part {
  const part = onHook('hook');
  wireEye(part, [0, 0, 1], 1.5);
  hookWire(part, [0, 0, 2.5], 24, [0, 1, 0]);
  return part;
}

// prettier-ignore
function worm(): Part {
  const part = onHook('worm');
  const skin = ([, , z]: Point): Colour => blend(paint(0xa8504f, 'lacquer'), paint(0xe39c8c, 'lacquer'), smoothstep(5, 60, z));
  const path = curve([
    [4, -8, 4, 0.6], [2, -4, 9, 2.2], [0, 0, 12, 2.5], [0, 0, 20, 3], [0, 4, 26.5, 2.6], [3, 7, 34, 2.5], [0, 1, 43, 2.4],
    [-3, -5, 51, 2.2], [0, -3, 60, 1.9], [2, 3, 65, 1.4],
  ], 4);
  sweep(part, { sides: 6, coat: skin }, domed(path.map(([x, y, z, radius], i): Knot => [x, y, z, radius * (i % 2 ? 1 : 0.88)])));
  return part;
}

// prettier-ignore
function corn(): Part {
  const part = onHook('corn');
  const grains: [Point, Point][] = [[[0, 0, 12], [0.3, 1, 0]], [[0, 0, 18], [-0.5, -1, 0.2]], [[0, 4, 26], [0.4, 0.2, 1]]];
  for (const [centre, direction] of grains) {
    lathe(part, centre, direction, { sides: 8, coat: paint(0xfff0b8, 'satin'), flatten: 1.5 }, [
      [-5.5, 0], [-5, 1.4], [-2.5, 2.4, paint(0xf9c72e, 'lacquer')], [2, 3.2], [4, 2.6], [5, 0],
    ]);
  }
  return part;
}

// prettier-ignore
function minnow(): Part {
  const part = onHook('minnow');
  const back = paint(0x4f6b4a, 'satin');
  const flank = (_: Point, [, up]: Point): Colour => blend(paint(0xe6eef0, 'lacquer'), back, smoothstep(-0.1, 0.7, up));
  const lip: Point = [0, 5, 23];
  lathe(part, lip, AFT, { sides: 10, coat: flank, flatten: 0.55 }, [[0, 0], [2, 2.8], [8, 5.6], [20, 7.4], [34, 6.2], [46, 3.2], [53, 2.2]]);
  const fin = { sides: 4, coat: paint(0xb79b6b, 'satin'), flatten: 0.12 };
  for (const lobe of [-0.55, 0.55]) lathe(part, [0, 5, 72], [0, lobe, 1], fin, oval(0, 17, 3.2));
  lathe(part, [0, 10, 46], [0, 0.9, 1], fin, oval(0, 12, 3.4));
  lathe(part, [0, 0, 56], [0, -0.8, 1], fin, oval(0, 9, 2.4));
  eyes(part, [0, 6, 29], 2.5, 1.9);
  return part;
}

// prettier-ignore
function cheese(): Part {
  const part = onHook('cheese');
  const rind = paint(0xf7c85c, 'cork');
  lathe(part, [0, 2, 22], [0.3, 0.35, 1], { sides: 4, coat: rind }, [[-7, 0], [-7, 8], [-5.8, 9.6], [5.8, 9.6], [7, 8], [7, 0]]);
  return part;
}

/** Flat and green-red, with a fringe of paddles down each side. */
// prettier-ignore
function ragworm(): Part {
  const part = onHook('ragworm');
  const skin = ([, , z]: Point): Colour => blend(paint(0x5f7f4a, 'lacquer'), paint(0xd8603f, 'lacquer'), smoothstep(0, 50, z));
  const path = curve([[0, -2, -8, 2.6], [0, 0, 6, 3.4], [0, 1, 22, 3.4], [3, 7, 38, 3], [-2, 0, 56, 2.6], [2, -6, 74, 2], [0, 0, 92, 1]], 5);
  sweep(part, { sides: 4, coat: skin, flatten: 1.6 }, domed(path.map(([x, y, z, radius], i): Knot => [x, y, z, radius * (i % 2 ? 1.15 : 0.7)])));
  return part;
}

// prettier-ignore
function squid(): Part {
  const part = onHook('squid');
  const skin = ([, , z]: Point): Colour => blend(paint(0xe9a6b4, 'lacquer'), paint(0xfff3ea, 'lacquer'), smoothstep(-30, 30, z));
  lathe(part, [0, 2, 0], AFT, { sides: 8, coat: skin }, [[-34, 0], [-22, 4.5], [0, 8], [20, 7.5], [22, 5], [32, 6], [38, 0]]);
  lathe(part, [0, 2, 0], AFT, { sides: 4, coat: skin, flatten: 0.12 }, [[-36, 0], [-20, 14], [-6, 0]]);
  eyes(part, [0, 2, 29], 5.6, 2.6);
  for (const [x, y] of [[1, 0.6], [-1, 0.6], [0.6, -1], [-0.6, -1], [0, 1.2]]) {
    sweep(part, { sides: 3, coat: skin }, curve([[2 * x, 2 + 2 * y, 34, 1.8], [6 * x, 2 + 6 * y, 50, 1.3], [4 * x, 2 + 3 * y, 70, 0.3]], 2));
  }
  return part;
}

// prettier-ignore
function crab(): Part {
  const part = onHook('crab');
  const limb = { sides: 4, coat: paint(0xd98a3d, 'lacquer') };
  lathe(part, [0, 3, 18], [0, 1, 0], { sides: 7, coat: paint(0xf3dfb2, 'satin') }, [[-4, 0], [-3, 11], [0, 16, paint(0x5d7a3c, 'lacquer')], [4, 11], [5.5, 0]]);
  for (const side of [-1, 1]) {
    for (const z of [8, 15, 22]) sweep(part, limb, [[side * 12, 2, z, 1.8], [side * 23, 6, z - 3, 1.5], [side * 29, -4, z - 7, 0.3]]);
    sweep(part, limb, [[side * 9, 2, 28, 2], [side * 17, 3, 37, 2.4], [side * 10, 3, 44, 4], [side * 2, 3, 47, 0.4]]);
  }
  return part;
}
