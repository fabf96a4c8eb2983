/** The tasks that an outing may set, in three kinds: for numbers, for one species, and for something more. */
import { OFFERINGS } from '../../content/rigs';
import type { Offering } from '../../content/rigs/rig';
import { nameInSentence, tasteFor, type Species } from '../../content/species/species';
import type { Catch } from '../../sim/angler/outcomes';
import { offeringInWords } from '../clues';
import { medalOf } from '../medals';
import { formatLength, type Units } from '../units';

export interface Task {
  words: (units: Units) => string;
  /** It is done when the outing's catches score this much. */
  goal: number;
  score: (bag: readonly Catch[]) => number;
}

/** Sets a task, given the common species that will be feeding there, in the day's order. There are at least two. */
type Setter = (feeding: readonly Species[]) => Task;

const FOR_NUMBERS: Setter[] = [
  () =>
    landing(
      4,
      () => 'Land 4 fish',
      () => true,
    ),
  () => ({ words: () => 'Land 3 fish of one species', goal: 3, score: mostOfOneSpecies }),
  ([, second]) => {
    const { id } = favouriteOf(second);
    return landing(
      2,
      () => `Land 2 fish on ${offeringInWords(id)}`,
      ({ offering }) => offering === id,
    );
  },
];

const FOR_A_SPECIES: Setter[] = [1, 2].map((count) => ([first]) => {
  const name = nameInSentence(first);
  const article = /^[aeiou]/i.test(name) ? 'an' : 'a';
  const words = `Land ${count === 1 ? article : count} ${name} (try ${offeringInWords(favouriteOf(first).id)})`;
  return landing(
    count,
    () => words,
    ({ species }) => species === first.id,
  );
});

const FOR_MORE: Setter[] = [
  (feeding) => {
    const goal = Math.min(3, feeding.length);
    return {
      words: () => `Land ${goal} different species`,
      goal,
      score: (bag) => new Set(bag.map(({ species }) => species)).size,
    };
  },
  () =>
    landing(
      2,
      () => 'Land 2 fish of good size, or better',
      (caught) => (medalOf(caught) ?? 'small') !== 'small',
    ),
  (feeding) => {
    const least = Math.floor(10 * Math.max(...feeding.map(({ lengths }) => lengths.good))) / 10;
    return landing(
      1,
      (units) => `Land a fish of ${formatLength(least, units, 0)}`,
      ({ length }) => length >= least,
    );
  },
];

export const TASK_KINDS: readonly (readonly Setter[])[] = [FOR_NUMBERS, FOR_A_SPECIES, FOR_MORE];

function landing(goal: number, words: Task['words'], counts: (caught: Catch) => boolean): Task {
  return { words, goal, score: (bag) => bag.filter(counts).length };
}

function mostOfOneSpecies(bag: readonly Catch[]): number {
  return Math.max(0, ...bag.map((one) => bag.filter(({ species }) => species === one.species).length));
}

export function favouriteOf(species: Species): Offering {
  return OFFERINGS.reduce((best, each) => (tasteFor(species, each) > tasteFor(species, best) ? each : best));
}
