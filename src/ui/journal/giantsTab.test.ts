import { expect, test } from 'vitest';
import { wordsOn } from '../../../testing/panels';
import { PLACES } from '../../content/places';
import { Journal } from '../../progress/journal';
import { giantsTab } from './giantsTab';

test('wherever the player goes, the notes are of a giant that lives there', () => {
  let place = PLACES[0];
  const tab = giantsTab({ journal: new Journal(), units: () => 'metric', place: () => place });
  for (place of PLACES) expect(wordsOn(tab)).toContain(place.giants[0].marks);
});
