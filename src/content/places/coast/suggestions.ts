import type { Suggestion } from '../place';

// prettier-ignore
export const SUGGESTIONS: Record<string, Suggestion> = {
  harbour: { rig: 'ledger', bait: 'ragworm', why: 'Scup and flounder grub over the harbour’s bed.' },
  headland: { rig: 'spoon', why: 'Shoals hunt in the tide off the rocks.' },
  beach: { rig: 'ledger', bait: 'squid', why: 'Flounder and skate lie beyond the surf.' },
};
