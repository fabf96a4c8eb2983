import type { Control } from '@babylonjs/gui/2D/controls/control';
import { PLACES } from '../../content/places';
import type { Place } from '../../content/places/place';
import { capitalised } from '../../progress/units';
import { tabs } from '../kit/widgets/buttons';
import { watch } from '../kit/widgets/watch';
import type { Book } from './book';

/** A page for each place, so that no page outgrows the menu. It turns to wherever the player has gone. */
export function byPlace(book: Book, pageFor: (place: Place) => Control): Control {
  const pages = PLACES.map((place) => ({ title: capitalised(place.id), content: pageFor(place) }));
  const bookmark = { open: pages[0] };
  const leaves = tabs(pages, pages.length, undefined, bookmark);
  watch(
    leaves,
    () => book.place(),
    (place) => (bookmark.open = pages[PLACES.indexOf(place)]),
  );
  return leaves;
}
