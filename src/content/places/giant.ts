import type { Fin, Look, Marking } from '../species/look';
import type { Species } from '../species/species';
import type { TimeOfDay } from '../species/timesOfDay';

/** What a place's own folder says of one of its named fish. */
export interface GiantPlan {
  /** It is stored in journals and in the water, and no two places share one: never rename one. */
  id: string;
  name: string;
  species: Species;
  /** Metres. */
  length: number;
  /** What it is known by, in words, and how it looks unlike its species. In the water it is seen from above, so mark its back. */
  marks: string;
  look: Partial<Omit<Look, 'body'>>;
  /** The id of the spot from which it is fished for, where it lies, and that in words, to follow "It lies". */
  haunt: { spot: string; x: number; z: number; words: string };
  /** It feeds only then, in the sea only on its species' tide, and only on the bait or lure with this id. */
  hour: TimeOfDay;
  taste: string;
}

export interface Giant extends GiantPlan {
  /** Its species as this one fish departs from it. The id is the same, so it counts as one of them. */
  kind: Species;
}

export type Marks = Pick<GiantPlan, 'marks' | 'look'>;

/** A species' fins in other colours, and with other markings or none. */
export function dyed(
  { fins }: Look,
  colours: Fin['colours'],
  markings: Partial<Record<Fin['kind'], Marking[]>> = {},
): Fin[] {
  return fins.map((fin) => ({ ...fin, colours, markings: markings[fin.kind] }));
}

/** How many times a giant comes to its bait and turns away, before it takes. */
const WARINESS = 6;

export function defineGiant(plan: GiantPlan): Giant {
  const { species, look, hour, taste } = plan;
  const kind: Species = {
    ...species,
    feeds: [hour],
    tastes: { [taste]: 1 },
    wariness: WARINESS,
    shoal: 1,
    boils: false,
    look: { ...species.look, ...look },
  };
  return { ...plan, kind };
}
