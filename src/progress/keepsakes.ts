import { KEEPSAKE_KINDS, KEEPSAKES, type KeepsakeKind } from '../content/keepsakes';
import type { Honour, Keepsake } from '../content/keepsakes/keepsake';
import { honoursOf, type Honours } from './honours';
import type { Journal } from './journal';
import { countOf } from './units';

export interface Earned {
  kind: KeepsakeKind;
  keepsake: Keepsake;
}

const NOUNS: Record<Honour, [one: string, many: string]> = {
  medals: ['medal', 'medals'],
  trophies: ['trophy', 'trophies'],
  challenges: ['challenge', 'challenges'],
  giants: ['giant', 'giants'],
  outings: ['outing', 'outings'],
};

/** All but those that everyone starts with. */
export const TO_BE_EARNED: readonly Earned[] = KEEPSAKE_KINDS.flatMap((kind) =>
  KEEPSAKES[kind].filter(({ needs }) => needs).map((keepsake) => ({ kind, keepsake })),
);

/** Such as "3 medals". */
export function describeNeed([count, honour]: NonNullable<Keepsake['needs']>): string {
  return countOf(count, ...NOUNS[honour]);
}

/** What a journal has earned. Nothing is stored: it follows from the journal, and so travels with it. */
export class Wardrobe {
  honours: Honours;
  /** What has been earned since this was made, for whoever tells the player to take out. */
  readonly news: Earned[] = [];
  private revision: number;

  constructor(private readonly journal: Journal) {
    this.honours = honoursOf(journal);
    this.revision = journal.revision;
  }

  has({ needs }: Keepsake): boolean {
    return !needs || this.honours[needs[1]] >= needs[0];
  }

  /** It costs nothing unless the journal has changed. */
  update(): void {
    if (this.revision !== this.journal.revision) this.takeStock();
  }

  private takeStock(): void {
    this.revision = this.journal.revision;
    const lacking = TO_BE_EARNED.filter(({ keepsake }) => !this.has(keepsake));
    this.honours = honoursOf(this.journal);
    this.news.push(...lacking.filter(({ keepsake }) => this.has(keepsake)));
  }
}
