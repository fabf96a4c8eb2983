import { DEGREE } from '../../math/scalar';
import { stride } from '../../math/vec3';
import { play, standStill, type Angler } from '../../sim/anglers/angler';
import { layLine, outFromSpot } from '../../sim/anglers/scenarios';
import { holdCrank, holdRod, look, sideOf } from '../../sim/anglers/stance';
import { emit } from '../../sim/events';
import { SPOTS } from '../../sim/lake/spots';
import type { Game } from '../../sim/state';
import type { FixedView } from './fixedView';

export const SKY_VIEWS: Record<string, FixedView> = {
  dawn: {
    params: { 'world.hour': 5.9, 'world.mist': 0.38, 'wind.speed': 0.5 },
    arrange(game) {
      waitForABite(game, { back: 2, turn: -31, gaze: -5 });
      emit(game.events, 'rise', outFromSpot(game, 7, -0.75), 3);
    },
  },
  night: { params: { 'world.hour': 23 }, arrange: (game) => waitForABite(game, { back: 2.4, turn: -19, gaze: -7 }) },
  rain: {
    params: { 'world.hour': 15, 'world.rain': 1, 'wind.speed': 3 },
    arrange: (game) => waitForABite(game, { back: 1.9, turn: -22, gaze: -10 }),
  },
};

/** Fishes from so many metres back, turned so many degrees to the left and looking so many up. */
function waitForABite(game: Game, { back, turn, gaze }: Record<'back' | 'turn' | 'gaze', number>): void {
  const hand = game.params['player.hand'];
  const yaw = SPOTS[game.spot].yaw + turn * DEGREE;
  const takeStance: Angler = (input) => {
    look(input, game.spot, yaw, gaze * DEGREE);
    stride(input.head.position, input.head.position, SPOTS[game.spot].yaw, -back);
    holdRod(input, hand, yaw, yaw - sideOf(hand) * 8 * DEGREE, 20 * DEGREE);
    holdCrank(input.otherHand, input.grip, hand);
    input.jumped = true;
  };
  play(game, takeStance, 0.1);
  layLine(game, outFromSpot(game, 5, (turn + 4) * DEGREE));
  play(game, standStill, 1);
}
