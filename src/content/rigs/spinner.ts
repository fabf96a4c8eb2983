import { ramp } from '../../math/scalar';
import { BRASS, GRAPHITE, STEEL } from '../modelling/paint';
import { Part } from '../modelling/part';
import { lathe, oval, strut } from '../modelling/shapes';
import { AFT, CHARTREUSE, TIE, treble, wireEye } from './hardware';
import { BLADE, BODY } from './layout';
import type { Rig } from './rig';

/** The speeds, in m/s, between which its blade starts to turn, and between which it becomes too fast to chase. */
const STARTS = [0.15, 0.4] as const;
const RACES = [1.6, 2.4] as const;

/** Its blade drags, so it sinks slowly and planes up when it is wound. */
export const SPINNER: Rig = {
  id: 'spinner',
  name: 'Spinner',
  outfit: 'spinning',
  hull: { mass: 0.009, buoyancy: 0.2, height: 0.03, airDrag: 2.5e-4, waterDragAlong: 1.4e-3, waterDragAcross: 1.4e-3 },
  resembles: 'spoon',
  allure: ({ speed }) => ramp(...STARTS, speed) * (1 - ramp(...RACES, speed)),
  method: 'Wind steadily, so that the blade turns. Let it sink first to fish deeper.',
  hint: ({ wind }) => ({ title: 'Wind steadily', body: `A spinner only works while it moves. ${wind}.` }),
  take: 'That pull was a fish.',
  model,
  trueSizeWithin: 3.5,
  sketch: {
    wire: 'M6 22H66h3a5 5 0 0 1 0 10h-4M69 22a5 5 0 0 0 0-10h-4',
    parts: [
      ['#DDE3EA', 'M14 21C20 7 34 2 46 5 42 15 28 20 14 21z'],
      ['#C98A2B', 'M32 22l8-4h14l4 4-4 4H40z'],
    ],
  },
};

/** A blade on a clevis, ahead of beads and a brass weight on a wire. */
// prettier-ignore
function model(): Part {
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
