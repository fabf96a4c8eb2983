/** Ways of putting things that several panels share. */
import { findById } from '../content/ids';
import { SPECIES, SPOTS } from '../content/places';

/** Such as "perch, pike and carp". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** A catch from a file or a room may name a species or a spot that this version lacks. Its id then stands for it. */
export function nameOfSpecies(id: string): string {
  return findById(SPECIES, id)?.name ?? id;
}

export function nameOfSpot(id: string): string {
  return findById(SPOTS, id)?.label ?? id;
}
