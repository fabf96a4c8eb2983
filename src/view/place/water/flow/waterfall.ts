import source from '../../../../../shaders/waterfall.glsl?raw';
import type { Waterfall } from '../../../../content/places/place';
import { createRandom, uniform } from '../../../../math/random';
import { Specks, SQUARE } from '../../../specks';
import type { Stage } from '../../../view';

/** In the order in which they are drawn. */
const SHARDS = 420;
const BILLOWS = 90;
const PUFFS = 14;

/** What moves of a fall: the water that drops, the billows at its foot, and its mist. The scenery has the sheet behind. */
export function createWaterfall(stage: Stage, { x, z, height, halfWidth, leap }: Waterfall): Specks {
  const random = createRandom(23);
  return new Specks(stage, {
    name: 'waterfall',
    source,
    seeds: Array.from({ length: SHARDS + BILLOWS + PUFFS }, () => [
      uniform(random, -1, 1),
      uniform(random),
      uniform(random),
    ]),
    ...SQUARE,
    uniforms: ['foot', 'size'],
    defines: [`SHARDS ${SHARDS}`, `BILLOWS ${BILLOWS}`],
    bind: (effect) => effect.setFloat3('foot', x, 0, z).setFloat3('size', halfWidth, height, leap),
  });
}
