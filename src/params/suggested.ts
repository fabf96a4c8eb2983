import { PLACES } from '../content/places';
import type { Suggestion } from '../content/places/place';
import type { Preset } from './presets';

/** The tackle for a spot, as the parameters that set it up. */
export interface SuggestedOutfit extends Preset {
  suggestion: Suggestion;
}

const BY_SPOT = new Map(
  PLACES.flatMap(({ suggestions = {} }) => Object.entries(suggestions)).map(([spot, suggestion]) => {
    const { rig, bait, depth } = suggestion;
    const values = { 'rig.kind': rig, ...(bait && { 'rig.bait': bait }), ...(depth && { 'rig.depth': depth }) };
    return [spot, { name: 'Suggested outfit', values, suggestion }];
  }),
);

export function suggestedAt(spot: string): SuggestedOutfit | undefined {
  return BY_SPOT.get(spot);
}
