import type { DerbyGoal, DerbyState, Placing } from '../net/protocol';

interface Bag {
  entrant: { id: number; name: string };
  longest: { species: string; length: number };
  species: Set<string>;
}

/** More than this many, as when people come and go, are left off the foot of the board. */
const MOST_PLACINGS = 8;

/** One contest. Whoever leaves keeps their place on its board. Times are in seconds. */
export class Derby {
  isOver = false;
  /** By each player's key. */
  private readonly bags = new Map<string, Bag>();
  private readonly endsAt: number;

  constructor(
    readonly number: number,
    private readonly goal: DerbyGoal,
    private readonly minutes: number,
    now: number,
  ) {
    this.endsAt = now + 60 * minutes;
  }

  secondsLeft(now: number): number {
    return this.isOver ? 0 : Math.max(0, Math.ceil(this.endsAt - now));
  }

  count(entrant: Bag['entrant'] & { key: string }, fish: Bag['longest'], now: number): void {
    if (this.secondsLeft(now) === 0) return;
    const bag = this.bags.get(entrant.key) ?? { entrant, longest: fish, species: new Set() };
    this.bags.set(entrant.key, bag);
    bag.entrant = entrant;
    bag.species.add(fish.species);
    if (fish.length > bag.longest.length) bag.longest = fish;
  }

  state(): DerbyState {
    const { number, goal, minutes, isOver } = this;
    const board = [...this.bags.values()].map(({ entrant: { id, name }, longest, species }): Placing => {
      // Lengths are shown to the millimetre, so two that look alike are a tie.
      const score = goal === 'longest' ? Math.round(1000 * longest.length) / 1000 : species.size;
      return { id, name, score, species: longest.species };
    });
    return { number, goal, minutes, isOver, board: board.sort((a, b) => b.score - a.score).slice(0, MOST_PLACINGS) };
  }
}
