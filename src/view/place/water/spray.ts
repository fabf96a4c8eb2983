import source from '../../../../shaders/spray.glsl?raw';
import { createRandom, uniform } from '../../../math/random';
import { Specks, SQUARE } from '../../specks';
import type { Stage, View } from '../../view';
import { SPLASH_COUNT } from './disturbances';
import type { Marks } from './marks';

const DROPLETS_PER_SPLASH = 64;

/** The droplets that splashes throw up. */
export function createSpray(stage: Stage, splashes: Marks): View {
  const random = createRandom(5);
  const chances = (): number[] => [uniform(random), uniform(random) ** 2, uniform(random)];
  const droplets = new Specks(stage, {
    name: 'spray',
    source,
    seeds: Array.from({ length: SPLASH_COUNT * DROPLETS_PER_SPLASH }, chances),
    ...SQUARE,
    uniforms: ['splashes'],
    defines: [`SPLASH_COUNT ${SPLASH_COUNT}`, `DROPLETS_PER_SPLASH ${DROPLETS_PER_SPLASH}`],
    bind: (effect) => effect.setFloatArray4('splashes', splashes.values),
  });
  return { update: () => droplets.showFirst(splashes.count * DROPLETS_PER_SPLASH), dispose: () => droplets.dispose() };
}
