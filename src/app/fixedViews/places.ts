import { nearSpot } from '../../content/places/spot';
import { DEGREE } from '../../math/scalar';
import { holdCrank, holdRod, sideOf } from '../../sim/angler/stance';
import type { Game } from '../../sim/game';
import { layLine, outOnWater } from '../../sim/scripts/scenarios';
import { play, standStill, type Script } from '../../sim/scripts/script';
import { createFish } from '../../sim/world/fish';
import { localKind, lookFrom, type FixedView } from './fixedView';

/** Metres to the right of the stand's floor, above it and ahead of it. */
type Offset = readonly [right: number, up: number, ahead: number];

/** Species, length in metres, place, and heading in radians to the left of straight out. */
const FISH_IN_THE_SHALLOWS: readonly (readonly [string, number, Offset, number])[] = [
  ['common-carp', 0.66, [-2.75, -0.75, 1.95], 2.1],
  ['yellow-perch', 0.3, [-0.55, -0.65, 2.1], -0.9],
  ['yellow-perch', 0.27, [-0.4, -0.7, 1.6], -1],
  ['yellow-perch', 0.25, [-0.85, -0.65, 1.7], -0.8],
];

/** Each goes with `world.spot` and `player.stand`. */
export const PLACE_VIEWS: Record<string, FixedView> = {
  dock: {
    arrange(game) {
      standBack(game);
      layLine(game.player, outOnWater(game.player, 5, 0.12));
      play(game, standStill, 1);
    },
  },
  river: {
    params: { 'world.spot': 'meadow', 'world.hour': 9.5 },
    arrange(game) {
      standBack(game, [-1.5, 1.6, 20]);
      layLine(game.player, outOnWater(game.player, 6, 0.12));
      play(game, standStill, 1);
    },
  },
  coast: {
    params: { 'world.spot': 'harbour', 'world.hour': 16 },
    arrange(game) {
      standBack(game);
      // From a little to the left, the rod does not hide the lighthouse.
      lookAbout(game, [-0.42, 1.55, -2.5], [-1.2, 0.2, 20]);
      layLine(game.player, outOnWater(game.player, 9, 0.12));
      play(game, standStill, 1);
    },
  },
  behind: { arrange: (game) => lookAbout(game, [0.3, 1.65, -0.1], [-2.2, 1.4, -20]) },
  shallows: {
    arrange(game) {
      const stand = game.world.stand;
      standBack(game);
      FISH_IN_THE_SHALLOWS.forEach(([species, length, place, heading], i) => {
        game.world.fishes[i] = {
          ...createFish(localKind(game, species, length), length),
          position: nearSpot(stand, ...place),
          yaw: stand.yaw + heading,
        };
      });
      lookAbout(game, [-0.2, 1.15, -0.25], [-1.35, -0.5, 1.85]);
    },
  },
};

function lookAbout(game: Game, eye: Offset, target: Offset): void {
  const stand = game.world.stand;
  lookFrom(game, nearSpot(stand, ...eye), nearSpot(stand, ...target));
}

/** Two steps back from the edge, with the rod held low so that it hides little. */
function standBack(game: Game, target: Offset = [-2.4, -0.3, 20]): void {
  lookAbout(game, [0.1, 1.45, -2.3], target);
  const hand = game.player.params['player.hand'];
  const { yaw } = game.world.stand;
  const hold: Script = (input) => {
    holdRod(input, hand, yaw, yaw + sideOf(hand) * 4 * DEGREE, 30 * DEGREE);
    input.grip.position.y -= 0.22;
    holdCrank(input.otherHand, input.grip, hand);
    input.jumped = true;
  };
  play(game, hold, 0.1);
}
