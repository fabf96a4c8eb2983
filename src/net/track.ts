/** Another player's poses, played a little late so that they move smoothly however unevenly they come. */
import { clamp, wrapAngle } from '../math/scalar';
import { AT, createSample, POSE, unpack, type Sample } from './wire';

/** Seconds of poses that are meant to be left in hand at the worst moment, just before late ones come. */
const MARGIN = 0.06;
/** Seconds over which such a moment is forgotten. */
const MEMORY = 6;
/** Play is quickened by this share for each second in hand too many, within these limits. */
const PACE = { perSecond: 2, slowest: -0.2, fastest: 0.25 };
/** A gap in the poses is crossed in this many seconds, and so is a backlog of more than the second. */
const BRIDGE_SECONDS = 0.4;
const FAR_BEHIND = 1;
const MOST_WAITING = 32;
const ROTATIONS = [AT.head, AT.rodHand, AT.otherHand, AT.grip].map((position) => position + 3);

export class Track {
  /** The pose as of the last `advance`. It means nothing until `hasBegun`. */
  readonly shown = createSample();
  hasBegun = false;
  /** Seconds since a pose last came. */
  silence = 0;
  /** The poses that the last `advance` came to, for their events. */
  readonly reached: Sample[] = [];
  /** The last pose that was reached, and the one before it. */
  private readonly before = createSample();
  private readonly from = createSample();
  private readonly waiting: Sample[] = [];
  private readonly spare: Sample[] = [];
  /** On the sender's clock. */
  private time = 0;
  /** The fewest seconds that have lately been in hand. */
  private leastInHand = 0;

  add(bytes: Uint8Array): void {
    const { waiting, spare } = this;
    const sample = spare.pop() ?? createSample();
    if (!unpack(sample, bytes)) return;
    this.silence = 0;
    const last = waiting.at(-1) ?? this.from;
    alignRotations(sample, last);
    // Nobody is seen to walk from stand to stand, and a page that is loaded afresh starts its clock again.
    const goesOn = sample[AT.stand] === last[AT.stand] && sample[AT.spot] === last[AT.spot];
    if (!this.hasBegun || !goesOn || sample[AT.time] < last[AT.time]) this.begin(sample);
    else if (waiting.push(sample) > MOST_WAITING) spare.push(waiting.shift()!);
  }

  advance(elapsed: number): void {
    const { waiting, from, reached } = this;
    this.silence += elapsed;
    while (reached.length > 0) this.spare.push(reached.pop()!);
    if (waiting.length > 0) this.bridge();
    const newest = (waiting.at(-1) ?? from)[AT.time];
    this.time = Math.min(this.time + elapsed * this.pace(newest - this.time, elapsed), newest);
    while (waiting.length > 0 && waiting[0][AT.time] <= this.time) {
      this.before.set(from);
      from.set(waiting[0]);
      reached.push(waiting.shift()!);
    }
    const to = waiting.at(0) ?? from;
    blend(this.shown, this.before, from, to, waiting.at(1) ?? to, this.time);
    for (let i = 0; i < ROTATIONS.length; i++) makeUnit(this.shown, ROTATIONS[i]);
  }

  private begin(sample: Sample): void {
    this.from.set(sample);
    this.before.set(sample);
    this.shown.set(sample);
    this.spare.push(sample, ...this.waiting.splice(0));
    this.time = sample[AT.time] - 2 * MARGIN;
    this.leastInHand = MARGIN;
    this.hasBegun = true;
  }

  /** After a stall, the way on is from what is being shown to what is nearly the newest. */
  private bridge(): void {
    const { waiting } = this;
    const newest = waiting.at(-1)![AT.time];
    if (newest - this.time > FAR_BEHIND)
      while (waiting[0][AT.time] < newest - 2 * MARGIN) this.spare.push(waiting.shift()!);
    const start = waiting[0][AT.time] - BRIDGE_SECONDS;
    if (start <= this.time) return;
    this.from.set(this.shown);
    this.from[AT.time] = this.time = start;
    alignRotations(this.from, waiting[0]);
    this.before.set(this.from);
    this.leastInHand = newest - start;
  }

  private pace(inHand: number, elapsed: number): number {
    const least = Math.min(inHand, this.leastInHand + ((inHand - this.leastInHand) * elapsed) / MEMORY);
    const extra = clamp(PACE.perSecond * (least - MARGIN), PACE.slowest, PACE.fastest);
    this.leastInHand = least - extra * elapsed;
    return 1 + extra;
  }
}

/** A curve is the cubic whose slope at each end is that of the chord between the neighbours of that end. */
function blend(out: Sample, before: Sample, from: Sample, to: Sample, after: Sample, time: number): void {
  const { channels } = POSE;
  const span = to[AT.time] - from[AT.time];
  if (span <= 0) return out.set(from);
  const t = Math.max(0, time - from[AT.time]) / span;
  // p = a + t·d + t·(1 − t)·((1 − t)·(m₀ − d) − t·(m₁ − d)), where d = b − a, and m is a slope times the span.
  const early = span / (to[AT.time] - before[AT.time]);
  const late = span / (after[AT.time] - from[AT.time]);
  for (let i = 0; i < channels.length; i++) {
    const { blend: way } = channels[i];
    const change = way === 'step' ? 0 : way === 'angle' ? wrapAngle(to[i] - from[i]) : to[i] - from[i];
    out[i] = from[i] + t * change;
    if (way !== 'curve') continue;
    const leaving = early * (to[i] - before[i]) - change;
    const arriving = late * (after[i] - from[i]) - change;
    out[i] += t * (1 - t) * ((1 - t) * leaving - t * arriving);
  }
}

/** q and −q are the same turn. Each is given the sign that is nearer the last, so that the way between is the short one. */
function alignRotations(sample: Sample, last: Sample): void {
  for (const at of ROTATIONS) {
    let closeness = 0;
    for (let i = at; i < at + 4; i++) closeness += sample[i] * last[i];
    if (closeness < 0) for (let i = at; i < at + 4; i++) sample[i] *= -1;
  }
}

/** Four zeros, which anyone could send, give no turn. */
function makeUnit(sample: Sample, at: number): void {
  let squared = 0;
  for (let i = at; i < at + 4; i++) squared += sample[i] * sample[i];
  if (squared < 1e-9) sample[at + 3] = squared = 1;
  for (let i = at; i < at + 4; i++) sample[i] /= Math.sqrt(squared);
}
