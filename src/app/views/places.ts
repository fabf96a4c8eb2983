import { nearSpot, SPOTS } from '../../sim/lake/spots';
import { lookFrom, type FixedView } from './fixedView';

/** Metres to the right of the spot's floor, above it and ahead of it. */
type Offset = readonly [right: number, up: number, ahead: number];

export const PLACE_VIEWS: Record<string, FixedView> = {
  dock: atTheSpot([0.1, 1.5, -2.6], [0.6, -0.6, 20]),
  behind: atTheSpot([0.3, 1.65, 0.3], [-2.2, 1.4, -20]),
  shallows: atTheSpot([-0.2, 1.65, 0], [-1.7, -0.5, 2]),
};

/** A view that goes with `world.spot`. */
function atTheSpot(eye: Offset, target: Offset): FixedView {
  return {
    arrange(game) {
      const spot = SPOTS[game.spot];
      lookFrom(game, nearSpot(spot, ...eye), nearSpot(spot, ...target));
    },
  };
}
