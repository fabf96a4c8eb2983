import { KEEPSAKE_KINDS, KEEPSAKES } from '../../content/keepsakes';
import { nearSpot, standsFromLeft } from '../../content/places/spot';
import { ScreenAngler } from '../../input/screen/screenAngler';
import { pose } from '../../math/pose';
import { mix, stride, vec3, type Vec3 } from '../../math/vec3';
import type { Angler } from '../../sim/angler/angler';
import { showFish, standEasy } from '../../net/gestures';
import { land } from '../../sim/angler/landing/netting';
import { createAnglerPose } from '../../sim/angler/pose';
import { addAngler, type Game } from '../../sim/game';
import { hookFish, layLine, outOnWater } from '../../sim/scripts/scenarios';
import { play, standStill } from '../../sim/scripts/script';
import { idleAt } from './action';
import { aim, localKind, type FixedView } from './fixedView';

/** A full room, seen along the shore. The nearest friend holds up a fish, another is playing one, and the rest wait. */
export const TOGETHER_VIEW: FixedView = {
  arrange(game) {
    const { world, player } = game;
    for (let i = 1; i < world.spot.stands.length; i++) {
      const worn = KEEPSAKE_KINDS.map((kind) => [`player.${kind}`, KEEPSAKES[kind][i % KEEPSAKES[kind].length].id]);
      addAngler(game, { ...player.params, ...Object.fromEntries(worn) }, i);
    }
    const lucky = nearestOf(game);
    const friends = game.anglers.slice(1);
    const busy = friends.find((friend) => friend !== lucky)!;
    for (const angler of game.anglers) layLine(angler, outOnWater(angler, 6));
    hookFish(world, busy, localKind(game, 'northern-pike', 0.8), 0.8, outOnWater(busy, 5));
    land(
      lucky,
      world,
      hookFish(world, lucky, localKind(game, 'rainbow-trout', 0.55), 0.55, outOnWater(lucky, 2)),
      'fish',
    );
    const others = friends.map((friend) => (friend.fishOn ? idleAt(new ScreenAngler()) : standStill));
    play(game, standStill, 1.6, { others });
    // At rest a rod is held at arm's length, to be seen from the player's own eyes.
    stride(player.input.head.position, player.input.head.position, player.stand.yaw, 0.25);
  },
  others: (game) =>
    game.anglers.slice(1).map((angler) => {
      const shown = createAnglerPose(angler);
      standEasy(shown);
      if (shown.holding === 'fish') showFish(shown, eyeOf(game), 1);
      return shown;
    }),
  onlooker(game) {
    const { stand } = nearestOf(game);
    return aim(pose(), eyeOf(game), mix(vec3(), nearSpot(stand, 0, 1.5, 0), nearSpot(stand, 5, 1.2, 1.4), 0.5));
  },
};

/** Whoever is next to the spot's first stand, on its left if anyone is. */
function nearestOf({ world: { spot }, anglers, player }: Game): Angler {
  const row = standsFromLeft(spot).filter((stand) => stand === spot.stands[0] || stand !== player.stand);
  const stand = row[row.indexOf(spot.stands[0]) - 1] ?? row[1];
  return anglers.find((angler) => angler.stand === stand)!;
}

function eyeOf(game: Game): Vec3 {
  const { floor } = nearestOf(game).stand;
  return nearSpot({ floor, yaw: game.world.spot.yaw }, -1.5, 1.65, 1.5);
}
