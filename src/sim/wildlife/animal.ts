import type { Place } from '../../content/places/place';
import type { Creature, Flock, Hours } from '../../content/wildlife/creature';
import type { Random } from '../../math/random';
import { smoothstep, wrap } from '../../math/scalar';
import { copy, vec3, type Vec3 } from '../../math/vec3';
import type { AnglerPose } from '../angler/pose';
import type { Weather } from '../world/weather';

/** Each habit uses a few of these. */
export type Doing = 'resting' | 'roaming' | 'feeding' | 'hurrying' | 'hovering' | 'perching' | 'plunging' | 'submerged';

export interface Animal {
  creature: Creature;
  flock: Flock;
  /** The one before it in its flock. */
  follows: Animal | null;
  /** Its creature's. Creatures differ in shape, so to read it from there in every frame would make garbage. */
  growth: number;
  position: Vec3;
  /** It faces this far to the left of −Z and above the horizon, and leans this far to its left, in radians. */
  yaw: number;
  pitch: number;
  roll: number;
  /** In m/s. */
  speed: number;
  doing: Doing;
  /** Seconds until that next calls for a decision, and until it next looks ahead, leaves a ring, or heeds a rod or fry. */
  timer: number;
  heedless: number;
  goal: Vec3;
  /** As this step began: the yaw of the way to it, how far that is to its left, and how many metres it is on the level. */
  course: number;
  bearing: number;
  left: number;
  /** A point that it keeps in mind: where it took off, where the fry were, or where the rod's tip was. */
  mark: Vec3;
  /** Where it may stand. */
  perches: readonly Vec3[];
  /** The hour and the weather suit it, and how far it has so faded in, from 0 to 1. */
  isAbout: boolean;
  presence: number;
  /** How far it is in its feeding and its flying posture, and how fully its wings beat, each from 0 to 1. */
  feeding: number;
  flying: number;
  effort: number;
  /** A habit says what it wants of those, and they follow. */
  wants: Record<'feeding' | 'flying' | 'effort', boolean>;
  /** Where its wings are in their beat, from 0 to 2π. */
  beat: number;
  /** How far its head is turned to the left, and how far it is turning it, in radians. */
  glance: number;
  nextGlance: number;
}

/** What an animal does that is heard, or marks the water. */
export type Deed = 'chatter' | 'cry' | 'ripple' | 'splash';

/** What animals know of the world, and how they tell it of their deeds. */
export interface Surroundings {
  place: Place;
  /** The first is the player. */
  anglers: readonly AnglerPose[];
  random: Random;
  /** Seconds in this step. */
  dt: number;
  /** The share of a gap that closes in this step, for what takes about 0.1 s, 0.25 s and 0.5 s. */
  shares: Record<'quick' | 'easy' | 'slow', number>;
  tell(animal: Animal, deed: Deed): void;
}

/** How the animals of one habit behave. */
export interface Ways {
  /** Puts it somewhere fit, and says whether there is such a place. */
  settle(animal: Animal, around: Surroundings): boolean;
  step(animal: Animal, around: Surroundings): void;
  /** Something has splashed within its shyness, or that of one of its flock. */
  startle?(animal: Animal, at: Vec3, around: Surroundings): void;
  /** A fish has scattered fry, or slashed through bait. */
  seeFry?(animal: Animal, at: Vec3, around: Surroundings): void;
}

export function createAnimal(creature: Creature, flock: Flock, follows: Animal | null): Animal {
  return {
    creature,
    flock,
    follows,
    growth: creature.growth,
    position: copy(vec3(), flock.home),
    yaw: 0,
    pitch: 0,
    roll: 0,
    speed: 0,
    doing: 'roaming',
    timer: 0,
    heedless: 0,
    goal: copy(vec3(), flock.home),
    course: 0,
    bearing: 0,
    left: 0,
    mark: vec3(),
    perches: [],
    isAbout: false,
    presence: 0,
    feeding: 0,
    flying: 0,
    effort: 0,
    wants: { feeding: false, flying: false, effort: false },
    beat: 0,
    glance: 0,
    nextGlance: 0,
  };
}

export function begin(animal: Animal, doing: Doing, seconds: number): void {
  animal.doing = doing;
  animal.timer = seconds;
}

/** Hours either side of the start and the end of some hours, over which a chorus swells and fades. */
const TWILIGHT = 0.75;

/** From 0 well outside them to 1 well within. It is a half at each end. */
export function shareOfHours(hours: Hours, { hour }: Weather): number {
  const span = wrap(hours[1] - hours[0], 24);
  if (span === 0) return 1;
  const fromMiddle = Math.abs(wrap(hour - hours[0] - span / 2 + 12, 24) - 12);
  return smoothstep(TWILIGHT, -TWILIGHT, fromMiddle - span / 2);
}

/** From 0 in heavy rain or strong wind, to 1. */
export function fairness({ rain, windSpeed }: Weather): number {
  return smoothstep(0.9, 0.1, rain) * smoothstep(14, 5, windSpeed);
}
