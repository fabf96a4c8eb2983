import { blend, type Colour } from '../../../src/math/mesh/colour';
import { smoothstep, TAU } from '../../../src/math/scalar';
import { BLADE, BODY } from '../../../src/view/tackle/rigs/layout';
import { BRASS, CREAM, GRAPHITE, paint, STEEL } from '../kit/paint';
import { Part } from '../kit/part';
import { steps, type Point } from '../kit/point';
import { curve, knot, lathe, oval, strut, sweep } from '../kit/shapes';
import { eyes } from './eyes';
import { AFT, hookWire, TIE, treble, wireEye } from './hooks';

const CHARTREUSE = paint(0xc6e03a, 'lacquer');

/** A blade on a clevis, ahead of beads and a brass weight on a wire. */
// prettier-ignore
export function spinner(): Part {
  const part = new Part('spinner');
  part.follow(BODY);
  wireEye(part, [0, 0, 1.5], 2);
  strut(part, [0, 0, 3], [0, 0, 50], 0.5, STEEL);
  lathe(part, TIE, AFT, { sides: 8, coat: CHARTREUSE }, oval(16, 22, 3));
  lathe(part, TIE, AFT, { sides: 10, coat: BRASS }, [[22, 0], [23, 2.2], [32, 3.8, GRAPHITE], [34, 4.1, BRASS], [39, 4.6, GRAPHITE], [41, 4.5, BRASS], [45, 3.2], [47, 0]]);
  treble(part, [0, 0, 52], 20);
  lathe(part, TIE, AFT, { sides: 6, coat: CHARTREUSE }, oval(52, 66, 1.8, 4));

  part.follow(BLADE);
  wireEye(part, [0, 1.8, 13], 2.2);
  lathe(part, [0, 3, 13], [0, 0.55, 1], { sides: 8, coat: STEEL, flatten: 7 }, oval(0, 34, 1.15, 9));
  return part;
}

/** A frog-backed plug with a cupped face that spits when it is twitched. */
// prettier-ignore
export function popper(): Part {
  const part = new Part('popper');
  const scales = ([, , z]: Point, [, up]: Point): Colour => {
    const back = blend(CHARTREUSE, paint(0x2f6b45, 'lacquer'), smoothstep(0.3, 0.9, up) * (0.6 + 0.4 * Math.cos((TAU * z) / 12)));
    return blend(CREAM, back, smoothstep(-0.45, 0.1, up));
  };
  lathe(part, TIE, AFT, { sides: 14, coat: paint(0x8f2440, 'lacquer') }, [
    [5, 0], [3.5, 5.5], [0, 9, CREAM], [0.6, 10], [6, 9.6, scales], [12, 10.2], [18, 10.6], [24, 10.5], [30, 10], [36, 9.1], [42, 7.9], [48, 6.5], [54, 5], [60, 3.2], [62, 0],
  ]);
  eyes(part, [0, 3, 11], 9.5, 3.2);
  wireEye(part, [0, 0, 2], 2);
  treble(part, [0, -13, 24], 17);
  treble(part, [0, 0, 65], 17);
  lathe(part, TIE, AFT, { sides: 6, coat: paint(0xfff5e3, 'cloth'), flatten: 0.4 }, oval(65, 98, 4));
  return part;
}

/** A lead head on an upturned hook, and a soft grub with a curly tail. */
// prettier-ignore
export function jig(): Part {
  const part = new Part('jig');
  const plastic = paint(0x8b5bb5, 'lacquer');
  wireEye(part, TIE, 1.8);
  lathe(part, [0, -7, 0], AFT, { sides: 10, coat: CHARTREUSE }, oval(-4, 9, 6.3, 7));
  eyes(part, [0, -6, 2], 5.9, 2.4);
  hookWire(part, [0, -7, 6], 34, [0, 1, 0]);
  lathe(part, [0, -7, 8], AFT, { sides: 8, coat: plastic }, steps(15).map((t, i) => [38 * t, (4.9 - 2.4 * t ** 3) * (i % 2 ? 1 : 0.82)]));
  const curl = steps(7).map((t) => {
    const [angle, radius] = [4.6 * t, 12 - 5 * t];
    return knot([0, -19 + radius * Math.cos(angle), 45 + radius * 1.4 * Math.sin(angle)], 2.2 * (1 - t) + 3.2 * Math.sin(Math.PI * t));
  });
  sweep(part, { sides: 6, coat: plastic, flatten: 0.25 }, curve(curl, 2));
  return part;
}
