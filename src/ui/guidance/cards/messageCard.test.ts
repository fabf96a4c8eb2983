import { expect, test } from 'vitest';
import { emptyLake } from '../../../../testing/games';
import { pose, toLocal } from '../../../math/pose';
import { load, mix, vec3 } from '../../../math/vec3';
import { sideOf } from '../../../sim/angler/stance';
import { followStroke, standardStroke } from '../../../sim/scripts/flyStrokes';
import { readyOnOpenWater } from '../../../sim/scripts/openWater';
import { play } from '../../../sim/scripts/script';
import { TIP } from '../../../sim/tackle/chain';
import { TEXT_SCALES } from '../../kit/theme';
import { VrLayout } from '../../kit/vrPlacement';
import { createMessageCard, dockOfMessage } from './messageCard';

const HALF_EYE_GAP = 0.035;

test.each([
  ['right', TEXT_SCALES.normal],
  ['left', TEXT_SCALES.largest],
])(
  'in VR it hides neither a fly rod’s tip nor its line from either eye, with the rod in the %s hand',
  (hand, scale) => {
    const game = emptyLake({ 'rig.kind': 'dry-fly', 'player.hand': hand, 'wind.speed': 0 });
    const { input, tackle, stand } = game.player;
    const stroke = standardStroke({ falseCasts: 0 });
    readyOnOpenWater(game, stroke);

    const half = { width: 0, height: 0 };
    const createCard = (_, width, height) => ({
      pose: pose(),
      present: (_, metres) => Object.assign(half, { width: (width * metres) / 2, height: (height * metres) / 2 }),
    });
    const card = createMessageCard({ createCard, pointer: { addPanel() {} } }, {});
    card.dock = dockOfMessage(game.player, true);
    const layout = new VrLayout({ pose: pose() });
    layout.follow(input.head, pose(), 1);
    layout.place(card, input.head, sideOf(hand), scale);

    const isHidden = (node: number, aside: number): boolean => {
      const eye = toLocal(vec3(), card.pose, { ...input.head.position, x: input.head.position.x + aside });
      const point = toLocal(vec3(), card.pose, load(vec3(), tackle.chain.position, node));
      const { x, y } = mix(vec3(), eye, point, eye.z / (eye.z - point.z));
      return point.z < eye.z && Math.abs(x) < half.width && Math.abs(y) < half.height;
    };
    let hidden = 0;
    const cast = (record, { time }, dt) => {
      followStroke(record.grip, stroke, stand, time + dt);
      record.finger = 1;
      for (let node = TIP; node < tackle.chain.count; node++)
        if (isHidden(node, -HALF_EYE_GAP) || isHidden(node, HALF_EYE_GAP)) hidden++;
    };
    play(game, cast, stroke.delivery.at + 2);
    expect(hidden).toBe(0);
  },
);
