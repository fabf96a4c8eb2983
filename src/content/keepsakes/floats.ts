import { TAU } from '../../math/scalar';
import { BRASS, CORK, CREAM, GRAPHITE, paint } from '../modelling/paint';
import type { Coat, Part } from '../modelling/part';
import type { Point } from '../modelling/point';
import { lathe, oval } from '../modelling/shapes';
import { FLOAT, TIP, turned } from '../rigs/float';
import { AFT, eyes } from '../rigs/hardware';
import type { FloatPattern } from './keepsake';

const RED = paint(0xf0472f, 'glow');
const YELLOW = paint(0xffd23a, 'glow');
const ORANGE = paint(0xff8a1f, 'glow');
const LIME = paint(0xb8ff3c, 'glow');
const PINK = paint(0xff7fb0, 'glow');
const WHITE = paint(0xfffaf0, 'glow');
const LEAF = paint(0x4f9148, 'lacquer');

// prettier-ignore
export const FLOATS: readonly FloatPattern[] = [
  { id: 'plain',      name: 'Red top',      model: FLOAT.model },
  { id: 'bumblebee',  name: 'Bumblebee',    model: bumblebee,  needs: [1, 'medals'] },
  { id: 'cork',       name: 'Perch bobber', model: cork,       needs: [7, 'medals'] },
  { id: 'lighthouse', name: 'Lighthouse',   model: lighthouse, needs: [10, 'challenges'] },
  { id: 'duckling',   name: 'Duckling',     model: duckling,   needs: [3, 'outings'] },
  { id: 'toadstool',  name: 'Toadstool',    model: toadstool,  needs: [24, 'medals'] },
  { id: 'firefly',    name: 'Firefly',      model: firefly,    needs: [6, 'trophies'] },
  { id: 'lily',       name: 'Water lily',   model: lily,       needs: [15, 'outings'] },
];

/** The point that is so far from the axis, a share of the way round it, and so far above the waterline. */
function round(share: number, out: number, up: number): Point {
  return [out * Math.cos(TAU * share), out * Math.sin(TAU * share), -up];
}

function addBlob(
  part: Part,
  from: Point,
  toward: Point,
  length: number,
  radius: number,
  coat: Coat,
  flatten = 1,
): void {
  lathe(
    part,
    from,
    toward,
    { sides: 8, coat, flatten, across: [-toward[1], toward[0], 0] },
    oval(0, length, radius, 5),
  );
}

// prettier-ignore
function bumblebee(): Part {
  const part = turned(YELLOW, [
    [TIP, 0], [TIP + 2, 4.5], [TIP + 8, 5, GRAPHITE], [TIP + 11, 2.5], [-44, 3, YELLOW], [-40, 10], [-33, 14, GRAPHITE], [-28, 15.6, YELLOW],
    [-20, 16.8, GRAPHITE], [-15, 17, YELLOW], [-8.5, 16.6, CREAM],
  ]);
  for (const side of [-1, 1]) addBlob(part, [side * 10, 0, -34], [side, 0, -0.7], 24, 2, WHITE, 4);
  return part;
}

// prettier-ignore
function cork(): Part {
  return turned(ORANGE, [
    [TIP, 0], [TIP + 1, 3.4], [TIP + 14, 3.8, CREAM], [TIP + 18, 3.8, ORANGE], [-35, 4], [-33, 11], [-27, 17], [-18, 19.5, GRAPHITE], [-16, 19.8, CORK],
    [-9, 19, LEAF], [-7, 18.4, CREAM],
  ], CORK);
}

// prettier-ignore
function lighthouse(): Part {
  return turned(RED, [
    [TIP, 0], [TIP + 7, 8.5], [TIP + 7.5, 6, YELLOW], [-44, 6, GRAPHITE], [-44, 10.5], [-42, 10.5], [-41, 7, RED], [-33, 8.4, WHITE], [-25, 9.8, RED],
    [-17, 11.2, WHITE], [-10, 12.4, GRAPHITE], [-8.5, 16, CREAM],
  ]);
}

// prettier-ignore
function duckling(): Part {
  const part = turned(YELLOW, [[-31, 0], [-28, 11], [-19, 18], [-7, 18, CREAM]]);
  lathe(part, [0, 6, 0], AFT, { sides: 12, coat: YELLOW }, oval(TIP + 5, -27, 13, 7));
  addBlob(part, [0, 6, TIP + 7], [0, -0.4, -1], 7.5, 2, YELLOW);
  addBlob(part, [0, 15, -39], [0, 1, 0], 13, 2.4, ORANGE, 2.4);
  addBlob(part, [0, -11, -16], [0, -1, -0.9], 22, 4.5, YELLOW, 1.7);
  eyes(part, [0, 12, -44], 10.4, 3);
  return part;
}

// prettier-ignore
function toadstool(): Part {
  const part = turned(RED, [[TIP, 0], [TIP + 2, 9], [TIP + 9, 17.5], [-40, 23], [-33, 24, CREAM], [-34, 8], [-22, 8.5], [-20, 11.5], [-18, 9], [-9, 12]]);
  for (let spot = 0; spot < 11; spot++) {
    const [out, up, slope] = spot < 4 ? [11.5, 54.5, 1.4] : [19.4, 43.5, 0.45];
    const share = spot < 4 ? spot / 4 : spot / 7;
    lathe(part, round(share, out, up), round(share, 1, slope), { sides: 7, coat: WHITE }, [[-1, 4.2], [2, 3.2], [2.6, 0]]);
  }
  return part;
}

/** A lantern, with a firefly's light in it. */
// prettier-ignore
function firefly(): Part {
  const part = turned(BRASS, [
    [TIP, 0], [TIP + 2, 3], [TIP + 5, 2], [TIP + 10, 11], [TIP + 12, 11, LIME], [-42, 13.5], [-31, 15.5], [-20, 14], [-13, 11, BRASS], [-9, 16, CREAM],
  ]);
  for (let rib = 0; rib < 5; rib++) lathe(part, round(rib / 5, 14.6, 48), AFT, { sides: 4, coat: BRASS }, [[0, 0.9], [38, 0.9]]);
  return part;
}

// prettier-ignore
function lily(): Part {
  const part = turned(YELLOW, [[TIP, 0], [TIP + 3, 4], [TIP + 12, 5.5], [-36, 3], [-20, 5, LEAF], [-12, 9], [-9, 22], [-7.5, 16, CREAM]]);
  for (let petal = 0; petal < 12; petal++) {
    const isInner = petal % 2 === 0;
    addBlob(part, round(petal / 12, 3, 13), round(petal / 12, isInner ? 0.42 : 1.05, 1), isInner ? 37 : 31, 2.4, isInner ? PINK : WHITE, 2.7);
  }
  return part;
}
