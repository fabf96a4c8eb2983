import { expect, test, vi } from 'vitest';
import { COAST } from '../../content/places/coast';
import { chartStream } from '../../content/places/coast/current';
import { RIVER } from '../../content/places/river';
import { chartCurrent } from '../../content/places/river/current';
import { BOULDERS } from '../../content/places/river/obstacles';
import { createRandom } from '../../math/random';
import { vec3 } from '../../math/vec3';
import { shallowsOf } from '../water/shallows';
import { stockPlace } from './stocking';
import { surveyPlace, takeSurveys } from './surveying';

test.each([
  [RIVER, chartCurrent(BOULDERS)],
  [COAST, chartStream()],
])('a place that takes another thread’s surveys is the same place, and does not make them again', (place, current) => {
  const distanceInland = vi.fn(place.distanceInland);
  const twin = { ...place, current, distanceInland, spots: place.spots.map((spot) => ({ ...spot })) };
  takeSurveys(twin, structuredClone(surveyPlace(place)));
  const describe = (each) => ({
    shallows: shallowsOf(each)?.nodes.subarray(60_000, 60_400),
    homes: stockPlace(each, createRandom(3)).map(({ home }) => each.current(vec3(), home, 3)),
  });
  expect(describe(twin)).toEqual(describe(place));
  expect(distanceInland).not.toHaveBeenCalled();
});
