import { vec3 } from '../../math/vec3';
import { lookFrom, type FixedView } from './fixedView';

export const PLACE_VIEWS: Record<string, FixedView> = {
  dock: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
  behind: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
  shallows: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
};
