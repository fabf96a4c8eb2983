import { nearSpot } from '../../content/places/spot';
import { createIntent } from '../../input/screen/intent';
import { ScreenAngler } from '../../input/screen/screenAngler';
import { land } from '../../sim/angler/landing/netting';
import { hookFish, outOnWater } from '../../sim/scripts/scenarios';
import { play, type Script } from '../../sim/scripts/script';
import { standardSwing, SWING_STARTS } from '../../sim/scripts/standardSwing';
import { localKind, lookFrom, type FixedView } from './fixedView';

/** Each of these is played to its moment, and frozen there. */
export const ACTION_VIEWS: Record<string, FixedView> = {
  /** From the side, with the rod fully loaded. */
  cast: {
    arrange(game) {
      play(game, standardSwing({ seconds: 0.3, release: 1 }), SWING_STARTS + 0.18, { rate: 360 });
      const { stand } = game.world;
      lookFrom(game, nearSpot(stand, 3.3, 1.8, -0.9), nearSpot(stand, 0, 2.25, -0.2));
    },
  },
  fight: {
    arrange(game) {
      hookFish(game.world, game.player, localKind(game, 'northern-pike', 0.8), 0.8, outOnWater(game.player, 4, 0.15));
      // It runs straight out, whatever its luck.
      game.player.fight.struggle.course = game.world.stand.yaw;
      play(game, idleAt(new ScreenAngler()), 1.3);
    },
  },
  catch: heldUp('rainbow-trout', 0.52),
  trophy: heldUp('northern-pike', 1.05),
};

/** A fish that has just been lifted from the water, as a player at this screen holds it between two kicks. */
function heldUp(species: string, length: number): FixedView {
  return {
    arrange(game) {
      const { world, player } = game;
      land(
        player,
        world,
        hookFish(world, player, localKind(game, species, length), length, outOnWater(player, 2)),
        'fish',
      );
      const body = new ScreenAngler();
      body.otherHand.aspect = innerWidth / innerHeight;
      play(game, idleAt(body), 2.6);
    },
  };
}

/** A player at a screen who asks for nothing. */
export function idleAt(body: ScreenAngler): Script {
  const intent = createIntent();
  return (input, angler, dt) => body.move(input, intent, angler, false, dt);
}
