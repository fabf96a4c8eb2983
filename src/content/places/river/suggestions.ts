import type { Suggestion } from '../place';

// prettier-ignore
export const SUGGESTIONS: Record<string, Suggestion> = {
  meadow: { rig: 'dry-fly', why: 'Trout and grayling rise in the pool.' },
  falls: { rig: 'nymph', depth: 1, why: 'Trout feed under the broken water.' },
  gorge: { rig: 'nymph', depth: 1.6, why: 'The run is deep, and its fish lie low.' },
};
