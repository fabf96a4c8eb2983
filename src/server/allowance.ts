/** How often a thing may be done: so many times at once, and then so many a second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. Times are in seconds. */
export class Allowance {
  private tokens: number;

  constructor(
    private readonly rate: Rate,
    private filledAt: number,
  ) {
    this.tokens = rate.burst;
  }

  /** Returns whether there was one to take. */
  take(now: number): boolean {
    if (this.fill(now) < 1) return false;
    this.tokens--;
    return true;
  }

  giveBack(): void {
    this.tokens++;
  }

  isFull(now: number): boolean {
    return this.fill(now) === this.rate.burst;
  }

  private fill(now: number): number {
    this.tokens = Math.min(this.rate.burst, this.tokens + (now - this.filledAt) * this.rate.perSecond);
    this.filledAt = now;
    return this.tokens;
  }
}
