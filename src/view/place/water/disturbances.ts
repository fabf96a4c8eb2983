import { clamp } from '../../../math/scalar';
import { copy, levelDistance, vec3, type Vec3 } from '../../../math/vec3';
import type { AnglerPose } from '../../../sim/angler/pose';
import { LEAST_SPLASH, type EventList, type GameEvent } from '../../../sim/events';
import { surfaceOver, type Wave } from '../../../sim/water/waves';
import type { Wildlife } from '../../../sim/wildlife/wildlife';
import type { World } from '../../../sim/world/world';
import { Marks } from './marks';

export const RING_COUNT = 12;
export const SPLASH_COUNT = 4;
/** How long a ring and a splash of size 1 m last. */
const RING_SECONDS = 2.6;
const SPLASH_SECONDS = 1;

/** Metres: what moves deeper than this, or this far above the surface, leaves no wake. */
const WAKE_DEPTH = 0.35;
const WAKE_HEIGHT = 0.05;
/** Metres a second. */
const WAKE_SPEED = 0.3;
const WAKE_SECONDS = 0.28;

/** Seconds: a frozen scene shows its events this long after, when there is something to see. */
const FROZEN_AGE = 0.3;

/** Turns what happens in the game into rings and splashes. */
export class Disturbances {
  readonly rings = new Marks(RING_COUNT, RING_SECONDS);
  readonly splashes = new Marks(SPLASH_COUNT, SPLASH_SECONDS);
  /** For each angler, where the end of the line was when its wake was last looked at. */
  private readonly wakesFrom: Vec3[] = [];
  private wakeAge = 0;

  update({ waves, events }: World, poses: readonly AnglerPose[], dt: number): void {
    this.age(dt);
    let shown = this.showAll(events, waves, null);
    for (let i = 0; i < poses.length; i++) shown += this.showAll(poses[i].events, waves, poses[i].lure);
    if (dt === 0 && shown > 0) this.age(FROZEN_AGE);

    this.wakeAge += dt;
    if (this.wakeAge < WAKE_SECONDS) return;
    for (let i = 0; i < poses.length; i++) this.trailWake(waves, poses[i], (this.wakesFrom[i] ??= vec3()));
    this.wakeAge = 0;
  }

  /** An animal's rings are smaller than those of any rise. */
  follow({ deeds, doers, deedCount }: Wildlife): void {
    for (let i = 0; i < deedCount; i++) {
      if (deeds[i] === 'ripple') this.ring(doers[i].position, 0.7);
      if (deeds[i] === 'splash') this.splash(doers[i].position, 1.4);
    }
  }

  /** Returns how many there were. */
  private showAll({ items, count }: EventList, waves: readonly Wave[], lure: Vec3 | null): number {
    for (let i = 0; i < count; i++) this.show(items[i], waves, lure ?? items[i].position);
    return count;
  }

  private age(dt: number): void {
    this.rings.age(dt);
    this.splashes.age(dt);
  }

  /** Sizes go with the cube root of momentum or mass, as the width of the water that is pushed aside does. */
  private show({ kind, position, strength }: GameEvent, waves: readonly Wave[], lure: Vec3): void {
    switch (kind) {
      case 'slap':
        return this.splash(position, clamp(0.14 * strength, 0.7, 1.4));
      case 'splash':
      case 'jump':
        if (strength < LEAST_SPLASH) return this.ring(position, 0.4);
        return this.splash(position, clamp(2 * Math.cbrt(strength), 0.5, 3.2));
      case 'breach':
        return this.splash(position, clamp(1.4 * Math.cbrt(strength), 1.5, 3.2));
      case 'pop':
        return this.splash(position, clamp(0.5 + 0.2 * strength, 0.5, 1));
      case 'rise':
        return this.ring(position, clamp(1.3 * Math.cbrt(strength), 0.8, 1.6));
      case 'swirl':
        return this.ring(position, clamp(1.5 * Math.cbrt(strength), 1, 2));
      case 'fry':
      case 'boil':
        return this.ring(position, 1.5);
      case 'bubbles':
        return this.ring(position, 0.6);
      case 'shake':
        if (isAtSurface(waves, position)) this.splash(position, clamp(Math.cbrt(strength), 0.5, 1.8));
        return;
      // A bite shows where the float is, not where the fish is.
      case 'nibble':
      case 'stolen':
      case 'take':
        if (isAtSurface(waves, lure)) this.ring(lure, kind === 'take' ? 1.1 : 0.55);
        return;
      default:
    }
  }

  private ring(at: Vec3, radius: number): void {
    this.rings.add(at.x, at.z, radius);
  }

  private splash(at: Vec3, radius: number): void {
    this.ring(at, radius);
    this.splashes.add(at.x, at.z, 0.3 * radius);
  }

  /** A wake is the envelope of the rings that a moving thing leaves behind it. */
  private trailWake(waves: readonly Wave[], { fish, lure, lureSlip, phase }: AnglerPose, from: Vec3): void {
    const swimmer = fish && isAtSurface(waves, fish.position) ? fish : null;
    const mover = swimmer?.position ?? lure;
    // What only drifts with the current leaves none.
    const speed = fish ? levelDistance(mover, from) / this.wakeAge : lureSlip;
    if (phase !== 'flying' && speed > WAKE_SPEED && isAtSurface(waves, mover)) {
      this.ring(mover, swimmer ? 0.5 + 0.6 * swimmer.length : 0.4);
    }
    copy(from, mover);
  }
}

function isAtSurface(waves: readonly Wave[], point: Vec3): boolean {
  const height = point.y - surfaceOver(waves, point).height;
  return height > -WAKE_DEPTH && height < WAKE_HEIGHT;
}
