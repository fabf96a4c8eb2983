import { byId } from '../../content/ids';
import type { Suggestion } from '../../content/places/place';
import { RIGS } from '../../content/rigs';
import type { Offering } from '../../content/rigs/rig';
import { nameInSentence, tasteFor, type Species } from '../../content/species/species';
import { isInUse, ROD_PRESETS } from '../../params/presets';
import type { Params } from '../../params/table';
import { listOf } from '../wording';

/** In the order of `ROD_PRESETS`. */
const RODS = [
  'Bends double to a perch. A big fish takes patience.',
  'Casts far, and will handle anything in the lake.',
  'Stiff enough to hold a big fish away from cover.',
];

export const LINES: Record<Params['line.material'], string> = {
  nylon: 'Floats, and its stretch forgives a sudden lunge.',
  fluorocarbon: 'Sinks, is hard for fish to see, and stands up to rocks.',
  braid: 'Strong, and passes on every touch, but frays and is easily seen.',
};

/** A species that wants an offering this much, from 0 to 1, is worth naming beside it. */
const KEEN = 0.6;

export function describeRod(params: Params): string {
  for (let i = 0; i < RODS.length; i++) if (isInUse(ROD_PRESETS[i], params)) return RODS[i];
  return 'A rod of your own, as tuned in the workshop.';
}

export function describeSuggestion({ rig, bait, why }: Suggestion): string {
  return `Here, try a ${byId(RIGS, rig).name.toLowerCase()}${bait ? ` with ${bait}` : ''}. ${why}`;
}

/** Of the species that live where the player is, those that want it most come first. */
export function describeTakers(offering: Offering, living: readonly Species[]): string {
  const appetite = (species: Species): number => tasteFor(species, offering);
  const takers = living.filter((species) => appetite(species) >= KEEN);
  if (takers.length === 0) return 'Nothing in this water is keen on it.';
  const names = takers.sort((a, b) => appetite(b) - appetite(a)).map(nameInSentence);
  return `Taken by ${listOf(names)}.`;
}
