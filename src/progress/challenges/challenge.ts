import { findById } from '../../content/ids';
import { RIGS } from '../../content/rigs';
import type { CatchRecord } from '../entries';
import type { Feats } from '../feats';
import type { Journal } from '../journal';
import type { Units } from '../units';

/** What a challenge is judged on. */
export interface Evidence {
  feats: Feats;
  /** The fish that has just been landed, if one has. */
  caught: CatchRecord | null;
  /** The id of the giant that it is, and whether it had been landed before. */
  giant: string | null;
  isKnown: boolean;
  /** As it was before that fish. */
  journal: Journal;
}

export interface Challenge {
  /** Stored in journals: never rename one. */
  id: string;
  title: string;
  /** What to do, and how. */
  lesson(units: Units): string;
  met(evidence: Evidence): boolean;
}

/** N·m² at the butt: the ultralight has 7 and the medium rod 35. */
const STIFFEST_ULTRALIGHT = 10;

/** A fly rod is no ultralight, however soft it is made. */
export function isOnUltralight({ rodStiffness, offering }: CatchRecord): boolean {
  return rodStiffness <= STIFFEST_ULTRALIGHT && findById(RIGS, offering)?.outfit !== 'fly';
}

export function landing(test: (caught: CatchRecord, evidence: Evidence) => boolean): Challenge['met'] {
  return (evidence) => evidence.caught !== null && test(evidence.caught, evidence);
}

export function completes(wanted: readonly string[], earlier: ReadonlySet<string>, latest: string): boolean {
  return wanted.every((id) => id === latest || earlier.has(id));
}
