import { vec3 } from '../../math/vec3';
import { lookFrom, type FixedView } from './fixedView';

export const ACTION_VIEWS: Record<string, FixedView> = {
  cast: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
  fight: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
  catch: { arrange: (game) => lookFrom(game, vec3(0, 2.15, 0), vec3(0, 0, -20)) },
};
