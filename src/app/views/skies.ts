import { vec3 } from '../../math/vec3';
import { lookFrom, type FixedView } from './fixedView';

export const SKY_VIEWS: Record<string, FixedView> = {
  dawn: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
  night: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
  rain: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
};
