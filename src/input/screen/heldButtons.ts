/** Buttons that are down. One that goes down and up again between two frames still counts for one frame. */
export class HeldButtons<Name> {
  private readonly held = new Set<Name>();
  private readonly fresh = new Set<Name>();

  set(name: Name, down: boolean): void {
    if (down && !this.held.has(name)) this.fresh.add(name);
    if (down) this.held.add(name);
    else this.held.delete(name);
  }

  isDown(name: Name): boolean {
    return this.held.has(name) || this.fresh.has(name);
  }

  wentDown(name: Name): boolean {
    return this.fresh.has(name);
  }

  /** −1, 0 or 1, from a pair of opposed buttons. */
  axis(less: Name, more: Name): number {
    return Number(this.isDown(more)) - Number(this.isDown(less));
  }

  endFrame(): void {
    if (this.fresh.size > 0) this.fresh.clear();
  }

  clear(): void {
    // Clearing a set allocates, even an empty one.
    if (this.held.size > 0) this.held.clear();
    this.endFrame();
  }
}
