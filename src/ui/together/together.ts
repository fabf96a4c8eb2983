import type { Invitation } from '../../net/invitation';
import type { Ending } from '../../net/link';
import type { Visit } from '../../net/visit';

export const MIC_MODES = ['off', 'push', 'open'] as const;
export type MicMode = (typeof MIC_MODES)[number];

export interface Mic {
  readonly mode: MicMode;
  /** Others can hear the player now. */
  readonly isLive: boolean;
  /** For a device with no button to hold, a tap starts talking and another stops. */
  isLatched: boolean;
  setMode(mode: MicMode): void;
}

/** What the panels for fishing together show and work. */
export interface Together {
  /** From asking to come in until being out again. */
  readonly visit: Visit | null;
  readonly invitation: Invitation | null;
  /** Why the last try failed, or the last room was lost. */
  readonly trouble: { why: Ending | 'badCode'; words: string } | null;
  readonly name: string;
  readonly mic: Mic;
  /** `new`, or a code as it was typed. */
  enter(room: string): void;
  leave(): void;
  rename(typed: string): void;
  reload(): void;
}
