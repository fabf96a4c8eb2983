import { DEGREE } from '../../math/scalar';
import { play, type Angler } from '../../sim/anglers/angler';
import { layLine, outFromSpot } from '../../sim/anglers/scenarios';
import { holdCrank, holdRod, sideOf } from '../../sim/anglers/stance';
import { createFish } from '../../sim/fish/fish';
import type { SpeciesId } from '../../sim/fish/speciesNames';
import { nearSpot, SPOTS } from '../../sim/lake/spots';
import type { Game } from '../../sim/state';
import { lookFrom, type FixedView } from './fixedView';

/** Metres to the right of the spot's floor, above it and ahead of it. */
type Offset = readonly [right: number, up: number, ahead: number];

/** Species, length in metres, place, and heading in radians to the left of straight out. */
const FISH_IN_THE_SHALLOWS: readonly (readonly [SpeciesId, number, Offset, number])[] = [
  ['common-carp', 0.62, [-2.5, -0.9, 2], 2],
  ['yellow-perch', 0.27, [-0.9, -0.8, 2.1], -0.9],
  ['yellow-perch', 0.24, [-0.8, -0.85, 1.65], -1],
  ['yellow-perch', 0.22, [-1.25, -0.8, 1.75], -0.8],
];

/** Each goes with `world.spot`. */
export const PLACE_VIEWS: Record<string, FixedView> = {
  /** From two steps back, so that the floor shows, with the float out. */
  dock: {
    arrange(game) {
      lookAbout(game, [0.15, 1.5, -2.3], [-1.9, -0.3, 20]);
      takeUpRod(game);
      layLine(game, outFromSpot(game, 4.5, -0.1));
      play(game, () => {}, 1);
    },
  },
  behind: { arrange: (game) => lookAbout(game, [0.3, 1.65, -0.1], [-2.2, 1.4, -20]) },
  shallows: {
    arrange(game) {
      const spot = SPOTS[game.spot];
      FISH_IN_THE_SHALLOWS.forEach(([species, length, place, heading], i) => {
        game.fishes[i] = {
          ...createFish(species, length),
          position: nearSpot(spot, ...place),
          yaw: spot.yaw + heading,
        };
      });
      lookAbout(game, [-0.35, 1.3, -0.35], [-1.55, -0.5, 1.9]);
    },
  },
};

function lookAbout(game: Game, eye: Offset, target: Offset): void {
  const spot = SPOTS[game.spot];
  lookFrom(game, nearSpot(spot, ...eye), nearSpot(spot, ...target));
}

/** Brings the rod to wherever the head now is. */
function takeUpRod(game: Game): void {
  const hand = game.params['player.hand'];
  const { yaw } = SPOTS[game.spot];
  const hold: Angler = (input) => {
    holdRod(input, hand, yaw, yaw - sideOf(hand) * 12 * DEGREE, 24 * DEGREE);
    holdCrank(input.otherHand, input.grip, hand);
    input.jumped = true;
  };
  play(game, hold, 0.1);
}
