import { DEGREE, lerp, smoothstep } from '../../math/scalar';
import { mix, stride, vec3 } from '../../math/vec3';
import { reachWithNet } from '../../sim/angler/landing/netting';
import { secondsInPhase } from '../../sim/angler/phases';
import { holdRod, look, sideOf } from '../../sim/angler/stance';
import { hookFish, outOnWater } from '../../sim/scripts/scenarios';
import { play, type Script } from '../../sim/scripts/script';
import { localKind, type FixedView } from './fixedView';

/** Metres: the angler kneels this far out and down, and the net is lifted to this far out and this high. */
const KNEELING = { out: 0.45, down: 0.7 };
const LIFTED = { out: 1.6, up: 0.9 };
const LIFT_SECONDS = 1.1;

/** Metres of still water. */
const AWASH = 0.05;

/** A beaten pike is really netted, and frozen as it is lifted. On a beach it is frozen as it comes up the sand. */
export const NETTING_VIEW: FixedView = {
  arrange(game) {
    const { world, player } = game;
    const { stand } = player;
    const isBeach = stand.landing === 'wave';
    const hand = player.params['player.hand'];
    hookFish(world, player, localKind(game, 'northern-pike', 0.75), 0.75, outOnWater(player, isBeach ? 10 : 4));
    Object.assign(player.fight.struggle, { move: 'spent', energy: 0, duration: 60, bolts: Infinity });
    const raised = { ...outOnWater(player, LIFTED.out), y: LIFTED.up };
    const net: Script = (input, { phase, tackle, landing }) => {
      const lifted = phase === 'landed' ? smoothstep(0, LIFT_SECONDS, secondsInPhase(player)) : 0;
      look(input, stand, stand.yaw, (stand.landing === 'long-net' ? -46 : -22) * DEGREE);
      stride(input.head.position, input.head.position, stand.yaw, lifted * KNEELING.out).y -= lifted * KNEELING.down;
      holdRod(input, hand, stand.yaw, stand.yaw - sideOf(hand) * lifted * 45 * DEGREE, lerp(68, 35, lifted) * DEGREE);
      input.crank = phase === 'landed' ? 0 : 0.5;
      input.net = !isBeach;
      // The net goes to the fish, which a long rod or a current would never bring to it.
      const hoop = phase === 'landed' ? mix(vec3(), landing.from, raised, lifted) : tackle.hook;
      reachWithNet(input.otherHand, stand, hand, hoop);
    };
    const isAshore = (): boolean => world.place.ground(player.tackle.hook) > -AWASH;
    play(game, net, 30, { until: ({ phase }) => phase === 'landed' || (isBeach && isAshore()) });
    if (!isBeach) play(game, net, LIFT_SECONDS);
  },
};
