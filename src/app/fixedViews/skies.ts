import { DEGREE } from '../../math/scalar';
import { stride } from '../../math/vec3';
import { STORM } from '../../params/presets';
import { holdCrank, holdRod, look, sideOf } from '../../sim/angler/stance';
import { emit } from '../../sim/events';
import type { Game } from '../../sim/game';
import { layLine, outOnWater } from '../../sim/scripts/scenarios';
import { play, standStill, type Script } from '../../sim/scripts/script';
import type { FixedView } from './fixedView';

export const SKY_VIEWS: Record<string, FixedView> = {
  dawn: {
    params: { 'world.hour': 5.9, 'world.mist': 0.38, 'wind.speed': 0.5 },
    arrange(game) {
      waitForABite(game, { back: 2, turn: -31, gaze: -5 });
      emit(game.world.events, 'rise', outOnWater(game.player, 7, -0.75), 3);
    },
  },
  night: { params: { 'world.hour': 23 }, arrange: (game) => waitForABite(game, { back: 2.4, turn: -19, gaze: -7 }) },
  rain: {
    params: { 'world.hour': 15, 'world.rain': 1, 'wind.speed': 3 },
    arrange: (game) => waitForABite(game, { back: 1.9, turn: -22, gaze: -10 }),
  },
  storm: {
    params: { ...STORM.values, 'world.spot': 'headland', 'world.hour': 16 },
    arrange: (game) => waitForABite(game, { back: 1.9, turn: -30, gaze: -3 }, 11),
  },
};

/** Fishes from so many metres back, turned so many degrees to the left and looking so many up. */
function waitForABite(game: Game, { back, turn, gaze }: Record<'back' | 'turn' | 'gaze', number>, range = 5): void {
  const hand = game.player.params['player.hand'];
  const yaw = game.world.stand.yaw + turn * DEGREE;
  const takeStance: Script = (input) => {
    look(input, game.world.stand, yaw, gaze * DEGREE);
    stride(input.head.position, input.head.position, game.world.stand.yaw, -back);
    holdRod(input, hand, yaw, yaw - sideOf(hand) * 8 * DEGREE, 20 * DEGREE);
    holdCrank(input.otherHand, input.grip, hand);
    input.jumped = true;
  };
  play(game, takeStance, 0.1);
  layLine(game.player, outOnWater(game.player, range, (turn + 4) * DEGREE));
  play(game, standStill, 1);
}
