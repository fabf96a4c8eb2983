import { blend, type Colour } from '../../math/mesh/colour';
import { ramp, smoothstep } from '../../math/scalar';
import { paint, STEEL } from '../modelling/paint';
import { Part } from '../modelling/part';
import type { Point } from '../modelling/point';
import { lathe, oval } from '../modelling/shapes';
import { AFT, eyes, TIE, treble, wireEye } from './hardware';
import { BLADE, BODY } from './layout';
import type { Rig } from './rig';

/** The speeds through the water, in m/s, between which it starts to pass for a fleeing fish, and between which nothing catches it. */
const FLEES = [0.4, 1.2] as const;
const RACES = [3, 4] as const;

/** It is heavy, to be cast far. Its drag stands in for the lift of its dished face, which keeps it up when it is wound fast. */
export const SPOON: Rig = {
  id: 'spoon',
  name: 'Spoon',
  outfit: 'surf',
  hull: { mass: 0.04, buoyancy: 0.12, height: 0.03, airDrag: 1.2e-3, waterDragAlong: 2.4e-3, waterDragAcross: 2e-3 },
  resembles: 'spinner',
  allure: ({ slip }) => ramp(...FLEES, slip) * (1 - ramp(...RACES, slip)),
  method: 'Cast far, best of all under diving gulls, and wind fast. Let it sink first to fish deeper.',
  hint: ({ wind }) => ({ title: 'Wind fast', body: `A spoon must flee like a small fish. ${wind}.` }),
  take: 'That pull was a fish.',
  model,
  trueSizeWithin: 5,
  sketch: {
    wire: 'M3 19H64h3a5 5 0 0 1 0 10h-4M67 19a5 5 0 0 0 0-10h-4',
    parts: [
      ['#DDE3EA', 'M9 19C22 8 46 8 60 19 46 30 22 30 9 19z'],
      ['#3F8FD0', 'M9 19C22 8 46 8 60 19 44 14 24 14 9 19z'],
      ['#14141E', 'M18 19a2 2 0 1 0 4 0 2 2 0 1 0-4 0'],
    ],
  },
};

/** A bright blade with a blue back, which rolls as it comes, and a tuft on its hook. */
function model(): Part {
  const part = new Part('spoon');
  part.follow(BODY);
  wireEye(part, [0, 0, 2], 3);
  treble(part, [0, 0, 96], 26);
  lathe(part, TIE, AFT, { sides: 6, coat: paint(0xf0472f, 'satin') }, oval(96, 120, 2.4, 4));

  part.follow(BLADE);
  const back = paint(0x2f7fc8, 'lacquer');
  const coat = ([, y]: Point): Colour => blend(STEEL, back, smoothstep(2, 9, y));
  lathe(part, TIE, AFT, { sides: 10, coat, flatten: 0.2 }, oval(4, 94, 14, 9));
  eyes(part, [0, 0, 20], 2.4, 3);
  return part;
}
