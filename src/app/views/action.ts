import { DEGREE } from '../../math/scalar';
import { vec3, yawTo } from '../../math/vec3';
import { play, standStill, type Angler } from '../../sim/anglers/angler';
import { skilled } from '../../sim/anglers/fighters';
import { hookFish, outFromSpot } from '../../sim/anglers/scenarios';
import { holdCrank, holdRod, holdUpFish, look } from '../../sim/anglers/stance';
import { standardSwing, SWING_STARTS } from '../../sim/anglers/standardSwing';
import { SPOTS } from '../../sim/lake/spots';
import { lookFrom, type FixedView } from './fixedView';

/** Each of these is really played to its moment, and frozen there. */
export const ACTION_VIEWS: Record<string, FixedView> = {
  /** From the side, with the rod fully loaded. */
  cast: {
    arrange(game) {
      play(game, standardSwing({ seconds: 0.3, release: 1 }), SWING_STARTS + 0.18, { rate: 360 });
      lookFrom(game, vec3(3.3, 2.3, 0.9), vec3(0, 2.75, 0.2));
    },
  },
  fight: {
    arrange(game) {
      const fish = hookFish(game, 'northern-pike', 0.8, outFromSpot(game, 4, 0.15));
      const leanOnIt: Angler = (input) => {
        const bearing = yawTo(input.head.position, fish.position);
        look(input, game.spot, bearing - 4 * DEGREE, -2 * DEGREE);
        holdRod(input, game.params['player.hand'], bearing, bearing - 22 * DEGREE, 42 * DEGREE);
        holdCrank(input.otherHand, input.grip, game.params['player.hand']);
      };
      play(game, leanOnIt, 0.9);
    },
  },
  catch: {
    arrange(game) {
      const fish = hookFish(game, 'rainbow-trout', 0.52, outFromSpot(game, 5));
      play(game, skilled(), 180, { until: ({ phase }) => phase === 'landed' });
      const admire: Angler = (input, _, dt) => {
        const { yaw } = SPOTS[game.spot];
        standStill(input, game, dt);
        look(input, game.spot, yaw, -6 * DEGREE);
        holdRod(input, game.params['player.hand'], yaw, yaw - 20 * DEGREE, 35 * DEGREE);
        holdUpFish(input.otherHand, input.head, game.params['player.hand'], fish);
      };
      play(game, admire, 3);
    },
  },
};
