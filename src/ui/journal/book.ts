import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Place } from '../../content/places/place';
import type { Journal } from '../../progress/journal';
import type { Units } from '../../progress/units';
import type { Album } from '../../save/album';
import { text, type TextStyle } from '../kit/widgets/text';
import { watchAll } from '../kit/widgets/watch';

/** What the journal's tabs are written from. */
export interface Book {
  journal: Journal;
  album: Album;
  units(): Units;
  /** Where the player is. */
  place(): Place;
}

/** A tab whose list has the details of what is chosen under it. */
export interface Leaf {
  content: Control;
  footer: Control;
}

/** Text that is worded afresh only when the journal, the units or its `subject` changes, not in every frame. */
export function bookText(book: Book, subject: () => unknown, word: () => string, style: TextStyle): TextBlock {
  const block = text('', style);
  const rewrite = (): void => void (block.text = word());
  watchAll(block, [() => book.journal.revision, () => book.units(), subject], rewrite);
  return block;
}
