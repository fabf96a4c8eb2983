import { Constants } from '@babylonjs/core/Engines/constants';
import streakSource from '../../../shaders/rain.glsl?raw';
import ringSource from '../../../shaders/rainRings.glsl?raw';
import { createRandom, uniform } from '../../math/random';
import { lerp } from '../../math/scalar';
import { Specks, SQUARE } from '../specks';
import { DRAW_ORDER, type Stage, type View } from '../view';
import { galeOf } from './palette';

const MOST_STREAKS = 3000;
const MOST_RINGS = 2200;
/** The share of the rings that show on water which a gale has roughened. */
const IN_A_GALE = 0.3;
/** The steps of the R2 sequence, whose first however many points lie evenly over a square. */
const EVEN_STEPS = [0.754877666, 0.569840291];

/** Falling rain, and its rings on the water. A streak is one triangle, with two corners at its head and one at its tail. */
export function createRain(stage: Stage): View {
  const random = createRandom(3);
  const streaks = new Specks(stage, {
    name: 'rain',
    source: streakSource,
    seeds: Array.from({ length: MOST_STREAKS }, () => [uniform(random), uniform(random), uniform(random)]),
    // prettier-ignore
    corners: [[-1, 0], [1, 0], [0, 1]],
    triangles: [0, 1, 2],
  });
  const rings = new Specks(stage, {
    name: 'rain rings',
    source: ringSource,
    seeds: Array.from({ length: MOST_RINGS }, (_, i) => [...EVEN_STEPS.map((step) => (i * step) % 1), uniform(random)]),
    ...SQUARE,
    blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    drawOrder: DRAW_ORDER.onWater,
  });
  return {
    update({ weather }, _poses, frame) {
      const share = weather.rain * lerp(0.4, 1, frame.detail);
      streaks.showFirst(Math.floor(MOST_STREAKS * share));
      rings.showFirst(Math.floor(MOST_RINGS * share * lerp(1, IN_A_GALE, galeOf(weather))));
    },
    dispose() {
      streaks.dispose();
      rings.dispose();
    },
  };
}
