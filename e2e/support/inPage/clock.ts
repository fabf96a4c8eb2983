/** The page's animation frames and `performance.now`, which move only when a test says so. */
export class Clock {
  /** The length of a frame, in seconds. */
  period = 1 / 72;
  /** Callbacks for which this is true stay in the queue. */
  isParked: (callback: FrameRequestCallback) => boolean = () => false;

  #milliseconds = 1000;
  #lastHandle = 0;
  readonly #queue = new Map<number, FrameRequestCallback>();

  constructor() {
    performance.now = () => this.#milliseconds;
    window.cancelAnimationFrame = (handle) => this.#queue.delete(handle);
    window.requestAnimationFrame = (callback) => {
      this.#queue.set(++this.#lastHandle, callback);
      return this.#lastHandle;
    };
  }

  setRate(hertz: number): void {
    this.period = 1 / hertz;
  }

  /** Lets time pass with no frame, as a stall or a sleep does. */
  skip(seconds: number): void {
    this.#milliseconds += 1000 * seconds;
  }

  step(frames = 1): void {
    for (let i = 0; i < frames; i++) {
      this.skip(this.period);
      this.flush();
    }
  }

  run(seconds: number): void {
    this.step(Math.round(seconds / this.period));
  }

  /** Runs the waiting callbacks, and lets no time pass. */
  flush(): void {
    for (const [handle, callback] of Array.from(this.#queue)) {
      if (this.isParked(callback) || !this.#queue.delete(handle)) continue;
      try {
        callback(this.#milliseconds);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** How many callbacks wait for the next frame. */
  waiting(): number {
    return this.#queue.size;
  }
}
