import source from '../../../../../shaders/surfSpray.glsl?raw';
import type { Place } from '../../../../content/places/place';
import { lerp } from '../../../../math/scalar';
import { Specks } from '../../../specks';
import type { Stage, View } from '../../../view';
import { SURF_PIECES } from './surfSeeds';

/** Spray on the rocks, the tumble of the breakers, and whitecaps. Each piece is timed by the wave that is passing its place. */
export function createSurfSpray(stage: Stage, place: Place): View {
  const specks = new Specks(stage, {
    name: 'surf spray',
    source,
    seeds: Array.from({ length: SURF_PIECES }, () => [0, 0, 0]),
    // prettier-ignore
    corners: [[-1.2, -0.7], [1.2, -0.7], [0, 1.4]],
    triangles: [0, 1, 2],
  });
  return {
    settleAt: async (stand) => specks.reseed(await stage.build('surf', place, stand)),
    update(_world, _poses, frame) {
      specks.showFirst(Math.round(SURF_PIECES * lerp(0.5, 1, frame.detail)));
    },
    dispose: () => specks.dispose(),
  };
}
