import type { Suggestion } from '../place';

// prettier-ignore
export const SUGGESTIONS: Record<string, Suggestion> = {
  harbour: { rig: 'ledger', bait: 'ragworm', why: 'Scup and flounder grub over the harbour’s bed.' },
  headland: { rig: 'spoon', why: 'Shoals hunt in the tide off the rocks.' },
  beach: { rig: 'ledger', bait: 'squid', why: 'Bass, skate and dogfish feed beyond the surf.' },
};
