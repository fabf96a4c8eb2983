/** How a run for cover is turned, and a fish lifted off the bed. Each goes by what the fish feels down the line. */
import type { Place } from '../../../content/places/place';
import { forwardOf } from '../../../math/pose';
import { ramp, wrapAngle } from '../../../math/scalar';
import { levelDistance, set, vec3, yawTo, ZERO } from '../../../math/vec3';
import type { Tackle } from '../../tackle/tackle';
import type { Fish } from '../../world/fish';
import type { Angler } from '../angler';
import type { Struggle } from './state';

/** It knows the cover whose edge is within this many metres, unless that lies back toward the angler. */
const COVER_RANGE = 14;
const BEHIND = -0.45;
/** The sine of the rod's lean from the line at which a fish first feels it, and at which it feels it in full. */
const LEAN = [0.3, 0.55] as const;
/** The cosine of the rod's pitch above which it is too upright to lean either way. */
const UPRIGHT = 0.35;
/** Newtons: the pull that it first feels, and the one that it feels in full. */
const TURNING_PULL = [1, 4] as const;
const TURNING_SECONDS = 0.9;
const LIFTING_SECONDS = 1.2;
/** The sine of the rod's pitch from which a pull begins to lift, and at which all of it does. */
const RAISED = [0.7, 0.87] as const;

const handle = vec3();

/** Sets the struggle's refuge to the nearest cover that will do, and says whether there is any. */
export function findRefuge(
  { fight: { struggle }, stand: { floor } }: Angler,
  { cover }: Place,
  { position }: Fish,
  away: number,
): boolean {
  let nearest = COVER_RANGE;
  for (const { x, z, radius } of cover) {
    const gap = Math.hypot(x - position.x, z - position.z) - radius;
    if (gap >= nearest || gap < 0 || Math.cos(Math.atan2(position.x - x, position.z - z) - away) < BEHIND) continue;
    nearest = gap;
    set(struggle.refuge, x, 0, z);
    struggle.refugeRadius = radius;
  }
  struggle.refugeSide = wrapAngle(yawTo(floor, struggle.refuge) - yawTo(floor, position)) < 0 ? -1 : 1;
  return nearest < COVER_RANGE;
}

export function isInRefuge({ move, refuge, refugeRadius }: Struggle, { position }: Fish): boolean {
  return move === 'cover' && levelDistance(position, refuge) < refugeRadius;
}

/**
 * Side strain, as the share of a turn that it makes in a second, on a fish that is going to `side`. At a long cast's
 * range the rod's lean changes the line's angle by only a few degrees, so the fish is made to answer to the lean itself.
 */
export function turnRate({ grip, hook, wear }: Tackle, side: number): number {
  const bearing = yawTo(grip.position, hook);
  forwardOf(handle, grip);
  const level = Math.max(UPRIGHT, levelDistance(ZERO, handle));
  const toLeft = (handle.z * Math.sin(bearing) - handle.x * Math.cos(bearing)) / level;
  return (
    (ramp(LEAN[0], LEAN[1], -side * toLeft) * ramp(TURNING_PULL[0], TURNING_PULL[1], wear.knotLoad)) / TURNING_SECONDS
  );
}

/** The same for a lift, which takes a high rod and a pull of more than the newtons that the fish can lean with. */
export function liftRate({ grip, wear }: Tackle, lean: number): number {
  return (
    (ramp(RAISED[0], RAISED[1], forwardOf(handle, grip).y) * ramp(0.5 * lean, 1.5 * lean, wear.knotLoad)) /
    LIFTING_SECONDS
  );
}
