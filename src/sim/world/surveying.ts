/** The surveys that a world needs of a place on arriving there, so that another thread can make them beforehand. */
import type { Place } from '../../content/places/place';
import { adoptSurveys, surveysMadeOf } from '../../content/places/surveys';
import { createRandom } from '../../math/random';
import { vec3 } from '../../math/vec3';
import { shallowsOf } from '../water/shallows';
import { stockPlace } from './stocking';

export function surveyPlace(place: Place): unknown[] {
  shallowsOf(place);
  place.current(vec3(), place.middle, 0);
  stockPlace(place, createRandom(0));
  return surveysMadeOf(subjectsOf(place));
}

/** The world goes on just as it would have without them. */
export function takeSurveys(place: Place, surveys: readonly unknown[]): void {
  adoptSurveys(subjectsOf(place), surveys);
}

function subjectsOf(place: Place): object[] {
  return [place, place.current, ...place.spots];
}
