import { vec3 } from '../../math/vec3';
import { lookFrom, type FixedView } from './fixedView';

export const TACKLE_VIEWS: Record<string, FixedView> = {
  tackle: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
};
