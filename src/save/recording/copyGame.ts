import type { Game } from '../../sim/state';

type Fields = Record<string, unknown>;

/**
 * Makes `out`, an earlier clone of the same game, equal to it again. A new clone would leave some 600 kB of garbage,
 * and take a good part of a headset's frame.
 */
export function copyGame(out: Game, from: Game): Game {
  // The fish that is on is one of `fishes`, and these two differ in their fields from one time to the next.
  out.fishOn = out.loss = out.lastCatch = null;
  copyFields(out as unknown as Fields, from as unknown as Fields);
  out.fishOn = from.fishOn && out.fishes[from.fishes.indexOf(from.fishOn)];
  return out;
}

function copyFields(out: Fields, from: Fields): void {
  for (const key in from) out[key] = copied(out[key], from[key]);
}

function copied(kept: unknown, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (typeof kept !== 'object' || kept === null) return structuredClone(value);
  if (kept instanceof Float64Array) kept.set(value as Float64Array);
  else if (Array.isArray(kept)) (value as unknown[]).forEach((item, i) => (kept[i] = copied(kept[i], item)));
  else copyFields(kept as Fields, value as Fields);
  return kept;
}
