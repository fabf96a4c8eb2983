import { blend, type Colour } from '../../../src/math/mesh/colour';
import { smoothstep } from '../../../src/math/scalar';
import { BODY, FLOAT_HEIGHT, HOOK } from '../../../src/view/tackle/rigs/layout';
import { BRASS, CREAM, GRAPHITE, paint } from '../kit/paint';
import { Part } from '../kit/part';
import { MM_PER_METRE, type Point } from '../kit/point';
import { curve, domed, lathe, oval, sweep, type Knot } from '../kit/shapes';
import { eyes } from './eyes';
import { AFT, hookWire, TIE, wireEye } from './hooks';

const SIGNAL_RED = paint(0xf0472f, 'glow');

/** Cream at the waterline and red above, so that a nibble shows as the cream going under. */
// prettier-ignore
export function float(): Part {
  const part = new Part('float');
  part.follow(BODY);
  const tip = -FLOAT_HEIGHT * MM_PER_METRE;
  lathe(part, TIE, AFT, { sides: 14, coat: SIGNAL_RED }, [
    [tip, 0], [tip + 1.5, 3.6], [tip + 6, 5], [tip + 12, 3.8], [-36, 3.6], [-31, 6], [-26, 10.5], [-19, 14], [-10, 15.8, GRAPHITE],
    [-8.5, 15.9, CREAM], [0, 15.2], [10, 11.8], [20, 7], [29, 3, BRASS], [34, 2.4, GRAPHITE], [52, 1.2], [53, 0],
  ]);
  wireEye(part, [0, 0, 54.5], 1.8);
  return part;
}

function onHook(name: string): Part {
  const part = new Part(name);
  part.follow(HOOK);
  return part;
}

export function hook(): Part {
  const part = onHook('hook');
  wireEye(part, [0, 0, 1], 1.5);
  hookWire(part, [0, 0, 2.5], 24, [0, 1, 0]);
  return part;
}

// prettier-ignore
export function worm(): Part {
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
export function corn(): Part {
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
export function minnow(): Part {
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
export function cheese(): Part {
  const part = onHook('cheese');
  const rind = paint(0xf7c85c, 'cork');
  lathe(part, [0, 2, 22], [0.3, 0.35, 1], { sides: 4, coat: rind }, [[-7, 0], [-7, 8], [-5.8, 9.6], [5.8, 9.6], [7, 8], [7, 0]]);
  return part;
}
