/** The value that `share` of the samples do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  if (samples.length === 0) throw new Error('Nothing was timed.');
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** Median times, in microseconds, and the peer's over ours. */
export interface Comparison {
  ours: number;
  peer: number;
  ratio: number;
}

export function compare(ours: number, peer: number): Comparison {
  return { ours, peer, ratio: peer / ours };
}
