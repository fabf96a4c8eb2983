import { Unboxed } from '../../math/boxing';
import { ramp, square } from '../../math/scalar';
import type { Vec3 } from '../../math/vec3';
import type { AnglerPose } from '../../sim/angler/pose';
import { isCaught, type Fish } from '../../sim/world/fish';
import type { Frame } from '../view';

/** A fish whose prominence is less than this, in radians, would not be made out. */
const FAINTEST = 0.005;
/** A fish fades in as its prominence rises from the list's threshold to this many times that. */
const FADE_SPAN = 1.5;
/** The share of a fish's contrast that is lost for each metre that it lies under water. */
const MURK = 0.85;
const FRAMES_PER_CHOICE = 4;

/** The few free fish that are worth drawing, most prominent first. */
export class Shortlist {
  readonly fishes: Fish[] = [];
  count = 0;
  private readonly prominences: Float64Array;
  /** The prominence of the best fish that was left out, or FAINTEST. */
  private threshold = FAINTEST;
  /** The prominence of the fish in hand. */
  private readonly offered = new Unboxed();
  private frames = 0;
  private caught = 0;

  constructor(capacity: number) {
    this.prominences = new Float64Array(capacity);
  }

  /** Which fish show changes slowly, so they are chosen afresh only now and then, when time stands still, and when one is caught or let go. */
  follow(fishes: readonly Fish[], poses: readonly AnglerPose[], frame: Frame): void {
    let caught = 0;
    for (let i = 0; i < poses.length; i++) if (poses[i].fish) caught++;
    const isDue = this.frames++ % FRAMES_PER_CHOICE === 0 || frame.dt === 0;
    if (isDue || caught !== this.caught) this.choose(fishes, frame.eye);
    this.caught = caught;
  }

  choose(fishes: readonly Fish[], eye: Vec3): void {
    this.count = 0;
    this.threshold = FAINTEST;
    for (let i = 0; i < fishes.length; i++) {
      const fish = fishes[i];
      if (fish.dormant) continue;
      const { position, length } = fish;
      const squared = square(position.x - eye.x) + square(position.y - eye.y) + square(position.z - eye.z);
      // Most would be too faint even in clear water.
      if (isCaught(fish) || square(length) <= square(this.threshold) * squared) continue;
      // The angle that it spans, times the share of it that shows through the water.
      this.offered.value = (length / Math.sqrt(squared)) * Math.exp(MURK * Math.min(position.y, 0));
      if (this.offered.value > this.threshold) this.insert(fish);
    }
  }

  /** From 0 for a fish that is about to leave the list, to 1: so none comes or goes with a pop. */
  presence(place: number): number {
    return ramp(this.threshold, FADE_SPAN * this.threshold, this.prominences[place]);
  }

  /** One step of an insertion sort. */
  private insert(fish: Fish): void {
    const { fishes, prominences } = this;
    const { value } = this.offered;
    if (this.count === prominences.length) {
      const last = prominences[this.count - 1];
      this.threshold = Math.min(value, last);
      if (value <= last) return;
      this.count--;
    }
    let place = this.count++;
    for (; place > 0 && prominences[place - 1] < value; place--) {
      fishes[place] = fishes[place - 1];
      prominences[place] = prominences[place - 1];
    }
    fishes[place] = fish;
    prominences[place] = value;
  }
}
