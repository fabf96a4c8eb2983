import { blend, type Colour } from '../../../src/math/mesh/colour';
import { lerp, smoothstep } from '../../../src/math/scalar';
import {
  DIGIT_NAMES,
  DIGITS,
  FOREARM,
  FOREARM_DIRECTION,
  FOREARM_LENGTH,
  knuckleOf,
  PALM,
  WRIST,
  type DigitName,
} from '../../../src/view/tackle/hands/layout';
import type { Skin } from '../../../src/view/tackle/joints';
import { CREAM, paint } from '../kit/paint';
import { Part } from '../kit/part';
import {
  between,
  dot,
  inMillimetres,
  minus,
  MM_PER_METRE,
  plus,
  size,
  squareTo,
  steps,
  unit,
  type Point,
} from '../kit/point';
import { circle, curve, domed, knot, lathe, sweep, type Knot } from '../kit/shapes';
import { limbDistance, smoothUnion, surfaceAlong, type Limb } from './flesh';

const BACK = paint(0x5f86a6, 'cloth');
const LEATHER = paint(0x3a4a63, 'cloth');
const CUFF = paint(0x2f3b52, 'cloth');
const SLEEVE = paint(0xc98a35, 'cloth');

/** The radius at each joint and at the tip. */
const GIRTH: Record<DigitName, number[]> = {
  thumb: [15, 12.5, 11, 9.6],
  index: [11.5, 10, 9, 8.2],
  middle: [11.5, 10.2, 9.2, 8.4],
  ring: [11, 9.7, 8.8, 8],
  little: [10, 8.6, 7.9, 7.2],
};

const wrist = inMillimetres(WRIST);
const forearm: Point = [FOREARM_DIRECTION.x, FOREARM_DIRECTION.y, FOREARM_DIRECTION.z];
/** Across the wrist, toward the thumb. */
const thumbward = squareTo(forearm, [-0.45, 0.8, -0.5]);
const jointsOf = (digit: DigitName): Point[] => DIGITS[digit].map(inMillimetres);
const limbOf = (digit: DigitName, bone: number): Limb => [
  knot(jointsOf(digit)[bone], GIRTH[digit][bone]),
  knot(jointsOf(digit)[bone + 1], GIRTH[digit][bone + 1]),
];

/** A right hand in a fishing glove, and the end of a sleeve. */
export function glove(): Part {
  const part = new Part('glove');
  palm(part);
  for (const digit of DIGIT_NAMES) finger(part, digit);
  cuff(part);
  return part;
}

/** A skin shrunk over the bones of the palm, the ball of the thumb and the heel of the hand. */
function palm(part: Part): void {
  const fingers = DIGIT_NAMES.slice(1);
  const limbs: Limb[] = [
    ...fingers.map((digit, i): Limb => [knot(plus(wrist, thumbward, 8 - 5.5 * i), 15), limbOf(digit, 0)[0]]),
    [knot(plus(wrist, thumbward, 6), 17), limbOf('thumb', 0)[0]],
    limbOf('thumb', 0),
    [
      knot(between(jointsOf('thumb')[0], jointsOf('thumb')[1], 0.6), 11),
      knot(between(wrist, jointsOf('index')[0], 0.8), 10),
    ],
    [knot(plus(wrist, thumbward, -8), 15), [22, 14, 50, 12]],
  ];
  const flesh = smoothUnion(limbs, 7);
  const far: Point = [23, 19, 4];
  const axis = unit(minus(far, wrist));
  const across = squareTo(axis, thumbward);
  const ringAt = (centre: Point, lean: number): Point[] =>
    circle([0, 0, 0], axis, across, Math.cos(lean), 22, 1.6).map((out) =>
      surfaceAlong(flesh, centre, unit(plus(out, axis, Math.sin(lean)))),
    );
  const hub = between(wrist, far, 0.78);
  const rings = [
    ...steps(8).map((t) => ringAt(between(wrist, hub, t), 0.25 * t)),
    ...steps(7)
      .slice(1)
      .map((t) => ringAt(hub, lerp(0.25, Math.PI / 2, t))),
  ];

  const thumb = limbOf('thumb', 0);
  part.follow((position): Skin => {
    const share = smoothstep(6, 0, limbDistance(thumb, position));
    return [
      [PALM, 1 - share],
      [knuckleOf('thumb'), share],
    ];
  });
  part.loft(rings.map((points) => ({ points, coat: gloveAt })));
}

function finger(part: Part, digit: DigitName): void {
  const joints = jointsOf(digit);
  const girth = GIRTH[digit];
  const first = digit === 'thumb' ? 1 : 0;
  // Knots close to each joint keep the bones straight and the knuckles square.
  const knots: Knot[] = [knot(between(joints[first], wrist, 0.1), girth[first] * 0.8)];
  for (let bone = first; bone < 3; bone++) {
    for (const t of bone === 2 ? [0.25, 0.65, 1] : [0.2, 0.8]) {
      knots.push(knot(between(joints[bone], joints[bone + 1], t), lerp(girth[bone], girth[bone + 1], t)));
    }
  }
  part.follow((position) => fingerSkin(digit, position));
  sweep(part, { sides: 8, coat: gloveAt }, domed(curve(knots, 2)));
}

/** A point belongs to the bone that it has reached, and is shared with the one before for 8 mm round the joint. */
function fingerSkin(digit: DigitName, position: Point): Skin {
  const joints = jointsOf(digit);
  const gaps = [0, 1, 2].map((bone) => limbDistance(limbOf(digit, bone), position));
  const bone = gaps.indexOf(Math.min(...gaps));
  const length = size(minus(joints[bone + 1], joints[bone]));
  const along = dot(minus(position, joints[bone]), unit(minus(joints[bone + 1], joints[bone])));
  const own = knuckleOf(digit) + bone;
  if (along < length / 2) {
    const share = smoothstep(-8, 8, along);
    return [
      [bone === 0 ? PALM : own - 1, 1 - share],
      [own, share],
    ];
  }
  const share = bone === 2 ? 0 : smoothstep(-8, 8, along - length);
  return [
    [own, 1 - share],
    [own + 1, share],
  ];
}

/** Cloth on the back, and darker leather on whatever faces the grip. */
function gloveAt([x, y]: Point, normal: Point): Colour {
  return blend(BACK, LEATHER, smoothstep(0.15, -0.45, dot(normal, unit([x, y, 0]))));
}

function cuff(part: Part): void {
  part.follow((position): Skin => {
    const share = smoothstep(-5, 30, dot(minus(position, wrist), forearm));
    return [
      [PALM, 1 - share],
      [FOREARM, share],
    ];
  });
  const end = FOREARM_LENGTH * MM_PER_METRE;
  // prettier-ignore
  lathe(part, wrist, forearm, { sides: 14, coat: CUFF, flatten: 1.25, across: thumbward }, [
    [-9, 17], [-7, 22], [8, 22, CREAM], [11, 22.2, CUFF], [26, 23, SLEEVE], [25, 26], [30, 28], [end - 8, 31], [end - 2, 27], [end, 0],
  ]);
}
