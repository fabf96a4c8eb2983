import { ramp } from '../../math/scalar';
import { mix, UP } from '../../math/vec3';
import { BRASS, CREAM, GRAPHITE, paint } from '../modelling/paint';
import { Part, type Coat } from '../modelling/part';
import { MM_PER_METRE } from '../modelling/point';
import { lathe, type Profile } from '../modelling/shapes';
import { AFT, TIE, wireEye } from './hardware';
import { BODY } from './layout';
import type { Rig } from './rig';

const SIGNAL_RED = paint(0xf0472f, 'glow');
/** From its waterline up to its tip, in metres. */
export const FLOAT_HEIGHT = 0.06;
/** A float stands with −Z upward, and its waterline at 0. */
export const TIP = -FLOAT_HEIGHT * MM_PER_METRE;
/** The share of the line's direction in a floating float's own: it leans a little toward the angler. */
const LEAN = 0.12;

/** A slip float, which rides the surface half under. */
export const FLOAT: Rig = {
  id: 'float',
  name: 'Float',
  outfit: 'spinning',
  hull: { mass: 0.01, buoyancy: 2, height: 0.05, airDrag: 3e-4, waterDragAlong: 3e-4, waterDragAcross: 6e-4 },
  suspends: true,
  baited: true,
  heldFor: [3.2, 4.2],
  allure: ({ speed }) => ramp(0.9, 0.4, speed),
  method: 'Cast, wind in the slack, and wait. Strike when it goes right under.',
  hint: () => ({ title: 'Watch the float', body: 'Keep still. It bobs at a nibble, and goes under at a take.' }),
  take: 'The float has gone under.',
  realBite: 'When the float goes right under',
  model,
  modelWith: ({ float }) => float.model,
  trim: (lead, wetness) => void mix(lead, lead, UP, wetness * (1 - LEAN)),
  trueSizeWithin: 2.2,
  sketch: {
    wire: 'M4 18H66h5a5 5 0 0 1 0 10h-4',
    parts: [
      ['#F0472F', 'M28 9C20 9 15 14 12 18c3 4 8 9 16 9z'],
      ['#FFF5E3', 'M28 9c9 0 16 5 21 9-5 4-12 9-21 9z'],
    ],
  },
};

/** Cream at the waterline and red above, so that a nibble shows as the cream going under. */
// prettier-ignore
function model(): Part {
  return turned(SIGNAL_RED, [
    [TIP, 0], [TIP + 1.5, 3.6], [TIP + 6, 5], [TIP + 12, 3.8], [-36, 3.6], [-31, 6], [-26, 10.5], [-19, 14], [-10, 15.8, GRAPHITE], [-8.5, 15.9, CREAM],
  ]);
}

/** `above` runs from the top down to the waterline. Every float has the same keel under that. */
// prettier-ignore
export function turned(top: Coat, above: Profile, below: Coat = CREAM): Part {
  const part = new Part('float');
  part.follow(BODY);
  lathe(part, TIE, AFT, { sides: 14, coat: top }, [
    ...above, [0, 15.2, below], [10, 11.8], [20, 7], [29, 3, BRASS], [34, 2.4, GRAPHITE], [52, 1.2], [53, 0],
  ]);
  wireEye(part, [0, 0, 54.5], 1.8);
  return part;
}
