import { ramp } from '../../math/scalar';
import { paint, STEEL } from '../modelling/paint';
import { Part } from '../modelling/part';
import { curve, lathe, oval, sweep } from '../modelling/shapes';
import { AFT, TIE, wireEye } from './hardware';
import { BODY } from './layout';
import type { Rig } from './rig';

/** A running ledger: the line slides through a four-ounce lead, so a fish at the bait moves the rod's tip. */
export const LEDGER: Rig = {
  id: 'ledger',
  name: 'Ledger',
  outfit: 'surf',
  hull: { mass: 0.113, buoyancy: 0.09, height: 0.03, airDrag: 6e-4, waterDragAlong: 4e-4, waterDragAcross: 6e-4 },
  lead: { grip: 7, trace: 0.4 },
  baited: true,
  heldFor: [5, 6.5],
  allure: ({ speed, aboveBed }) => ramp(0.9, 0.4, speed) * ramp(1, 0.3, aboveBed),
  method: 'Cast far, wind until the tip bends, and stand the rod in its rest. Strike when the tip pulls right over.',
  hint: () => ({
    title: 'Watch the tip',
    body: 'It nods with the waves, rattles at a nibble, and pulls over at a take.',
  }),
  take: 'The tip has pulled over.',
  realBite: 'When the tip pulls over and stays there',
  model,
  trueSizeWithin: 7,
  sketch: {
    wire: 'M2 8H62h5a5 5 0 0 1 0 10h-4M24 8v5M21 31L9 22M27 31l12-9M22 32l-9 3M26 32l9 3',
    parts: [
      ['#9AA7B8', 'M24 12c3 5 6 10 6 16a6 6 0 0 1-12 0c0-6 3-11 6-16z'],
      ['#F0472F', 'M30 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0'],
    ],
  },
};

/** A bead, and a bomb with four wires that dig into sand. */
// prettier-ignore
function model(): Part {
  const part = new Part('ledger');
  part.follow(BODY);
  lathe(part, TIE, AFT, { sides: 8, coat: paint(0xf0472f, 'glow') }, oval(-10, -1, 4.5));
  wireEye(part, [0, 0, 2], 3);
  lathe(part, TIE, AFT, { sides: 10, coat: paint(0x8c98ad, 'satin') }, [[5, 0], [7, 3], [25, 6.5], [46, 11], [58, 11], [66, 7], [69, 0]]);
  for (const [x, y] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    sweep(part, { sides: 3, coat: STEEL }, curve([[9 * x, 9 * y, 60, 0.8], [26 * x, 26 * y, 56, 0.8], [42 * x, 42 * y, 30, 0.8]], 2));
  }
  return part;
}
