/** Numbers packed into as few bits as their ranges and steps need. */

/** How a number is found between two poses: in a straight line, on a curve through their neighbours, the short way round, or not at all. */
export type Blend = 'linear' | 'curve' | 'angle' | 'step';

export interface Channel {
  min: number;
  step: number;
  /** It is sent as a whole number of steps from `min`, up to this many. */
  top: number;
  bits: number;
  blend: Blend;
}

/** A list of channels. Each method that adds some returns the index of the first. */
export class Layout {
  readonly channels: Channel[] = [];
  private bits = 0;

  get bytes(): number {
    return Math.ceil(this.bits / 8);
  }

  range(min: number, max: number, step: number, count = 1, blend: Blend = 'linear'): number {
    const top = Math.round((max - min) / step);
    const bits = Math.ceil(Math.log2(top + 1));
    this.bits += count * bits;
    return this.channels.push(...Array.from({ length: count }, () => ({ min, step, top, bits, blend }))) - count;
  }

  /** One of so many options, by its index. */
  choice(options: number): number {
    return this.range(0, options - 1, 1, 1, 'step');
  }

  /** Radians from 0 to a whole turn. */
  angle(): number {
    return this.range(0, 2 * Math.PI, (2 * Math.PI) / 511, 1, 'angle');
  }

  /** A value that is out of its range is sent as the nearer end of it, and one that is no number as its start. */
  write(bytes: Uint8Array, at: number, values: Float64Array, first: number): void {
    let held = 0;
    let count = 0;
    for (let i = 0; i < this.channels.length; i++) {
      const { min, step, top, bits } = this.channels[i];
      held += Math.min(Math.max(Math.round((values[first + i] - min) / step) || 0, 0), top) * 2 ** count;
      for (count += bits; count >= 8; count -= 8) {
        bytes[at++] = held % 256;
        held = Math.floor(held / 256);
      }
    }
    if (count > 0) bytes[at] = held;
  }

  /** Returns whether every value was in its range. */
  read(values: Float64Array, first: number, bytes: Uint8Array, at: number): boolean {
    let held = 0;
    let scale = 1;
    for (let i = 0; i < this.channels.length; i++) {
      const { min, step, top, bits } = this.channels[i];
      const span = 1 << bits;
      for (; scale < span; scale *= 256) held += bytes[at++] * scale;
      const rest = Math.floor(held / span);
      const steps = held - rest * span;
      if (steps > top) return false;
      values[first + i] = min + steps * step;
      held = rest;
      scale /= span;
    }
    return true;
  }
}
