import { clamp } from '../../math/scalar';
import { copy, levelDistance, vec3, type Vec3 } from '../../math/vec3';
import type { GameEvent } from '../../sim/events';
import type { Game } from '../../sim/state';
import { surfaceHeight } from '../../sim/water/waves';
import { Marks } from './marks';

export const RING_COUNT = 12;
export const SPLASH_COUNT = 4;
/** How long a ring and a splash of size 1 m last. */
export const RING_SECONDS = 2.6;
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
  private readonly wakeFrom = vec3();
  private wakeAge = 0;

  update(game: Game, dt: number): void {
    this.age(dt);
    for (let i = 0; i < game.events.count; i++) this.show(game.events.items[i], game);
    if (dt === 0 && game.events.count > 0) this.age(FROZEN_AGE);
    this.trailWake(game, dt);
  }

  private age(dt: number): void {
    this.rings.age(dt);
    this.splashes.age(dt);
  }

  /** Sizes go with the cube root of momentum or mass, as the width of the water that is pushed aside does. */
  private show({ kind, position, strength }: GameEvent, game: Game): void {
    const { lure } = game.tackle;
    switch (kind) {
      case 'splash':
      case 'jump':
        return this.splash(position, clamp(2 * Math.cbrt(strength), 0.5, 3.2));
      case 'pop':
        return this.splash(position, clamp(0.5 + 0.2 * strength, 0.5, 1));
      case 'rise':
        return this.ring(position, clamp(1.3 * Math.cbrt(strength), 0.8, 1.6));
      case 'shake':
        if (isAtSurface(game, position)) this.splash(position, clamp(Math.cbrt(strength), 0.5, 1.8));
        return;
      // A bite shows where the float is, not where the fish is.
      case 'nibble':
      case 'take':
        if (isAtSurface(game, lure)) this.ring(lure, kind === 'take' ? 1.1 : 0.55);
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
  private trailWake(game: Game, dt: number): void {
    this.wakeAge += dt;
    if (this.wakeAge < WAKE_SECONDS) return;
    const { fishOn, tackle, phase } = game;
    const mover = fishOn && isAtSurface(game, fishOn.position) ? fishOn.position : tackle.lure;
    const speed = levelDistance(mover, this.wakeFrom) / this.wakeAge;
    if (phase !== 'flying' && speed > WAKE_SPEED && isAtSurface(game, mover)) {
      this.ring(mover, fishOn && mover === fishOn.position ? 0.5 + 0.6 * fishOn.length : 0.4);
    }
    copy(this.wakeFrom, mover);
    this.wakeAge = 0;
  }
}

function isAtSurface({ waves }: Game, point: Vec3): boolean {
  const height = point.y - surfaceHeight(waves, point.x, point.z);
  return height > -WAKE_DEPTH && height < WAKE_HEIGHT;
}
