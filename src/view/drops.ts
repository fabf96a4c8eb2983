import source from '../../shaders/drips.glsl?raw';
import { createRandom, uniform } from '../math/random';
import { Specks, SQUARE } from './specks';
import type { Stage } from './view';

/** All sets of drops have room for this many, so that they share one shader program. */
export const MOST_DROPS = 64;
/** A drop swells where it hangs for this many seconds. */
export const HANG_SECONDS = 0.3;

/** Drops of water, which their shader lets fall. None shows until `specks` is told how many. */
export class Drops {
  /** Where each began to fall, and the seconds since, which are negative while it hangs. */
  readonly values = new Float32Array(4 * MOST_DROPS);
  /** Three chances for each, from 0 to 1. The last is its size. */
  readonly seeds: number[][];
  readonly specks: Specks;

  constructor(stage: Pick<Stage, 'scene'>, name: string) {
    const random = createRandom(7);
    this.seeds = Array.from({ length: MOST_DROPS }, () => [uniform(random), uniform(random), uniform(random)]);
    this.specks = new Specks(stage, {
      name,
      source,
      seeds: this.seeds,
      ...SQUARE,
      uniforms: ['drops'],
      defines: [`DROPS ${MOST_DROPS}`, `HANG_SECONDS ${HANG_SECONDS}`],
      bind: (effect) => effect.setFloatArray4('drops', this.values),
    });
    this.specks.showFirst(0);
  }
}
