import { toWorld } from '../../math/pose';
import { vec3 } from '../../math/vec3';
import { lookFrom, type FixedView } from './fixedView';

export const TACKLE_VIEWS: Record<string, FixedView> = {
  tackle: {
    arrange(game) {
      const { grip } = game.input;
      lookFrom(game, toWorld(vec3(), grip, vec3(-0.3, 0.08, 0.16)), toWorld(vec3(), grip, vec3(0, -0.04, -0.1)));
    },
  },
};
