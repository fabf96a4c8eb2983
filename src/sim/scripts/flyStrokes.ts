/** Scripted strokes of a fly rod, in one upright plane. */
import type { Footing } from '../../content/places/spot';
import { fromYawPitch } from '../../math/quat';
import { clamp, DEGREE } from '../../math/scalar';
import type { Pose } from '../../math/pose';
import { stride } from '../../math/vec3';

/** A hand: the rod's pitch in degrees, and metres ahead of the stand and above the water. */
export interface HandPlace {
  pitch: number;
  x: number;
  y: number;
}

/** A move from the place of the move before. Its speed rises for the share `rise` of its seconds, and falls for the rest. */
export interface StrokeMove extends HandPlace {
  at: number;
  seconds: number;
  rise: number;
}

export interface Stroke {
  start: HandPlace;
  /** Moves add where they overlap. */
  moves: readonly StrokeMove[];
  /** The move that sends the fly out. */
  delivery: StrokeMove;
}

export const STANDARD = { arc: 65, pause: 0.9, seconds: 0.42, falseCasts: 1 };
const BACK = { pitch: 116.5, x: -0.25, y: 1.8, rise: 0.7 };
const FORWARD = { pitch: BACK.pitch - STANDARD.arc, x: 0.25, y: 1.6, rise: 0.7 };

/**
 * A lift, a back cast, so many false casts, and a delivery through `arc` degrees after a last `pause`. A wider arc takes
 * longer, unless its `seconds` are given, so that the rod turns as fast.
 */
export function standardStroke({
  arc = STANDARD.arc,
  pause = STANDARD.pause,
  seconds = (STANDARD.seconds * arc) / STANDARD.arc,
  falseCasts = STANDARD.falseCasts,
}: Partial<typeof STANDARD> = {}): Stroke {
  const moves: StrokeMove[] = [
    { at: 0.5, seconds: 1, pitch: 30, x: 0.25, y: 1.5, rise: 0.7 },
    { ...BACK, at: 1.2, seconds: 0.504 },
  ];
  const then = (wait: number, move: Omit<StrokeMove, 'at'>): StrokeMove => {
    const last = moves[moves.length - 1];
    moves.push({ ...move, at: last.at + last.seconds + wait });
    return moves[moves.length - 1];
  };
  for (let i = 0; i < falseCasts; i++) {
    then(STANDARD.pause, { ...FORWARD, seconds: STANDARD.seconds });
    then(STANDARD.pause, { ...BACK, seconds: STANDARD.seconds });
  }
  const delivery = then(pause, { ...FORWARD, pitch: BACK.pitch - arc, seconds });
  then(1, { pitch: 10, x: 0.25, y: 1.2, seconds: 1.2, rise: 0.5 });
  return { start: { pitch: 0, x: 0.25, y: 1.1 }, moves, delivery };
}

/** How far through a move the hand is at that share of its time: the integral of a speed of sin², and then of cos². */
export function progressOf(share: number, rise: number): number {
  if (share <= 0 || share >= 1) return clamp(share, 0, 1);
  if (share < rise) return share - (rise / Math.PI) * Math.sin((Math.PI * share) / rise);
  return share + ((1 - rise) / Math.PI) * Math.sin((Math.PI * (share - rise)) / (1 - rise));
}

export function followStroke(grip: Pose, { start, moves }: Stroke, { floor, yaw }: Footing, time: number): void {
  let { pitch, x, y } = start;
  let from = start;
  for (const move of moves) {
    const progress = progressOf((time - move.at) / move.seconds, move.rise);
    pitch += progress * (move.pitch - from.pitch);
    x += progress * (move.x - from.x);
    y += progress * (move.y - from.y);
    from = move;
  }
  stride(grip.position, floor, yaw, x).y = y;
  fromYawPitch(grip.rotation, yaw, pitch * DEGREE);
}
