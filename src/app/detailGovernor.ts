/** Detail falls from 1 to 0 in this many steps. */
const STEPS = 3;
/** A frame is late when it takes this many periods: a missed refresh makes it two. */
const LATE = 1.4;
/** Frames are judged together, over this many seconds. */
const SPAN = 1;
/** The shares of late frames above which detail is shed, and below which there may be room for more. */
const TOO_MANY_LATE = 0.15;
const HARDLY_ANY_LATE = 0.03;
/** Smooth seconds before a step is taken back. Each time that proves too much the wait grows, so nothing flickers. */
const FIRST_WAIT = 6;
const WAIT_GROWTH = 4;
/** Seconds after a step was taken back in which late frames are blamed on it. */
const PROBATION = 10;

/** Sheds detail in steps when frames run late, and takes it back when they do not. */
export class DetailGovernor {
  private stepsShed = 0;
  private frames = 0;
  private lateFrames = 0;
  private seconds = 0;
  private smoothFor = 0;
  private wait = FIRST_WAIT;
  private sinceTakenBack = Infinity;

  /** From 1 (everything) down to 0. */
  get detail(): number {
    return 1 - this.stepsShed / STEPS;
  }

  /** Takes note of a frame that lasted `dt` seconds, when `rate` of them a second were wanted. */
  count(dt: number, rate: number): void {
    this.frames++;
    if (dt * rate > LATE) this.lateFrames++;
    this.seconds += dt;
    if (this.seconds < SPAN) return;

    const lateShare = this.lateFrames / this.frames;
    this.sinceTakenBack += this.seconds;
    this.smoothFor = lateShare < HARDLY_ANY_LATE ? this.smoothFor + this.seconds : 0;
    this.frames = this.lateFrames = this.seconds = 0;
    if (lateShare > TOO_MANY_LATE && this.stepsShed < STEPS) this.shed();
    else if (this.smoothFor >= this.wait && this.stepsShed > 0) this.takeBack();
  }

  private shed(): void {
    this.stepsShed++;
    if (this.sinceTakenBack < PROBATION) this.wait *= WAIT_GROWTH;
    this.sinceTakenBack = Infinity;
  }

  private takeBack(): void {
    this.stepsShed--;
    this.smoothFor = 0;
    this.sinceTakenBack = 0;
  }
}
