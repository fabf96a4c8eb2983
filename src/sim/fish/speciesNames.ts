/** These ids are stored in journals: never rename one. */
export const SPECIES_IDS = [
  'largemouth-bass',
  'smallmouth-bass',
  'bluegill',
  'black-crappie',
  'yellow-perch',
  'walleye',
  'northern-pike',
  'muskellunge',
  'rainbow-trout',
  'brown-trout',
  'channel-catfish',
  'common-carp',
] as const;

export type SpeciesId = (typeof SPECIES_IDS)[number];
