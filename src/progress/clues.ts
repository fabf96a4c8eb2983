/** What a player has learnt of a giant. Each clue comes from meeting it, or from fishing for its kind. */
import { byId, findById } from '../content/ids';
import { SPOTS } from '../content/places';
import type { Giant } from '../content/places/giant';
import { RIGS } from '../content/rigs';
import { nameInSentence } from '../content/species/species';
import { FEEDING_TIDES } from '../content/species/tides';
import { TIMES_OF_DAY } from '../content/species/timesOfDay';
import type { Entries } from './entries';
import type { Journal } from './journal';
import { encounterId, type Encounter } from './milestones';

export interface Clue {
  /** What it tells. */
  words(giant: Giant): string;
  /** What it is called until then, and how the giant itself gives it away. */
  name: string;
  hint: string;
  /** Any of these encounters gives it, and so does landing this many of the giant's species. */
  encounters: readonly Encounter[];
  catches: number;
}

export const CLUES: readonly Clue[] = [
  {
    words: ({ haunt }) => `It lies ${haunt.words}.`,
    name: 'Its haunt',
    hint: 'See it leap',
    encounters: ['seen', 'seen-feeding', 'tempted', 'landed'],
    catches: 4,
  },
  {
    words: ({ hour, kind: { tide } }) =>
      `It feeds only ${TIMES_OF_DAY[hour].words}${tide ? `, ${FEEDING_TIDES[tide]}` : ''}.`,
    name: 'Its hour',
    hint: 'See it leap when it is hungry',
    encounters: ['seen-feeding', 'tempted', 'landed'],
    catches: 10,
  },
  {
    words: (giant) => `It comes only to ${offeringInWords(giant.taste)}, and turns away many times before it takes.`,
    name: 'Its taste',
    hint: 'Bring it to a bait',
    encounters: ['tempted', 'landed'],
    catches: 18,
  },
];

const NOTHING: Entries = { catches: [], challenges: [] };

/** By the journal, and by any entries that are about to be added to it. */
export function isKnown(clue: Clue, giant: Giant, journal: Journal, latest = NOTHING): boolean {
  const { id } = giant.species;
  const landed = (journal.tally.counts.get(id) ?? 0) + latest.catches.filter(({ species }) => species === id).length;
  const hasHad = (entry: string): boolean => Boolean(journal.doneAt(entry) ?? findById(latest.challenges, entry));
  return landed >= clue.catches || clue.encounters.some((encounter) => hasHad(encounterId(giant, encounter)));
}

/** All that is told of a giant before any clue is found. */
export function rumourOf({ species, haunt }: Giant): string {
  return `A giant ${nameInSentence(species)}, within a cast of ${spotInWords(haunt.spot)}.`;
}

/** Such as "the dock", or "Reed bay". */
function spotInWords(id: string): string {
  return byId(SPOTS, id).label.replace(/^The /, 'the ');
}

/** Such as "the spinner", or "cheese". */
export function offeringInWords(id: string): string {
  const lure = findById(RIGS, id);
  return lure ? `the ${lure.name.toLowerCase()}` : id;
}
